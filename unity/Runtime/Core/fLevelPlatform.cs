using System;
using System.Runtime.InteropServices;

namespace fMath
{
    /// <summary>A level that moves and turns as an <see cref="fPlatform"/> does: a lift, a door or a ship.</summary>
    public struct fLevelPlatform
    {
        /// <summary>Its triangles, in its own space.</summary>
        public fLevel level;

        /// <summary>Where it was placed at the body's last step.</summary>
        public fTransform from;

        /// <summary>Where it is placed now.</summary>
        public fTransform to;

        /// <summary>The platform with these fields.</summary>
        public fLevelPlatform(in fLevel level, in fTransform from, in fTransform to)
        {
            this.level = level;
            this.from = from;
            this.to = to;
        }

        internal readonly Pinned Pin(out GCHandle pin)
        {
            int[] words = level.words ?? Array.Empty<int>();
            pin = GCHandle.Alloc(words, GCHandleType.Pinned);
            return new Pinned { words = pin.AddrOfPinnedObject().ToInt64(), count = words.Length, view = level.view, from = from, to = to };
        }

        /// <summary>Laid out as <c>levels::Pinned</c> in Rust.</summary>
        [StructLayout(LayoutKind.Sequential)]
        internal struct Pinned
        {
            internal long words;
            internal int count;
            internal fLevel.View view;
            internal fTransform from, to;
        }
    }
}
