import { Color, Mesh, PlaneGeometry, ShaderMaterial, type Vector3 } from "three";

const VERTEX = `
  varying vec2 place, offset;
  void main() {
    vec4 world = modelMatrix * vec4(position, 1.0);
    place = world.xz;
    offset = position.xz;
    gl_Position = projectionMatrix * viewMatrix * world;
  }`;

const FRAGMENT = `
  uniform vec3 colour;
  uniform float cell;
  varying vec2 place, offset;
  void main() {
    vec2 cells = place / cell;
    vec2 pixelsToLine = abs(fract(cells - 0.5) - 0.5) / fwidth(cells);
    float line = 1.0 - min(min(pixelsToLine.x, pixelsToLine.y), 1.0);
    gl_FragColor = vec4(colour, 0.8 * line * (1.0 - smoothstep(0.2, 1.0, length(offset))));
    #include <colorspace_fragment>
  }`;

/** A grid that is fixed to the world, and fades out around where the camera looks. */
export class Ground extends Mesh {
  constructor(colour: string, cell: number) {
    const uniforms = { colour: { value: new Color(colour) }, cell: { value: cell } };
    const material = new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT, transparent: true, depthWrite: false });
    super(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material);
    this.renderOrder = -1;
  }

  spread(centre: Vector3, radius: number): void {
    this.position.set(centre.x, 0, centre.z);
    this.scale.setScalar(radius);
  }
}
