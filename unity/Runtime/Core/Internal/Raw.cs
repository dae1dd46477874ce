using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace fMath.Internal
{
    /// <summary>Runs of bytes, and numbers that may not be aligned.</summary>
    internal static unsafe class Raw
    {
        private const MethodImplOptions Inline = MethodImplOptions.AggressiveInlining;

        /// <summary>The two may overlap.</summary>
        [MethodImpl(Inline)]
        internal static void Copy(byte* target, byte* source, int count)
        {
            Pages.Check(source, count);
            Pages.Check(target, count);
            new Span<byte>(source, count).CopyTo(new Span<byte>(target, count));
        }

        [MethodImpl(Inline)]
        internal static void Fill(byte* target, int value, int count)
        {
            Pages.Check(target, count);
            new Span<byte>(target, count).Fill(unchecked((byte)value));
        }

        [MethodImpl(Inline)]
        internal static ushort Read16(byte* at)
        {
            Pages.Check(at, 2);
            return unchecked((ushort)(at[0] | at[1] << 8));
        }

        // Only 32-bit ARM needs alignment. The test of the pointer's size is a constant.
        [MethodImpl(Inline)]
        internal static uint Read32(byte* at)
        {
            Pages.Check(at, 4);
            return sizeof(void*) == 8 ? *(uint*)at : Read16(at) | (uint)Read16(at + 2) << 16;
        }

        [MethodImpl(Inline)]
        internal static ulong Read64(byte* at)
        {
            Pages.Check(at, 8);
            return sizeof(void*) == 8 ? *(ulong*)at : Read32(at) | (ulong)Read32(at + 4) << 32;
        }

        [MethodImpl(Inline)]
        internal static void Write16(byte* at, short value)
        {
            Pages.Check(at, 2);
            at[0] = unchecked((byte)value);
            at[1] = unchecked((byte)(value >> 8));
        }

        [MethodImpl(Inline)]
        internal static void Write32(byte* at, int value)
        {
            Pages.Check(at, 4);
            if (sizeof(void*) == 8)
            {
                *(int*)at = value;
                return;
            }
            Write16(at, unchecked((short)value));
            Write16(at + 2, (short)(value >> 16));
        }

        [MethodImpl(Inline)]
        internal static void Write64(byte* at, long value)
        {
            Write32(at, unchecked((int)value));
            Write32(at + 4, (int)(value >> 32));
        }

        /// <summary>A stored value is 32-bit words, and every platform of Unity's is little-endian.</summary>
        [MethodImpl(Inline)]
        internal static T Read<T>(ReadOnlySpan<byte> bytes)
            where T : unmanaged
        {
            ExpectLength(bytes.Length, sizeof(T));
            fixed (byte* start = &MemoryMarshal.GetReference(bytes))
            {
                return sizeof(void*) == 8 ? *(T*)start : MemoryMarshal.Read<T>(bytes);
            }
        }

        [MethodImpl(Inline)]
        internal static void Write<T>(in T value, Span<byte> bytes)
            where T : unmanaged
        {
            ExpectLength(bytes.Length, sizeof(T));
            fixed (byte* start = &MemoryMarshal.GetReference(bytes))
            {
                if (sizeof(void*) == 8)
                {
                    *(T*)start = value;
                    return;
                }
                T copy = value;
                Buffer.MemoryCopy(&copy, start, sizeof(T), sizeof(T));
            }
        }

        internal static byte[] OfText(string text) => Encoding.UTF8.GetBytes(text ?? "");

        [MethodImpl(Inline)]
        private static void ExpectLength(int given, int needed)
        {
            if (given != needed)
            {
                RefuseLength(given, needed);
            }
        }

        private static void RefuseLength(int given, int needed) =>
            throw new ArgumentException($"The span has {given} bytes, and the value takes {needed}.", "bytes");
    }
}
