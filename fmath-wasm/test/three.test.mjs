// The manual's recipe for three.js, judged by its `lookAt`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fixed, quat, rng, transform, unit3, vec3 } from "fmath-wasm";
import { Mesh, PerspectiveCamera } from "three";

for (const [Kind, toThree, fromThree] of [
  [PerspectiveCamera, transform.toThree, transform.fromThree],
  [Mesh, transform.toThreeModel, transform.fromThreeModel],
]) {
  test(`a ${Kind.name} faces where lookAt would turn it`, () => {
    const generator = rng.create(5);
    const draw = () => rng.direction3(unit3.create(), generator);
    for (let i = 0; i < 200; i++) {
      const [position, forward, up] = [unit3.scale(vec3.create(), draw(), fixed.fromInt(400)), draw(), draw()];
      const facing = quat.lookRotation(quat.create(), forward, up);
      const [ours, theirs] = [new Kind(), new Kind()];
      vec3.toThree(theirs.position, position);
      unit3.toThree(theirs.up, up);
      theirs.lookAt(unit3.toThree(theirs.position.clone(), forward).add(theirs.position));

      toThree(ours, transform.create(position, facing));
      assert.deepEqual(ours.position, theirs.position);
      assert.ok(ours.quaternion.normalize().angleTo(theirs.quaternion) < 1e-6);
      const back = fromThree(transform.create(), theirs);
      assert.ok(vec3.equals(back.position, position) && quat.angle(back.rotation, facing) < 100);
    }
  });
}
