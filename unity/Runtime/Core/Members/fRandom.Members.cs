using System;
using System.Buffers;

namespace fMath
{
    public partial struct fRandom
    {
        /// <summary>The generator for a seed. Each stream of one seed is a sequence of its own.</summary>
        public fRandom(ulong seed, ulong stream = 0) =>
            this = unchecked(FromHalves((uint)seed, (uint)(seed >> 32), (uint)stream, (uint)(stream >> 32)));

        /// <summary>Puts items of any type in the order that <see cref="Shuffle(Span{int})"/> gives.</summary>
        public void Shuffle<T>(Span<T> items)
        {
            int[] sources = ArrayPool<int>.Shared.Rent(items.Length);
            for (int place = 0; place < items.Length; place++)
            {
                sources[place] = place;
            }
            Shuffle(sources.AsSpan(0, items.Length));
            // Each cycle of the order is walked once, and its places are marked as done.
            for (int start = 0; start < items.Length; start++)
            {
                for (int place = start, source; (source = sources[place]) != place; place = source)
                {
                    sources[place] = place;
                    if (source != start)
                    {
                        (items[place], items[source]) = (items[source], items[place]);
                    }
                }
            }
            ArrayPool<int>.Shared.Return(sources);
        }

        /// <summary>Puts the items of an array in the order that <see cref="Shuffle(Span{int})"/> gives.</summary>
        public void Shuffle<T>(T[] items) => Shuffle<T>(items.AsSpan());
    }
}
