// What the picture is made of. Floats start here, and nothing of them goes back into the game.
import { angle, fixed, vec3 } from "fmath-wasm";
import { level, type Mover, triangle } from "fmath-wasm/collision";
import { BufferAttribute, BufferGeometry, CapsuleGeometry, Color, ConeGeometry, CylinderGeometry, DoubleSide, EdgesGeometry, Group } from "three";
import { LineBasicMaterial, LineSegments, Mesh, MeshBasicMaterial, MeshLambertMaterial, SphereGeometry, Triangle, Vector3 } from "three";
import type { WebGLProgramParametersWithUniforms } from "three";
import { token } from "../lib/theme.ts";
import type { Place } from "./place.ts";

/** Finding the edges of more would hold up the page. */
const MAX_OUTLINED_TRIANGLES = 50_000;
/** As the mover's: a slope may be this much steeper than its limit. */
const SLOPE_SLACK_RADIANS = 1 / 1024;

/** Shades every other metre, because nothing else shows motion on a flat floor. It fades out where it would flicker. */
function chequer(shader: WebGLProgramParametersWithUniforms): void {
  shader.vertexShader = `varying vec2 place;\n${shader.vertexShader.replace("#include <begin_vertex>", "$&\nplace = position.xz + 0.01;")}`;
  const shade = "diffuseColor.rgb *= 1.0 - 0.12 * mix(mod(floor(place.x) + floor(place.y), 2.0), 0.5, min(1.0, 3.0 * length(fwidth(place))));";
  shader.fragmentShader = `varying vec2 place;\n${shader.fragmentShader.replace("#include <color_fragment>", `$&\n${shade}`)}`;
}

export function solid(geometry: BufferGeometry, colour?: string): Mesh {
  const colours = colour ? { color: token(colour) } : { vertexColors: true, onBeforeCompile: chequer };
  // Pushed back, so that its outline lies on top.
  const material = new MeshLambertMaterial({ ...colours, flatShading: true, side: DoubleSide, polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 });
  const mesh = new Mesh(geometry, material);
  if (geometry.getAttribute("position").count > 3 * MAX_OUTLINED_TRIANGLES) return mesh;
  return mesh.add(new LineSegments(new EdgesGeometry(geometry), new LineBasicMaterial({ color: token("--muted"), opacity: 0.6, transparent: true })));
}

/** Tinted where the mover can stand. Corners are measured from the level's own, so that floats hold them far from the origin. */
export function levelFigure({ level: mesh, bounds }: Place, { maxSlope }: Mover): Mesh {
  const count = level.triangleCount(mesh);
  const [positions, colours] = [new Float32Array(9 * count), new Float32Array(9 * count)];
  const steep = new Color(token("--border-strong"));
  const walkable = new Color(token("--good-soft")).lerp(new Color(token("--good-fill")), 0.25);
  const leastRise = Math.cos(angle.toRadiansNumber(maxSlope) + SLOPE_SLACK_RADIANS);
  const [origin, corners, face, normal] = [vec3.toThree(new Vector3(), bounds.min), triangle.create(), new Triangle(), new Vector3()];
  for (let index = 0; index < count; index++) {
    level.triangle(corners, mesh, index);
    const points = (["a", "b", "c"] as const).map((corner) => vec3.toThree(face[corner], corners[corner]).sub(origin));
    const colour = Math.abs(face.getNormal(normal).y) >= leastRise ? walkable : steep;
    for (const [corner, point] of points.entries()) {
      point.toArray(positions, 9 * index + 3 * corner);
      colour.toArray(colours, 9 * index + 3 * corner);
    }
  }
  const figure = solid(new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3)).setAttribute("color", new BufferAttribute(colours, 3)));
  figure.position.copy(origin);
  return figure;
}

/** With its feet at its position. It is see-through, so that it hides no contact. */
export function bodyFigure(settings: Mover): Mesh {
  const [radius, height] = [fixed.toNumber(settings.radius), fixed.toNumber(settings.height)];
  const geometry = new CapsuleGeometry(radius, Math.max(0, height - 2 * radius), 8, 24).translate(0, height / 2, 0);
  return new Mesh(geometry, new MeshLambertMaterial({ color: token("--accent"), opacity: 0.55, transparent: true, depthWrite: false }));
}

/** A dot, and an arrow of length 1 along +Y. Nothing hides it. */
export function normalFigure(colour: string): Group {
  const parts = [new SphereGeometry(0.09), new CylinderGeometry(0.025, 0.025, 0.8).translate(0, 0.4, 0), new ConeGeometry(0.08, 0.24).translate(0, 0.88, 0)];
  const material = new MeshBasicMaterial({ color: token(colour), depthTest: false, transparent: true });
  return Object.assign(new Group(), { renderOrder: 1 }).add(...parts.map((part) => new Mesh(part, material)));
}

/** A rod of length 1 along +Y. */
export const rayFigure = (colour: string): Mesh =>
  new Mesh(new CylinderGeometry(0.008, 0.008, 1, 6).translate(0, 0.5, 0), new MeshBasicMaterial({ color: token(colour) }));
