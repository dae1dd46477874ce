using System;

namespace fMath
{
    /// <summary>
    /// What blocks a body besides the level. Set the spans that you have. A step looks at each entry, so give it
    /// those that are near.
    /// </summary>
    public ref struct fObstacles
    {
        /// <summary>The most <see cref="levelPlatforms"/> in one step.</summary>
        public const int MaxLevelPlatforms = 64;

        /// <summary>Such as the other characters.</summary>
        public ReadOnlySpan<fCapsule> capsules;

        /// <summary>The place in <see cref="capsules"/> of the body's own, which is left out. So one span serves everyone.</summary>
        public int? ownCapsule;

        /// <summary>Boxes along the axes.</summary>
        public ReadOnlySpan<fAabb> aabbs;

        /// <summary>Turned boxes.</summary>
        public ReadOnlySpan<fObb> obbs;

        /// <summary>Boxes that move.</summary>
        public ReadOnlySpan<fPlatform> platforms;

        /// <summary>Levels that move.</summary>
        public ReadOnlySpan<fLevelPlatform> levelPlatforms;
    }
}
