// Draws the course: its level, its platform and the agents' beams.
import { fixed, quat, vec3 } from "fmath-wasm";
import {
  BoxGeometry,
  BufferGeometry,
  DoubleSide,
  EdgesGeometry,
  Group,
  Line,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  SphereGeometry,
  Vector3,
} from "three";
import type { CourseLayout, CourseScene as Picture, Divergence, Moment } from "../../engine/model.ts";
import { token } from "../../lib/theme.ts";
import { colourOf, Crowd, FRAMING_MARGIN, GRID_METRES, type Stance } from "./crowd.ts";
import type { Viewport } from "./viewport.ts";

/** By tag. Walls are see-through, so that they hide nobody. */
const SURFACES = [
  { tags: 1, colour: "--sunken", opacity: 1 },
  { tags: 2, colour: "--muted", opacity: 0.15 },
  { tags: 4 | 8 | 16, colour: "--border-strong", opacity: 1 },
  { tags: 32, colour: "--muted", opacity: 1 },
];

function outlined(geometry: BufferGeometry, colour: string, opacity: number): Mesh {
  const isSolid = opacity === 1;
  // Pushed back, so that outlines, the grid and shadows lie on top.
  const offset = { polygonOffset: true, polygonOffsetFactor: 2, polygonOffsetUnits: 2 };
  const material = new MeshLambertMaterial({ color: token(colour), opacity, transparent: !isSolid, depthWrite: isSolid, flatShading: true, side: DoubleSide, ...offset });
  const outline = new LineSegments(new EdgesGeometry(geometry), new LineBasicMaterial({ color: token("--muted"), opacity: 0.5, transparent: true }));
  return new Mesh(geometry, material).add(outline);
}

function levelMeshes({ vertices, triangles, tags }: CourseLayout): Mesh[] {
  const corner = (index: number) => {
    const raw = (axis: number) => fixed.fromRaw(vertices[3 * index + axis]!);
    return vec3.toThree(new Vector3(), { x: raw(0), y: raw(1), z: raw(2) });
  };
  return SURFACES.map((surface) => {
    const corners = triangles.filter((_, place) => tags[Math.floor(place / 3)]! & surface.tags).map(corner);
    return outlined(new BufferGeometry().setFromPoints(corners), surface.colour, surface.opacity);
  });
}

const stanceOf = ({ position, facing, grounded }: Picture["agents"][number]): Stance => ({ position, facing, shadow: grounded ? "feet" : "none" });

export class CourseScene {
  readonly #viewport: Viewport;
  readonly #moving = new Group();
  readonly #platform: Mesh;
  readonly #beams: Line[];
  readonly #crowd: Crowd;

  constructor(viewport: Viewport, divergence: Divergence | null | undefined, layout: CourseLayout) {
    const { x, y, z } = layout.platform_half_extents;
    const ball = new SphereGeometry(fixed.toNumber(layout.projectile_radius), 10, 8);
    this.#viewport = viewport;
    this.#platform = outlined(new BoxGeometry(...[x, y, z].map((half) => 2 * fixed.toNumber(half))), "--accent", 1);
    this.#crowd = new Crowd(fixed.toNumber(layout.agent_radius), ball, divergence);
    this.#beams = this.#crowd.agents.map((_, agent) => new Line(new BufferGeometry(), new LineBasicMaterial({ color: colourOf(agent) })));
    for (const beam of this.#beams) beam.frustumCulled = false;
    this.#moving.add(this.#platform, this.#crowd, ...this.#beams);
    viewport.reset(GRID_METRES).add(this.#moving, ...levelMeshes(layout));
  }

  draw(moment: Moment<Picture> | null, isPlaying: boolean): void {
    this.#moving.visible = moment !== null;
    if (!moment) return this.#viewport.show([], FRAMING_MARGIN);
    const { platform, agents } = moment.confirmed;
    vec3.toThree(this.#platform.position, platform.position);
    quat.toThree(this.#platform.quaternion, platform.rotation);
    for (const [index, line] of this.#beams.entries()) {
      const ends = agents[index]!.beam;
      line.visible = ends !== null;
      if (ends) line.geometry.setFromPoints(ends.map((end) => vec3.toThree(new Vector3(), end)));
    }
    const subjects = this.#crowd.update(moment, stanceOf);
    this.#viewport.show([...subjects, this.#platform.position.clone()], FRAMING_MARGIN, isPlaying);
  }
}
