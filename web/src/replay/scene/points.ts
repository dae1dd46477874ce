// Draws another game's entities as points. Each device's marker is a larger ring than the one before,
// so devices that agree make a bullseye, and those that do not come apart.
import { vec3 } from "fmath-wasm";
import { Box3, BufferGeometry, CanvasTexture, Points, PointsMaterial, Vector3 } from "three";
import type { CSS2DObject } from "three/addons/renderers/CSS2DRenderer.js";
import type { Device, Diff } from "../../engine/model.ts";
import { token } from "../../lib/theme.ts";
import { tag, type Viewport } from "./viewport.ts";

const MAX_TAGS = 4;

type Frame = Device["positions"][number];

const toThree = ({ raw: [x, y, z] }: Frame["points"][number]) => vec3.toThree(new Vector3(), { x, y, z });

function marker(device: number): PointsMaterial {
  const size = 9 + 8 * device;
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * size, height: 2 * size });
  const pen = Object.assign(canvas.getContext("2d")!, { fillStyle: "white", strokeStyle: "white", lineWidth: 4 });
  pen.arc(size, size, size - 3, 0, 2 * Math.PI);
  pen.stroke();
  if (device === 0) pen.fill();
  const color = token(`--series-${device + 1}`);
  return new PointsMaterial({ color, size, map: new CanvasTexture(canvas), sizeAttenuation: false, transparent: true, depthTest: false });
}

export class PointsScene {
  readonly #viewport: Viewport;
  readonly #clouds: Points[];
  readonly #tags: { kind: string; id: number; label: CSS2DObject }[] = [];
  readonly #divergedAt: number;
  readonly #corners: Vector3[];
  readonly #margin: number;

  constructor(viewport: Viewport, { devices, divergence }: Diff) {
    // The camera holds still on everywhere that the entities go.
    const bounds = new Box3();
    for (const frame of devices.flatMap(({ positions }) => positions)) {
      for (const point of frame.points) bounds.expandByPoint(toThree(point));
    }
    const { min, max } = bounds;
    const extent = Math.max(1, min.distanceTo(max));
    this.#corners = [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))));
    this.#margin = extent / 25;
    this.#viewport = viewport;
    this.#divergedAt = divergence?.tick ?? Infinity;
    this.#clouds = devices.map((_, device) => new Points(new BufferGeometry(), marker(device)));

    for (const { kind, id } of divergence?.fields ?? []) {
      if (this.#tags.length === MAX_TAGS || this.#tags.some((other) => other.kind === kind && other.id === id)) continue;
      const label = tag("point-tag", `${kind} ${id}`);
      label.center.set(0.5, 1.7);
      this.#tags.push({ kind, id, label });
    }
    viewport.reset(2 ** Math.round(Math.log2(extent / 16))).add(...this.#clouds, ...this.#tags.map(({ label }) => label));
  }

  /** `frames` has each device's positions, if it has any at `tick`. */
  draw(frames: (Frame | undefined)[], tick: number): void {
    for (const [device, cloud] of this.#clouds.entries()) {
      cloud.geometry.dispose();
      cloud.geometry = new BufferGeometry().setFromPoints(frames[device]?.points.map(toThree) ?? []);
    }
    const points = frames.flatMap((frame) => frame?.points ?? []);
    for (const { kind, id, label } of this.#tags) {
      const point = points.find((each) => each.kind === kind && each.id === id);
      label.visible = point !== undefined && tick >= this.#divergedAt;
      if (point) label.position.copy(toThree(point));
    }
    this.#viewport.show(this.#corners, this.#margin);
  }
}
