// Models, read as a three.js game would read them.
import { BufferAttribute, BufferGeometry, InstancedMesh, Matrix4, Mesh, MeshBasicMaterial, type Object3D, Vector3 } from "three";
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";

/** As many as a level holds. Instances could make far more of a small file. */
const MAX_TRIANGLES = 2 ** 22;

const cornerCount = ({ geometry }: Mesh) => 3 * Math.floor((geometry.index ?? geometry.getAttribute("position") ?? { count: 0 }).count / 3);

/** Every triangle below `root`, where it stands. */
function merged(root: Object3D): BufferGeometry {
  const meshes: Mesh[] = [];
  root.updateMatrixWorld(true);
  root.traverse((object) => object instanceof Mesh && meshes.push(object));
  const corners = meshes.reduce((sum, mesh) => sum + cornerCount(mesh) * mesh.count, 0);
  if (corners > 3 * MAX_TRIANGLES) throw new Error(`it has ${corners / 3} triangles, and the limit is ${MAX_TRIANGLES}`);

  const positions = new BufferAttribute(new Float64Array(3 * corners), 3);
  const [point, matrix] = [new Vector3(), new Matrix4()];
  let next = 0;
  for (const mesh of meshes) {
    for (let instance = 0; instance < mesh.count; instance++) {
      if (mesh instanceof InstancedMesh) mesh.getMatrixAt(instance, matrix);
      else matrix.identity();
      const isMirrored = matrix.premultiply(mesh.matrixWorld).determinant() < 0;
      for (let step = 0, count = cornerCount(mesh); step < count; step++) {
        const corner = isMirrored ? count - 1 - step : step;
        const { x, y, z } = mesh.getVertexPosition(mesh.geometry.index?.getX(corner) ?? corner, point).applyMatrix4(matrix);
        if (Number.isNaN(x + y + z)) throw new Error(`triangle ${Math.floor(next / 3)} has a corner that is missing or not a number`);
        positions.setXYZ(next++, x, y, z);
      }
    }
  }
  return new BufferGeometry().setAttribute("position", positions);
}

/** The loader would read a comment after a face as corners, and all the faces of an object with a line or a point as lines. */
const NOT_FACES = /#.*|^[ \t]*[lp][ \t].*/gm;

export const readObj = (text: string): BufferGeometry => merged(new OBJLoader().parse(text.replace(NOT_FACES, "").replace(/\r\n?/g, "\n")));

/** Keeps the loader from requesting the textures and buffers that a file names. */
const geometryOnly = ({ json }: GLTFParser): GLTFLoaderPlugin => ({
  name: "geometry only",
  loadMaterial: async () => new MeshBasicMaterial(),
  async beforeRoot() {
    if (json.buffers?.some((buffer: { uri?: string }) => buffer.uri !== undefined)) throw new Error("it has a buffer outside its binary chunk; use `fmath bake`");
  },
});

export async function readGlb(bytes: ArrayBuffer): Promise<BufferGeometry> {
  if (bytes.byteLength < 12 || new DataView(bytes).getUint32(8, true) > bytes.byteLength) throw new Error("the file is cut short");
  const { scene } = await new GLTFLoader().register(geometryOnly).parseAsync(bytes, "");
  if (!scene) throw new Error("it has no scene");
  return merged(scene);
}
