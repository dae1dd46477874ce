using System;
using System.Globalization;
using System.Linq;

namespace fMath.Editor
{
    /// <summary>
    /// One box for all components, of any length. With a box for each, normalizing after the first would spoil the rest.
    /// </summary>
    internal sealed class DirectionForm : Form
    {
        public static readonly DirectionForm Flat = new DirectionForm("1, 0", "_x", "_y");
        public static readonly DirectionForm Solid = new DirectionForm("0, 0, 1", "_x", "_y", "_z");

        private readonly string fallback;

        private DirectionForm(string fallback, params string[] fields)
            : base(PathsOf(fields), new[] { "" }, $"{fields.Length} numbers that are not all 0, such as {fallback}") => this.fallback = fallback;

        public override string FaultOf(long[] value) =>
            ToDirection(value).IsValid ? null : value.All(raw => raw == 0) ? "All zeros is no direction." : "The length is not 1.";

        public override void Repair(long[] value)
        {
            if (FaultOf(value) != null && !TryNormalize(value.Select(raw => (double)raw).ToArray(), value))
            {
                TryEditOne(value, 0, fallback);
            }
        }

        protected override string[] ShowOne(long[] value) => new[] { string.Join(", ", value.Select(raw => funit.FromRaw((int)raw))) };

        protected override bool TryEditOne(long[] value, int box, string text)
        {
            string[] parts = text.TrimStart('(').TrimEnd(')').Split(new[] { ',', ' ' }, StringSplitOptions.RemoveEmptyEntries);
            if (parts.Length != value.Length)
            {
                return false;
            }

            // Text copied from another direction keeps its bits, which normalizing again might not.
            long[] exact = parts.Select(part => funit.TryParse(part, out funit component) ? component.RawValue : (long)int.MaxValue).ToArray();
            if (IsAsExactAsOperationsKeepIt(ToDirection(exact)))
            {
                exact.CopyTo(value, 0);
                return true;
            }

            double Read(string part) => double.TryParse(part, NumberStyles.Float, CultureInfo.InvariantCulture, out double number) ? number : double.NaN;
            return TryNormalize(parts.Select(Read).ToArray(), value);
        }

        // `IsValid` lets six digits pass, such as 0.707107, which normalizing makes better.
        private static bool IsAsExactAsOperationsKeepIt(fUnitVector3 direction) =>
            direction.IsValid && Math.Abs(direction.LengthSquaredWide - (1L << 60)) <= 1L << 32;

        private static fUnitVector3 ToDirection(long[] value) =>
            fUnitVector3.FromRawUnchecked((int)value[0], (int)value[1], (int)value.ElementAtOrDefault(2));

        private static bool TryNormalize(double[] vector, long[] value)
        {
            if (!fUnitVector3.TryFromDouble(vector[0], vector[1], vector.ElementAtOrDefault(2), out fUnitVector3 direction))
            {
                return false;
            }

            Array.Copy(new long[] { direction.x.RawValue, direction.y.RawValue, direction.z.RawValue }, value, value.Length);
            return true;
        }
    }
}
