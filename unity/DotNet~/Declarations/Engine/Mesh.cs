// Unity's mesh, as far as the package uses it, after the Scripting API of Unity 2021.3.
// It holds its arrays, so that baking can be tested without Unity.
using System.Collections.Generic;

namespace UnityEngine
{
    public enum MeshTopology
    {
        Triangles,
        Quads,
        Lines,
        LineStrip,
        Points,
    }

    public sealed class Mesh : Object
    {
        private readonly Dictionary<int, (int[] indices, MeshTopology topology)> parts = new Dictionary<int, (int[], MeshTopology)>();

        public Vector3[] vertices { get; set; } = new Vector3[0];
        public int vertexCount => vertices.Length;
        public int subMeshCount { get; set; } = 1;

        public void SetIndices(int[] indices, MeshTopology topology, int submesh) => parts[submesh] = (indices, topology);
        public int[] GetIndices(int submesh) => parts.GetValueOrDefault(submesh).indices ?? new int[0];
        public MeshTopology GetTopology(int submesh) => parts.GetValueOrDefault(submesh).topology;
    }
}
