// A whole tick of 8 agents, on the vector API and on gl-matrix. Each finds its nearest rival, keeps its
// distance from the others, steers and turns towards the rival, takes aim, and moves.
import { createRequire } from "node:module";
import { angle, fixed, quat, rng, trig, unit3, vec3 } from "fmath-wasm";

const [AGENTS, MATCHES, TICKS] = [8, 64, 60];
const RULES = { dt: 1 / 64, speed: 6, thrust: 4, drag: 63 / 64, room: 4, push: 1 / 8, turn: 1 / 8, reach: 12, coneDegrees: 20 };

const generator = rng.create(3);
const coordinate = (/** @type {number} */ limit) => rng.range(generator, -256 * limit, 256 * limit) / 256;

/** Where each agent of each match starts, 400 m from the origin. */
const STARTS = Array.from({ length: MATCHES }, () =>
  Array.from({ length: AGENTS }, () => /** @type {const} */ ([400 + coordinate(12), coordinate(2), coordinate(12)])),
);

/**
 * @typedef {object} Side
 * @property {(match: number) => void} play Starts a match afresh, and runs its ticks.
 * @property {() => { positions: number[], facings: number[], counts: number[] }} outcome
 */

/** @returns {Side} */
function onFmath() {
  const { dt, speed, thrust, drag, room, push, turn, reach } = Object.fromEntries(
    Object.entries(RULES).map(([name, value]) => [name, fixed.fromNumber(value)]),
  );
  const cone = angle.fromDegrees(RULES.coneDegrees);
  const starts = STARTS.map((match) => match.map((start) => vec3.fromNumbers(...start)));
  const agents = Array.from({ length: AGENTS }, () => ({ position: vec3.create(), velocity: vec3.create(), facing: quat.create(), hits: 0, bumps: 0 }));
  const [offset, steering, toward, forward, look] = [vec3.create(), vec3.create(), unit3.create(), unit3.create(), quat.create()];

  /** @param {(typeof agents)[number]} agent */
  function update(agent) {
    const { position, velocity, facing } = agent;
    let rival;
    let nearest = fixed.MAX;
    for (const other of agents) {
      if (other === agent) continue;
      const distance = vec3.distance(position, other.position);
      if (distance < nearest) {
        rival = other.position;
        nearest = distance;
      }
      if (distance <= room) {
        vec3.mulAdd(velocity, vec3.sub(offset, position, other.position), push, velocity);
        agent.bumps++;
      }
    }
    if (rival && vec3.directionTo(toward, position, rival)) {
      vec3.sub(steering, unit3.scale(steering, toward, speed), velocity);
      vec3.mulAdd(velocity, vec3.clampLength(steering, steering, thrust), dt, velocity);
      vec3.sub(offset, rival, position);
      quat.slerp(facing, facing, quat.angleAxis(look, trig.atan2(offset.x, offset.z), unit3.UP), turn);
      quat.rotateUnit(forward, facing, unit3.FORWARD);
      if (nearest <= reach && unit3.withinAngle(forward, toward, cone)) agent.hits++;
    }
    vec3.scale(velocity, velocity, drag);
    vec3.mulAdd(position, velocity, dt, position);
  }

  return {
    play(match) {
      agents.forEach((agent, i) => {
        vec3.copy(agent.position, starts[match][i]);
        vec3.copy(agent.velocity, vec3.ZERO);
        quat.copy(agent.facing, quat.IDENTITY);
        agent.hits = agent.bumps = 0;
      });
      for (let tick = 0; tick < TICKS; tick++) for (const agent of agents) update(agent);
    },
    outcome: () => ({
      positions: agents.flatMap(({ position }) => Object.values(position).map((raw) => Number(raw) / 2 ** 16)),
      facings: agents.flatMap(({ facing }) => Object.values(facing).map((raw) => Math.abs(Number(raw)) / 2 ** 30)),
      counts: agents.flatMap(({ hits, bumps }) => [hits, bumps]),
    }),
  };
}

