using System;
using System.Runtime.InteropServices;
using fMath.Internal;

namespace fMath
{
    /// <summary>
    /// A static mesh of triangles, each with a tag, for rays, sweeps and the mover. Each answer is the one that
    /// testing every triangle would give, with a tie going to the lowest index.
    /// </summary>
    /// <remarks>
    /// It never changes, so any number of threads may share it. Copies, and the levels from <see cref="Placed"/>,
    /// <see cref="Only"/> and <see cref="Without"/>, share its triangles. The <c>default</c> has none.
    /// </remarks>
    public readonly partial struct fLevel
    {
        internal readonly int[] words;
        internal readonly View view;

        /// <summary>The level of a mesh.</summary>
        /// <param name="vertices">The corners.</param>
        /// <param name="indices">Three indices into <paramref name="vertices"/> for each triangle.</param>
        /// <param name="tags">Nothing, or 32 bits of the game's own for each triangle, such as one for each layer.</param>
        /// <exception cref="ArgumentException">An index or a count is wrong. The message says which.</exception>
        public fLevel(ReadOnlySpan<fVector3> vertices, ReadOnlySpan<int> indices, ReadOnlySpan<uint> tags = default)
        {
            var room = new int[RustCore.LevelWordsFor(CountTriangles(indices))];
            this = Keep(room, RustCore.LevelBuild(vertices, indices, tags, room));
        }

        private fLevel(int[] words, View view)
        {
            this.words = words;
            this.view = view;
        }

        /// <summary>The level in a file that <c>fmath bake</c>, the editor's menu or <see cref="Bake"/> wrote.</summary>
        /// <exception cref="FormatException">It is damaged, cut short, or no level file. The message says which.</exception>
        public static fLevel FromBaked(ReadOnlySpan<byte> file)
        {
            var room = new int[RustCore.LevelWordsForBaked(file)];
            return Keep(room, RustCore.LevelBuildBaked(file, room));
        }

        /// <summary>The level file of a mesh, which is given as to the constructor.</summary>
        /// <exception cref="ArgumentException">An index or a count is wrong. The message says which.</exception>
        public static byte[] Bake(ReadOnlySpan<fVector3> vertices, ReadOnlySpan<int> indices, ReadOnlySpan<uint> tags = default)
        {
            CountTriangles(indices);
            var file = new byte[RustCore.LevelBake(vertices, indices, tags, default)];
            RustCore.LevelBake(vertices, indices, tags, file);
            return file;
        }

        /// <summary>
        /// The level at <paramref name="transform"/>, in place of where it was: for a door or a platform.
        /// A query is rounded into its frame, which may move it by 2 raw.
        /// </summary>
        public fLevel Placed(in fTransform transform)
        {
            View next = view;
            next.isPlaced = 1;
            next.place = transform;
            return new fLevel(words, next);
        }

        /// <summary>Only the triangles whose tag has one of these bits, in place of an earlier <c>Only</c>.</summary>
        public fLevel Only(uint bits)
        {
            View next = view;
            next.hasOnly = 1;
            next.only = bits;
            return new fLevel(words, next);
        }

        /// <summary>Only the triangles whose tag has none of these bits.</summary>
        public fLevel Without(uint bits)
        {
            View next = view;
            next.without |= bits;
            return new fLevel(words, next);
        }

        private static uint CountTriangles(ReadOnlySpan<int> indices) => indices.Length % 3 == 0
            ? (uint)(indices.Length / 3)
            : throw new ArgumentException($"There are {indices.Length} indices, and each triangle takes three.", nameof(indices));

        private static fLevel Keep(int[] room, uint used)
        {
            Array.Resize(ref room, (int)used);
            return new fLevel(room, default(View));
        }

        /// <summary>Laid out as <c>levels::View</c> in Rust.</summary>
        [StructLayout(LayoutKind.Sequential)]
        internal struct View
        {
            internal uint hasOnly, only, without, isPlaced;
            internal fTransform place;
        }
    }
}
