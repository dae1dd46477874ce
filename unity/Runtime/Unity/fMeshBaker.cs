using System;
using System.Collections.Generic;
using UnityEngine;

namespace fMath.Unity
{
    /// <summary>
    /// Joins meshes into a level, as <c>fmath bake</c> does: each point is computed in doubles and rounded once, equal
    /// points become one vertex, and triangles keep their order. Bake in the editor and ship the file, because the
    /// matrices that Unity computes may differ between machines.
    /// </summary>
    public sealed class fMeshBaker
    {
        private readonly List<fVector3> vertices = new List<fVector3>();
        private readonly Dictionary<fVector3, int> indexOf = new Dictionary<fVector3, int>();
        private readonly List<int> indices = new List<int>();
        private readonly List<uint> tags = new List<uint>();

        /// <summary>How many triangles have been added.</summary>
        public int TriangleCount => tags.Count;

        /// <summary>Adds the triangles and quads of every submesh, and leaves out points and lines.</summary>
        /// <exception cref="ArgumentException">
        /// The mesh cannot be read, has a point that is NaN or beyond 32,768 m, or makes too many triangles. Nothing is added.
        /// </exception>
        public void Add(Mesh mesh, Matrix4x4 localToWorld, uint tag = 0)
        {
            if (mesh == null)
            {
                throw new ArgumentException("The mesh is missing.");
            }

            Vector3[] points = mesh.vertices;
            if (points.Length != mesh.vertexCount)
            {
                throw new ArgumentException($"The mesh \"{mesh.name}\" cannot be read: turn on Read/Write in its import settings.");
            }

            List<int> corners = CornersOf(mesh);
            if (TriangleCount + corners.Count / 3 > fLevel.MaxTriangles)
            {
                throw new ArgumentException($"With the mesh \"{mesh.name}\" there are more triangles than the limit of {fLevel.MaxTriangles}.");
            }

            var placement = new Placement(localToWorld);
            List<fVector3> placed = corners.ConvertAll(corner => placement.Place(points[corner], mesh));
            // A mirror would turn (b - a) × (c - a) inward.
            (int second, int third) = placement.IsMirror ? (2, 1) : (1, 2);
            for (int first = 0; first < placed.Count; first += 3)
            {
                AddCorner(placed[first]);
                AddCorner(placed[first + second]);
                AddCorner(placed[first + third]);
                tags.Add(tag);
            }
        }

        /// <summary>The level file, for <c>fLevel.FromBaked</c> and its like in Rust and JavaScript.</summary>
        /// <exception cref="InvalidOperationException">There are no triangles.</exception>
        public byte[] Bake() => TriangleCount > 0
            ? fLevel.Bake(vertices.ToArray(), indices.ToArray(), tags.ToArray())
            : throw new InvalidOperationException("There are no triangles to bake.");

        /// <summary>The level itself, with the content hash of its file.</summary>
        public fLevel ToLevel() => new fLevel(vertices.ToArray(), indices.ToArray(), tags.ToArray());

        private static List<int> CornersOf(Mesh mesh)
        {
            var corners = new List<int>();
            for (int submesh = 0; submesh < mesh.subMeshCount; submesh++)
            {
                int[] face = mesh.GetIndices(submesh);
                MeshTopology topology = mesh.GetTopology(submesh);
                if (topology == MeshTopology.Triangles)
                {
                    corners.AddRange(face);
                }

                for (int at = 0; topology == MeshTopology.Quads && at < face.Length; at += 4)
                {
                    corners.AddRange(new[] { face[at], face[at + 1], face[at + 2], face[at], face[at + 2], face[at + 3] });
                }
            }

            return corners;
        }

        private void AddCorner(fVector3 point)
        {
            if (indexOf.TryAdd(point, vertices.Count))
            {
                vertices.Add(point);
            }

            indices.Add(indexOf[point]);
        }

        /// <summary>A matrix applied in doubles. Their products of floats are exact, so a fused multiply-add changes nothing.</summary>
        private sealed class Placement
        {
            private readonly Vector4 x, y, z, origin;

            public Placement(Matrix4x4 matrix) =>
                (x, y, z, origin) = (matrix.GetColumn(0), matrix.GetColumn(1), matrix.GetColumn(2), matrix.GetColumn(3));

            public bool IsMirror =>
                x.x * ((double)y.y * z.z - (double)y.z * z.y)
                + x.y * ((double)y.z * z.x - (double)y.x * z.z)
                + x.z * ((double)y.x * z.y - (double)y.y * z.x) < 0;

            public fVector3 Place(Vector3 point, Mesh mesh)
            {
                double Row(double a, double b, double c, double d) => a * point.x + b * point.y + c * point.z + d;
                var world = (x: Row(x.x, y.x, z.x, origin.x), y: Row(x.y, y.y, z.y, origin.y), z: Row(x.z, y.z, z.z, origin.z));
                if (fVector3.TryFromDouble(world.x, world.y, world.z, out fVector3 placed))
                {
                    return placed;
                }

                string fault = double.IsNaN(world.x + world.y + world.z)
                    ? "has a coordinate that is not a number (NaN)"
                    : "is out of range: a level ends 32,768 m from the origin";
                throw new ArgumentException(FormattableString.Invariant($"The point ({world.x}, {world.y}, {world.z}) of the mesh \"{mesh.name}\" {fault}."));
            }
        }
    }
}
