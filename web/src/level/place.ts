// A level to walk in: the course's, or that of a file.
import { fixed, type FVec3, type Transform, vec3 } from "fmath-wasm";
import { aabb, type Aabb, type Level, level, triangle } from "fmath-wasm/collision";
import type { CourseLayout } from "../engine/model.ts";

export interface Place {
  name: string;
  source: "course" | "baked" | "model";
  level: Level;
  bounds: Aabb;
  /** Where a body may start, best first. */
  starts: FVec3[];
  /** Its place at each tick, after which the path repeats. */
  platform?: { halfExtents: FVec3; path: Transform[] };
}

/** That of the largest level file is 208 MiB. */
const MAX_MEBIBYTES = 256;
/** How many triangles are looked at for a place to start. */
const SAMPLES = 20_000;
/** From the course's origin to the foot of its stairs. */
const COURSE_START = vec3.fromInts(-10, 0, -5);

function boundsOf(mesh: Level): Aabb {
  const bounds = aabb.create();
  if (!level.bounds(bounds, mesh)) throw new Error("it has no triangles");
  return bounds;
}

/** The middles of gentle triangles, nearest first to the middle of the level's base. Those that face down come last. */
function startsIn(mesh: Level, { min, max }: Aabb): FVec3[] {
  const base = vec3.lerp(vec3.create(), min, { ...max, y: min.y }, fixed.HALF);
  const [count, corners] = [level.triangleCount(mesh), triangle.create()];
  const floors = [];
  for (let index = 0; index < count; index += Math.ceil(count / SAMPLES)) {
    level.triangle(corners, mesh, index);
    const { a, b, c } = corners;
    const normal = vec3.crossWide({ x: 0n, y: 0n, z: 0n }, vec3.sub(vec3.create(), b, a), vec3.sub(vec3.create(), c, a));
    if (normal.y ** 2n <= normal.x ** 2n + normal.z ** 2n) continue;
    const middle = vec3.create();
    vec3.lerp(middle, vec3.lerp(middle, a, b, fixed.HALF), c, fixed.fromFraction(1, 3));
    floors.push({ middle, facesDown: Number(normal.y < 0n) });
  }
  floors.sort((p, q) => p.facesDown - q.facesDown || vec3.compareDistances(base, p.middle, q.middle));
  return [...floors.map(({ middle }) => middle), { ...base, y: max.y }];
}

export function coursePlace(layout: CourseLayout): Place {
  const mesh = level.create(Int32Array.from(layout.vertices), layout.triangles, layout.tags);
  return {
    name: "The course",
    source: "course",
    level: mesh,
    bounds: boundsOf(mesh),
    starts: [vec3.add(vec3.create(), layout.origin, COURSE_START)],
    platform: { halfExtents: layout.platform_half_extents, path: layout.platform_path },
  };
}

async function read(file: File): Promise<Pick<Place, "source" | "level">> {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) throw new Error(`it is larger than the limit of ${MAX_MEBIBYTES} MiB`);
  const magic = await file.slice(0, 8).text();
  const format = magic.startsWith("glTF") ? "glb" : /\.(obj|glb|gltf)$/i.exec(file.name)?.[1]?.toLowerCase();
  if (magic === "FMATHLVL" || !format) return { source: "baked", level: level.fromBaked(await file.arrayBuffer()) };
  if (format !== "obj" && !magic.startsWith("glTF")) throw new Error("it is not binary glTF; save it as GLB, or use `fmath bake`");
  const { readGlb, readObj } = await import("./models.ts");
  return { source: "model", level: level.fromThree(format === "obj" ? readObj(await file.text()) : await readGlb(await file.arrayBuffer())) };
}

/** Throws the cause if the file cannot be used. */
export async function filePlace(file: File): Promise<Place> {
  const { source, level: mesh } = await read(file);
  const bounds = boundsOf(mesh);
  return { name: file.name, source, level: mesh, bounds, starts: startsIn(mesh, bounds) };
}
