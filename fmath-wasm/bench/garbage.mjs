// Measures the garbage that a game's tick makes through the package.
import { getHeapSpaceStatistics, GCProfiler } from "node:v8";
import { angle, batch, fixed, quat, rng, trig, unit2, unit3, vec3 } from "fmath-wasm";

const generator = rng.create(1);
const coordinate = () => rng.fixedRange(generator, fixed.fromInt(-20), fixed.fromInt(20));
const agents = Array.from({ length: 8 }, () => ({
  position: vec3.create(coordinate(), coordinate(), coordinate()),
  velocity: vec3.create(),
  facing: quat.create(),
  yaw: rng.angle(generator),
  hits: 0,
}));
const [dt, damping, speed] = [fixed.fromFraction(1, 60), fixed.fromFraction(9, 10), fixed.fromInt(3)];
const [turn, cone] = [angle.fromDegrees(7), angle.fromDegrees(45)];
const [step, toward, forward, heading] = [vec3.create(), unit3.create(), unit3.create(), unit2.create()];
const [look, spin, sinCos] = [quat.create(), quat.create(), trig.createSinCos()];
const [bullets, bulletSpeeds] = [new Int32Array(3 * 64), new Int32Array(3 * 64).fill(1000)];
const snapshot = new Int32Array(8 * 8);

/** Vector, rotation and trig calls, with angles on both sides of 2^31, and a snapshot. */
function tick() {
  let offset = 0;
  for (let i = 0; i < agents.length; i++) {
    const agent = agents[i];
    const target = agents[(i + 1) % agents.length].position;
    vec3.sub(step, target, agent.position);
    agent.yaw = angle.add(angle.moveTowards(agent.yaw, trig.atan2(step.z, step.x), turn), cone);
    unit2.fromAngle(heading, agent.yaw);
    trig.sinCos(sinCos, agent.yaw);
    if (trig.sin(agent.yaw) > trig.cos(agent.yaw)) agent.hits ^= 1;
    if (vec3.directionTo(toward, agent.position, target)) quat.lookRotation(look, toward, unit3.UP);
    quat.mul(look, look, quat.angleAxis(spin, agent.yaw, unit3.UP));
    quat.slerp(agent.facing, agent.facing, look, damping);
    quat.rotateUnit(forward, agent.facing, unit3.FORWARD);
    if (vec3.withinDistance(agent.position, target, speed) && unit3.withinAngle(forward, toward, cone)) agent.hits ^= 2;
    vec3.add(agent.velocity, agent.velocity, quat.rotate(step, agent.facing, vec3.FORWARD));
    vec3.mulTowardZero(agent.velocity, agent.velocity, damping);
    vec3.normalize(toward, agent.velocity);
    vec3.mulAdd(agent.position, agent.velocity, dt, agent.position);
    offset = angle.write(snapshot, quat.write(snapshot, vec3.write(snapshot, offset, agent.position), agent.facing), agent.yaw);
  }
  batch.integrate(bullets, bulletSpeeds, dt);
}

const youngBytes = () => getHeapSpaceStatistics().find((space) => space.space_name === "new_space")?.space_used_size ?? NaN;

/**
 * The bytes that `work` allocates, or infinity if that was enough to start a collection.
 * @param {() => void} work
 * @param {number} times
 */
function allocatedBy(work, times) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = youngBytes();
  for (let i = 0; i < times; i++) work();
  const bytes = youngBytes() - before;
  return profiler.stop().statistics.length > 0 ? Infinity : bytes;
}

/**
 * The whole bytes that one call allocates once the engine has optimized it. The reading itself takes
 * a few kB, which is under a byte for each of the calls.
 * @param {() => void} [work] By default the tick of an 8-agent game.
 */
export function garbagePerCall(work = tick) {
  const CALLS = 10_000;
  let least = Infinity;
  for (let round = 0; round < 30 && least > 0; round++) least = Math.min(least, Math.floor(allocatedBy(work, CALLS) / CALLS));
  return least;
}
