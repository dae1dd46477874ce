using System;
using System.Globalization;
using System.Text;

namespace fMath.Diagnostics
{
    /// <summary>The raw numbers of one call, and the line that answers it. Wrong numbers throw an <see cref="ArgumentException"/>.</summary>
    internal sealed partial class Call
    {
        private readonly fInt128[] numbers;
        private readonly StringBuilder answer = new StringBuilder();
        private int taken;

        internal Call(fInt128[] numbers) => this.numbers = numbers;

        public override string ToString() => answer.ToString();

        internal fInt128 TakeI128() => taken < numbers.Length ? numbers[taken++] : throw WrongCount();

        internal byte TakeU8() => (byte)Take(byte.MinValue, byte.MaxValue, "u8");

        internal ushort TakeU16() => (ushort)Take(ushort.MinValue, ushort.MaxValue, "u16");

        internal int TakeI32() => (int)Take(int.MinValue, int.MaxValue, "i32");

        internal uint TakeU32() => (uint)Take(uint.MinValue, uint.MaxValue, "u32");

        internal long TakeI64() => Take(long.MinValue, long.MaxValue, "i64");

        internal ulong TakeU64() => unchecked((ulong)Take(0, fInt128.FromUnsigned(ulong.MaxValue), "u64"));

        internal float TakeF32() => BitConverter.Int32BitsToSingle(unchecked((int)Take(uint.MinValue, uint.MaxValue, "f32")));

        internal double TakeF64() => BitConverter.Int64BitsToDouble(Take(0, fInt128.FromUnsigned(ulong.MaxValue), "f64"));

        internal string TakeText() => Encoding.UTF8.GetString(TakeItems(numbers.Length, from => from.TakeU8()));

        internal T[] TakeItems<T>(long count, Func<Call, T> take)
        {
            var items = count <= numbers.Length - taken ? new T[count] : throw WrongCount();
            for (int index = 0; index < items.Length; index++)
            {
                items[index] = take(this);
            }
            return items;
        }

        internal fLevel TakeLevel() => TakeLevel(TakeU32(), Array.Empty<uint>());

        internal fLevel TakeLevel(long triangles, uint[] tags)
        {
            var vertices = TakeItems(3 * triangles, from => from.TakeVec3());
            var indices = new int[vertices.Length];
            for (int index = 0; index < indices.Length; index++)
            {
                indices[index] = index;
            }
            return new fLevel(vertices, indices, tags);
        }

        internal void EndArguments()
        {
            if (taken < numbers.Length)
            {
                throw WrongCount();
            }
        }

        internal void Give(string text) => answer.Append(answer.Length > 0 ? " " : "").Append(text);

        internal void GiveNone() => Give("none");

        internal void Give(bool value) => Give(value ? "1" : "0");

        internal void Give(int value) => Give((long)value);

        internal void Give(uint value) => Give((long)value);

        internal void Give(long value) => Give(value.ToString(CultureInfo.InvariantCulture));

        internal void Give(ulong value) => Give(value.ToString(CultureInfo.InvariantCulture));

        internal void Give(fInt128 value) => Give(value.ToString());

        internal void Give(float value) => Give(unchecked((uint)BitConverter.SingleToInt32Bits(value)));

        internal void Give(double value) => Give(unchecked((ulong)BitConverter.DoubleToInt64Bits(value)));

        private static ArgumentException WrongCount() => new ArgumentException("wrong number of arguments");

        private long Take(fInt128 min, fInt128 max, string name)
        {
            fInt128 value = TakeI128();
            return value >= min && value <= max ? unchecked((long)value.Low) : throw new ArgumentException($"{value} is out of range for {name}");
        }
    }
}
