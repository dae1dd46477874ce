using System;
using fMath.Unity;
using NUnit.Framework;
using UnityEngine;

namespace fMath.Tests
{
    public class BakerTests
    {
        private static readonly Vector3[] Floor = { new Vector3(0, 0, 0), new Vector3(0, 0, 1), new Vector3(1, 0, 0) };

        [Test]
        public void TheManualsYardHasTheHashThatTheCommandGivesIt()
        {
            // `yard.obj` of docs/levels.md, with Z mirrored and the corners reordered.
            var points = new[]
            {
                new Vector3(-8, 0, -8), new Vector3(8, 0, -8), new Vector3(8, 0, 8), new Vector3(-8, 0, 8), new Vector3(8, 3, 8), new Vector3(-8, 3, 8),
            };
            var baker = new fMeshBaker();
            baker.Add(MeshOf(points, 0, 2, 1, 0, 3, 2), Matrix4x4.identity);
            baker.Add(MeshOf(points, 3, 4, 2, 3, 5, 4), Matrix4x4.identity, 1);
            Assert.That(baker.Bake().Length, Is.EqualTo(176));
            Assert.That(fLevel.FromBaked(baker.Bake()).ContentHash(), Is.EqualTo(0xab55945f55bf74efUL));
            Assert.That(baker.ToLevel().ContentHash(), Is.EqualTo(0xab55945f55bf74efUL));
        }

        [TestCase(2, 3, 4, false)]
        [TestCase(-2, 3, 4, true)]
        [TestCase(2, -3, 4, true)]
        [TestCase(-2, 3, -4, false)]
        [TestCase(-2, -3, -4, true)]
        public void MeshesArePlacedAndAMirrorKeepsFacesOutward(int x, int y, int z, bool isMirror)
        {
            // Scaled, turned so that X goes to Y, Y to Z and Z to X, and moved.
            var matrix = Matrix4x4.identity;
            matrix.SetColumn(0, new Vector4(0, x, 0, 0));
            matrix.SetColumn(1, new Vector4(0, 0, y, 0));
            matrix.SetColumn(2, new Vector4(z, 0, 0, 0));
            matrix.SetColumn(3, new Vector4(10, 20, 30, 1));
            var baker = new fMeshBaker();
            baker.Add(MeshOf(Floor, 0, 1, 2), matrix);
            fVector3 a = fVector3.FromInt(10, 20, 30), b = fVector3.FromInt(10 + z, 20, 30), c = fVector3.FromInt(10, 20 + x, 30);
            Assert.That(baker.Bake(), Is.EqualTo(fLevel.Bake(isMirror ? new[] { a, c, b } : new[] { a, b, c }, new[] { 0, 1, 2 })));
        }

        [Test]
        public void APointIsRoundedOnce()
        {
            // As a float, 500 + 2^-16 would be 500.
            var matrix = Matrix4x4.identity;
            matrix.SetColumn(0, new Vector4(1f / 65536, 0, 0, 0));
            matrix.SetColumn(3, new Vector4(500, 0, 0, 1));
            var baker = new fMeshBaker();
            baker.Add(MeshOf(Floor, 0, 1, 2), matrix);
            fVector3[] placed = { fVector3.FromInt(500, 0, 0), fVector3.FromInt(500, 0, 1), fVector3.FromRaw(500 * 65536 + 1, 0, 0) };
            Assert.That(baker.Bake(), Is.EqualTo(fLevel.Bake(placed, new[] { 0, 1, 2 })));
        }

        [Test]
        public void SubmeshesAreJoinedQuadsSplitAndLinesLeftOut()
        {
            var mesh = new Mesh { vertices = new[] { Floor[0], Floor[1], Floor[2], new Vector3(1, 0, 1), new Vector3(1e-7f, 0, 0) }, subMeshCount = 3 };
            mesh.SetIndices(new[] { 0, 1, 3, 2 }, MeshTopology.Quads, 0);
            mesh.SetIndices(new[] { 0, 1, 1, 2, 2, 3 }, MeshTopology.Lines, 1);
            mesh.SetIndices(new[] { 4, 2, 1 }, MeshTopology.Triangles, 2);
            var baker = new fMeshBaker();
            baker.Add(mesh, Matrix4x4.identity);
            fVector3[] welded = { fVector3.zero, fVector3.forward, fVector3.FromInt(1, 0, 1), fVector3.right };
            Assert.That(baker.Bake(), Is.EqualTo(fLevel.Bake(welded, new[] { 0, 1, 2, 0, 2, 3, 0, 3, 1 })));
            Assert.That(mesh.ToLevel().ContentHash(), Is.EqualTo(baker.ToLevel().ContentHash()));
        }

        [TestCase(32768f, "out of range")]
        [TestCase(-40000f, "out of range")]
        [TestCase(float.NaN, "NaN")]
        public void ABadPointIsNamedAndAddsNothing(float x, string cause)
        {
            var matrix = Matrix4x4.identity;
            matrix.SetColumn(0, new Vector4(x, 0, 0, 0));
            var baker = new fMeshBaker();
            string message = Assert.Throws<ArgumentException>(() => baker.Add(MeshOf(Floor, 0, 1, 0, 0, 1, 2), matrix)).Message;
            StringAssert.Contains(cause, message);
            StringAssert.Contains("\"ramp\"", message);
            Assert.Throws<InvalidOperationException>(() => baker.Bake());
        }

        [Test]
        public void TooManyTrianglesAreRefused()
        {
            var indices = new int[3 * (4194304 + 1)];
            StringAssert.Contains("4194304", Assert.Throws<ArgumentException>(() => fLevel.Bake(new fVector3[1], indices)).Message);
            Mesh mesh = MeshOf(Floor, indices);
            StringAssert.Contains("limit of 4194304", Assert.Throws<ArgumentException>(() => mesh.ToLevel()).Message);
        }

        private static Mesh MeshOf(Vector3[] points, params int[] triangles)
        {
            var mesh = new Mesh { name = "ramp", vertices = points };
            mesh.SetIndices(triangles, MeshTopology.Triangles, 0);
            return mesh;
        }
    }
}