/** @returns {Side} */
function onGlMatrix() {
  /** @type {any} */
  const library = createRequire(import.meta.url)("gl-matrix");
  // Copied out of its namespaces of getters, so that it is timed at its best.
  const [glVec3, glQuat] = [{ ...library.vec3 }, { ...library.quat }];
  const { dt, speed, thrust, drag, room, push, turn, reach } = RULES;
  const cosine = Math.cos((RULES.coneDegrees * Math.PI) / 180);
  const [up, ahead] = [glVec3.fromValues(0, 1, 0), glVec3.fromValues(0, 0, 1)];
  const starts = STARTS.map((match) => match.map((start) => glVec3.fromValues(...start)));
  const agents = Array.from({ length: AGENTS }, () => ({ position: glVec3.create(), velocity: glVec3.create(), facing: glQuat.create(), hits: 0, bumps: 0 }));
  const [offset, steering, toward, forward, look] = [glVec3.create(), glVec3.create(), glVec3.create(), glVec3.create(), glQuat.create()];

  /** @param {(typeof agents)[number]} agent */
  function update(agent) {
    const { position, velocity, facing } = agent;
    let rival;
    let nearest = Infinity;
    for (const other of agents) {
      if (other === agent) continue;
      const square = glVec3.squaredDistance(position, other.position);
      if (square < nearest) {
        rival = other.position;
        nearest = square;
      }
      if (square <= room * room) {
        glVec3.scaleAndAdd(velocity, velocity, glVec3.subtract(offset, position, other.position), push);
        agent.bumps++;
      }
    }
    if (rival && nearest > 0) {
      glVec3.normalize(toward, glVec3.subtract(offset, rival, position));
      glVec3.subtract(steering, glVec3.scale(steering, toward, speed), velocity);
      const length = glVec3.length(steering);
      if (length > thrust) glVec3.scale(steering, steering, thrust / length);
      glVec3.scaleAndAdd(velocity, velocity, steering, dt);
      glQuat.slerp(facing, facing, glQuat.setAxisAngle(look, up, Math.atan2(offset[0], offset[2])), turn);
      glVec3.transformQuat(forward, ahead, facing);
      if (nearest <= reach * reach && glVec3.dot(forward, toward) >= cosine) agent.hits++;
    }
    glVec3.scale(velocity, velocity, drag);
    glVec3.scaleAndAdd(position, position, velocity, dt);
  }

  return {
    play(match) {
      agents.forEach((agent, i) => {
        glVec3.copy(agent.position, starts[match][i]);
        glVec3.zero(agent.velocity);
        glQuat.identity(agent.facing);
        agent.hits = agent.bumps = 0;
      });
      for (let tick = 0; tick < TICKS; tick++) for (const agent of agents) update(agent);
    },
    outcome: () => ({
      positions: agents.flatMap(({ position }) => [...position]),
      facings: agents.flatMap(({ facing }) => [...facing].map(Math.abs)),
      counts: agents.flatMap(({ hits, bumps }) => [hits, bumps]),
    }),
  };
}

/**
 * Throws unless the sides end nearly every match alike. A few may part, where rounding settles a close call.
 * @param {Side[]} sides
 */
function checkSameWork(sides) {
  const [ours, theirs] = sides.map((side) => STARTS.map((_, match) => (side.play(match), side.outcome())));
  for (const [key, slack] of /** @type {const} */ ([["positions", 0.01], ["facings", 0.01], ["counts", 1]])) {
    const alike = ours.filter((outcome, match) => outcome[key].every((value, i) => Math.abs(value - theirs[match][key][i]) <= slack));
    if (alike.length < 0.9 * MATCHES) throw new Error(`the two ticks give the same ${key} in only ${alike.length} of ${MATCHES} matches`);
  }
}

/** Nanoseconds a tick on fmath, and on gl-matrix. They take turns, and each match counts with its quickest round. */
export function raceTicks(rounds = 60) {
  const sides = [onFmath(), onGlMatrix()];
  checkSameWork(sides);
  const best = sides.map(() => new Float64Array(MATCHES).fill(Infinity));
  for (let round = 0; round < rounds; round++) {
    sides.forEach((side, i) => {
      for (let match = 0; match < MATCHES; match++) {
        const began = performance.now();
        side.play(match);
        best[i][match] = Math.min(best[i][match], performance.now() - began);
      }
    });
  }
  return best.map((times) => (times.reduce((sum, time) => sum + time) * 1e6) / (MATCHES * TICKS));
}
