// `npm run bench -- js-collision`: a ray against three-mesh-bvh, and a step against Rapier's package.
import RAPIER from "@dimforge/rapier3d-compat";
import { angle, fixed, rng, vec3 } from "fmath-wasm";
import { body, level, levelHit, mover, step } from "fmath-wasm/collision";
import { BoxGeometry, BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";
import { COUNT, printTable, race } from "./measure.mjs";

const ORIGIN = 400;
const [RADIUS, HEIGHT, STEP_HEIGHT] = [0.4, 1.8, 0.3];

const generator = rng.create(1);
/** @param {number} low @param {number} high */
const random = (low, high) => low + ((high - low) * rng.nextU32(generator)) / 2 ** 32;

/** @typedef {{ name: string, positions: number[], indices: number[], size: number, top: number }} Scene */

/** @returns {Scene} */
function terrain() {
  const side = 257;
  const cells = Array.from({ length: side * side }, (_, i) => [i % side, Math.floor(i / side)]);
  const positions = cells.flatMap(([x = 0, z = 0]) => [ORIGIN + x, 3 * Math.sin(x / 11) * Math.cos(z / 13) + random(0, 0.15), ORIGIN + z]);
  const indices = cells.flatMap(([x, z], i) => (x === side - 1 || z === side - 1 ? [] : [i, i + side, i + 1, i + 1, i + side, i + side + 1]));
  return { name: "Terrain", positions, indices, size: side - 1, top: 5 };
}

/** Rooms with walls, pillars and stairs. @returns {Scene} */
function building() {
  /** @type {Scene} */
  const scene = { name: "Building", positions: [], indices: [], size: 48, top: 2.5 };
  /** @param {number[]} numbers The least corner, and the size. */
  const box = (...numbers) => {
    const [x = 0, y = 0, z = 0, width = 0, height = 0, depth = 0] = numbers;
    const geometry = new BoxGeometry(width, height, depth).translate(ORIGIN + x + width / 2, y + height / 2, ORIGIN + z + depth / 2);
    scene.indices.push(...Array.from(geometry.index?.array ?? [], (index) => index + scene.positions.length / 3));
    scene.positions.push(...geometry.getAttribute("position").array);
  };
  for (let room = 0; room < 36; room++) {
    const [x, z] = [8 * (room % 6), 8 * Math.floor(room / 6)];
    box(x, -0.2, z, 8, 0.2, 8);
    box(x, 0, z, 6, 5, 0.2);
    box(x, 0, z, 0.2, 5, 6);
    box(x + 6, 0, z + 6, 0.5, 5, 0.5);
    for (let stair = 0; stair < 6; stair++) box(x + 2 + 0.3 * stair, 0, z + 2, 0.3, 0.2 * (stair + 1), 2);
  }
  return scene;
}

/** @param {Scene} scene */
const somewhere = ({ size, top }) => new Vector3(ORIGIN + random(4, size - 4), top, ORIGIN + random(4, size - 4));

/** @param {Scene} scene @param {import("fmath-wasm/collision").Level} ours */
function rays(scene, ours) {
  const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(Float32Array.from(scene.positions), 3));
  const theirs = new MeshBVH(geometry.setIndex(scene.indices));
  const cast = Array.from({ length: COUNT }, () => new Ray(somewhere(scene), new Vector3(random(-1, 1), random(-0.5, 0), random(-1, 1)).normalize()));
  /** @param {Vector3} point */
  const raw = (point) => vec3.fromNumbers(point.x, point.y, point.z);
  const [own, hit] = [cast.map((ray) => ({ from: raw(ray.origin), to: raw(ray.at(100, new Vector3())) })), levelHit.create()];
  const loops = [
    () => own.reduce((hits, ray) => hits + Number(level.castRay(hit, ours, ray)), 0),
    () => cast.reduce((hits, ray) => hits + Number(theirs.raycastFirst(ray, DoubleSide, 0, 100) !== null), 0),
  ];
  return { times: race(loops, 5), work: `${loops.map((loop) => loop()).join(" and ")} hits` };
}

/** 256 characters walk for 256 ticks at 60 Hz. @param {Scene} scene @param {import("fmath-wasm/collision").Level} ours */
function steps(scene, ours) {
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  world.createCollider(RAPIER.ColliderDesc.trimesh(Float32Array.from(scene.positions), Uint32Array.from(scene.indices)));
  const capsule = world.createCollider(RAPIER.ColliderDesc.capsule(HEIGHT / 2 - RADIUS, RADIUS));
  const controller = world.createCharacterController(0.01);
  controller.enableAutostep(STEP_HEIGHT, 0.1, false);
  controller.enableSnapToGround(STEP_HEIGHT);
  controller.setMaxSlopeClimbAngle(Math.PI / 4);
  world.step();
  const hero = { ...mover.create(fixed.fromNumber(RADIUS), fixed.fromNumber(HEIGHT)), maxSlope: angle.fromDegrees(45) };
  const report = step.create();
  const walkers = Array.from({ length: 256 }, () => {
    const [{ x, y, z }, heading] = [somewhere(scene), random(0, 2 * Math.PI)];
    const start = body.at(vec3.fromNumbers(x, y, z));
    mover.step(report, hero, ours, start, vec3.fromInts(0, -20, 0));
    const motion = { x: Math.cos(heading) / 12, y: -0.02, z: Math.sin(heading) / 12 };
    return { start, motion, raw: vec3.fromNumbers(motion.x, motion.y, motion.z) };
  });
  const loops = [
    () => walkers.reduce((grounded, { start, raw }) => {
      const state = body.clone(start);
      for (let tick = 0; tick < 256; tick++) mover.step(report, hero, ours, state, raw);
      return grounded + Number(body.isGrounded(state));
    }, 0),
    () => walkers.reduce((grounded, { start, motion }) => {
      const center = vec3.toNumbers(new Vector3(), start.position).add(new Vector3(0, HEIGHT / 2 + 0.02, 0));
      for (let tick = 0; tick < 256; tick++) {
        capsule.setTranslation(center);
        controller.computeColliderMovement(capsule, motion);
        center.add(controller.computedMovement());
      }
      return grounded + Number(controller.computedGrounded());
    }, 0),
  ];
  return { times: race(loops, 2), work: `${loops.map((loop) => loop()).join(" and ")} end on the ground` };
}

await RAPIER.init();
const rows = [terrain(), building()].flatMap((scene) => {
  const ours = level.fromNumbers(scene.positions, scene.indices);
  const results = { "a ray, against three-mesh-bvh": rays(scene, ours), "a step, against Rapier": steps(scene, ours) };
  return Object.entries(results).map(([what, { times: [own = 0, peer = 0], work }]) => [
    `${scene.name} of ${level.triangleCount(ours)} triangles: ${what}`,
    ...[own / 1000, peer / 1000, own / peer].map((figure) => figure.toFixed(2)),
    work,
  ]);
});
printTable(["From JavaScript", "fmath, µs", "Peer, µs", "Ratio", "Work done"], rows);
