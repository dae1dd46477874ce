// Draws the arena. Every value reaches three.js through the package's conversions, which mirror Z:
// an agent's forward, +Z in fmath, is -Z in its model here.
import { angle, fixed, quat, vec3 } from "fmath-wasm";
import {
  BoxGeometry,
  CapsuleGeometry,
  CircleGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  RingGeometry,
  Vector3,
  type BufferGeometry,
} from "three";
import type { Divergence, Moment, Rules, Scene } from "../../engine/model.ts";
import { token } from "../../lib/theme.ts";
import { tag, type Viewport } from "./viewport.ts";

const AGENT_HEIGHT = 1.8;
const GRID_METRES = 2;
const FRAMING_MARGIN = 3;
/** After a desync the ghosts may fight on elsewhere, and framing both would shrink the agents to dots. */
const FARTHEST_FRAMED_GHOST = 30;
const FORWARD = new Vector3(0, 0, -1);

type Agent = Scene["agents"][number];

const colourOf = (agent: number) => token(`--series-${agent + 1}`);
const veil = (color: string, opacity: number) => new MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false });
const onGround = <G extends BufferGeometry>(geometry: G) => geometry.rotateX(-Math.PI / 2);

function bodyGeometry(radius: number, swell = 0): BufferGeometry {
  return new CapsuleGeometry(radius + swell, AGENT_HEIGHT - 2 * radius, 6, 16).translate(0, AGENT_HEIGHT / 2, 0);
}

function place(model: Group, agent: Agent): void {
  model.visible = agent.alive;
  vec3.toThree(model.position, agent.position);
  quat.toThree(model.quaternion, agent.facing);
}

class AgentModel {
  readonly solid = new Group();
  readonly ghost = new Group();
  readonly shadow = new Group();
  readonly #cone: Mesh<BufferGeometry, MeshBasicMaterial>;
  readonly #mark: Mesh;
  readonly #tag = tag("agent-tag");
  readonly #maxHealth: number;

  constructor(index: number, rules: Rules) {
    const [colour, radius] = [colourOf(index), fixed.toNumber(rules.agent_radius)];
    const half = angle.toRadiansNumber(rules.melee_half_angle);
    const visor = new BoxGeometry(radius * 1.2, 0.24, radius * 0.8).translate(0, AGENT_HEIGHT - 0.45, -radius * 0.75);
    this.#maxHealth = fixed.toNumber(rules.max_health);
    this.#cone = new Mesh(onGround(new CircleGeometry(fixed.toNumber(rules.melee_range), 16, Math.PI / 2 - half, 2 * half)), veil(colour, 1));
    this.#mark = new Mesh(onGround(new RingGeometry(radius * 1.9, radius * 2.1, 40)), veil(token("--bad"), 1));
    this.#tag.position.y = AGENT_HEIGHT + 0.2;
    this.#tag.center.set(0.5, 1);
    this.#tag.element.style.setProperty("--colour", colour);
    this.#tag.element.dataset["agent"] = String(index);

    const body = new Mesh(bodyGeometry(radius), new MeshLambertMaterial({ color: colour }));
    this.solid.add(body, new Mesh(visor, new MeshBasicMaterial({ color: 0x14161d })), this.#cone, this.#tag);
    this.ghost.add(new Mesh(bodyGeometry(radius, 0.07), veil(colour, 0.3)), new Mesh(visor, veil(colour, 0.5)));
    this.shadow.add(new Mesh(onGround(new CircleGeometry(radius * 1.15, 20)), veil("#000000", 0.22)), this.#mark);
  }

  /** `differs` names the field in which the devices first disagree, if this agent has one. */
  update(confirmed: Agent, predicted: Agent | undefined, differs: string | undefined): void {
    place(this.solid, confirmed);
    this.shadow.visible = confirmed.alive;
    this.shadow.position.copy(this.solid.position).setY(0);
    this.#cone.material.opacity = confirmed.swinging ? 0.6 : 0.13;
    this.#mark.visible = differs !== undefined;
    this.#tag.renderOrder = Number(differs !== undefined);
    this.#tag.element.textContent = differs ?? "";
    this.#tag.element.style.setProperty("--health", `${(100 * fixed.toNumber(confirmed.health)) / this.#maxHealth}%`);
    if (predicted) place(this.ghost, predicted);
    else this.ghost.visible = false;
  }
}

/** A pool of bolts, each pointing along its velocity. */
class Bolts extends Group {
  readonly #geometry = new CapsuleGeometry(0.09, 0.9, 2, 8).rotateX(Math.PI / 2);
  readonly #materials: MeshBasicMaterial[];

  constructor(agents: number, opacity: number) {
    super();
    this.#materials = Array.from({ length: agents }, (_, agent) => veil(colourOf(agent), opacity));
  }

  update(projectiles: Scene["projectiles"]): void {
    this.clear();
    for (const { owner, position, velocity } of projectiles) {
      const bolt = new Mesh(this.#geometry, this.#materials[owner]);
      vec3.toThree(bolt.position, position);
      bolt.quaternion.setFromUnitVectors(FORWARD, vec3.toThree(new Vector3(), velocity).normalize());
      this.add(bolt);
    }
  }
}

export class ArenaScene {
  readonly #viewport: Viewport;
  readonly #root: Group;
  readonly #divergence: Divergence | null | undefined;
  #models: { agents: AgentModel[]; bolts: Bolts; ghostBolts: Bolts } | undefined;

  constructor(viewport: Viewport, divergence: Divergence | null | undefined) {
    this.#viewport = viewport;
    this.#root = new Group();
    this.#divergence = divergence;
    viewport.reset(GRID_METRES).add(this.#root);
  }

  draw(moment: Moment | null, isPlaying: boolean): void {
    this.#root.visible = moment !== null;
    if (!moment) return this.#viewport.show([], FRAMING_MARGIN);
    const { tick, confirmed, predicted } = moment;
    const { agents, bolts, ghostBolts } = (this.#models ??= this.#build(moment));
    const differing = this.#divergence && tick >= this.#divergence.tick ? this.#divergence.fields : [];
    for (const [index, model] of agents.entries()) {
      const differs = differing.find(({ kind, id }) => kind === "agent" && id === index)?.field;
      model.update(confirmed.agents[index]!, predicted?.scene.agents[index], differs);
    }
    bolts.update(confirmed.projectiles);
    ghostBolts.update(predicted?.scene.projectiles ?? []);
    const framed = ({ solid, ghost }: AgentModel) => (ghost.position.distanceTo(solid.position) < FARTHEST_FRAMED_GHOST ? [solid, ghost] : [solid]);
    const subjects = agents.flatMap(framed).filter(({ visible }) => visible);
    this.#viewport.show(subjects.map(({ position }) => position.clone().setY(AGENT_HEIGHT / 2)), FRAMING_MARGIN, isPlaying);
  }

  #build({ rules, confirmed }: Moment) {
    const agents = confirmed.agents.map((_, index) => new AgentModel(index, rules));
    const [bolts, ghostBolts] = [new Bolts(agents.length, 1), new Bolts(agents.length, 0.3)];
    const radius = fixed.toNumber(rules.arena_radius);
    const wall = new Mesh(new CylinderGeometry(radius, radius, 2, 512, 1, true).translate(0, 1, 0), veil(token("--muted"), 0.2));
    wall.material.side = DoubleSide;
    this.#root.add(wall, bolts, ghostBolts, ...agents.flatMap(({ solid, ghost, shadow }) => [solid, ghost, shadow]));
    return { agents, bolts, ghostBolts };
  }
}
