using System;
using System.Runtime.InteropServices;
using fMath.Internal;

namespace fMath
{
    public partial struct fMover
    {
        /// <summary>A step among other capsules, boxes and platforms.</summary>
        /// <exception cref="ArgumentException">There are more than <see cref="fObstacles.MaxLevelPlatforms"/>.</exception>
        public readonly unsafe fStep StepAmong(in fLevel level, in fObstacles obstacles, ref fBody body, in fVector3 motion)
        {
            int count = obstacles.levelPlatforms.Length;
            if (count > fObstacles.MaxLevelPlatforms)
            {
                throw new ArgumentException($"A step takes {fObstacles.MaxLevelPlatforms} level platforms, and was given {count}.", nameof(obstacles));
            }
            Span<fLevelPlatform> platforms = MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(obstacles.levelPlatforms), count);
            fLevelPlatform.Pinned* pinned = stackalloc fLevelPlatform.Pinned[count];
            GCHandle* pins = stackalloc GCHandle[count];
            int held = 0;
            try
            {
                for (; held < count; held++)
                {
                    pinned[held] = platforms[held].Pin(out pins[held]);
                }
                var records = new ReadOnlySpan<long>(pinned, count * sizeof(fLevelPlatform.Pinned) / sizeof(long));
                return RustCore.MoverStepAmong(
                    this, level, obstacles.capsules, obstacles.ownCapsule ?? -1, obstacles.aabbs, obstacles.obbs, obstacles.platforms, records, ref body, motion);
            }
            finally
            {
                while (held > 0)
                {
                    pins[--held].Free();
                }
            }
        }
    }
}
