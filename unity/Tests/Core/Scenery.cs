using System;

namespace fMath.Tests
{
    /// <summary>Small levels and values for the tests.</summary>
    internal static class Scenery
    {
        internal static readonly fVector3[] Square = { V(-10, 0, -10), V(10, 0, -10), V(10, 0, 10), V(-10, 0, 10) };
        internal static readonly int[] SquareIndices = { 0, 1, 2, 0, 2, 3 };
        internal static readonly fMover Mover = new fMover(ffloat.Half, ffloat.Two);

        internal static fVector3 V(int x, int y, int z) => fVector3.FromInt(x, y, z);

        internal static fTransform At(int x, int y, int z) => fTransform.FromPosition(V(x, y, z));

        /// <summary>Its first triangle, on the side of +X, has the tag 1, and its second the tag 2.</summary>
        internal static fLevel Floor() => new fLevel(Square, SquareIndices, new uint[] { 1, 2 });

        /// <summary>A grid of 1 m squares with bumps of up to 25 cm.</summary>
        internal static (fVector3[] Vertices, int[] Indices) Hills(int side)
        {
            var random = new fRandom(7);
            var vertices = new fVector3[(side + 1) * (side + 1)];
            for (int index = 0; index < vertices.Length; index++)
            {
                vertices[index] = V(index % (side + 1), 0, index / (side + 1)).WithY(random.Range(ffloat.Zero, ffloat.Half / 2));
            }
            var indices = new int[6 * side * side];
            for (int square = 0; square < side * side; square++)
            {
                int corner = square + square / side;
                new[] { corner, corner + 1, corner + side + 2, corner, corner + side + 2, corner + side + 1 }.CopyTo(indices.AsSpan(6 * square));
            }
            return (vertices, indices);
        }
    }
}
