using System;
using System.Linq;

namespace fMath.Editor
{
    /// <summary>A box for each integer, whose text is the shortest that reads back as the same bits.</summary>
    internal sealed class NumberForm : Form
    {
        private const string FixedHint = "a number from -32768 to just under 32768, such as 6.5";

        public static readonly NumberForm Fixed = new NumberForm(ShowFixed, ReadFixed, FixedHint);
        public static readonly NumberForm Vector2 = new NumberForm(ShowFixed, ReadFixed, FixedHint, "x", "y");
        public static readonly NumberForm Vector3 = new NumberForm(ShowFixed, ReadFixed, FixedHint, "x", "y", "z");

        public static readonly NumberForm Unit = new NumberForm(
            raw => funit.FromRaw((int)raw).ToString(),
            text => funit.TryParse(text, out funit value) ? value.RawValue : (long?)null,
            "a number from -2 to just under 2, such as 0.5");

        public static readonly NumberForm Angle = new NumberForm(
            raw => WithDegreeSign(fAngle.FromRaw((uint)raw)),
            text => ReadAngle(text)?.RawValue,
            "degrees, such as 22.5, or an angle with its unit, such as 0.39 rad");

        public static readonly NumberForm AngleDelta = new NumberForm(
            raw => WithDegreeSign(fAngleDelta.FromRaw((int)raw)),
            text => fAngleDelta.TryParse(text, out fAngleDelta value) || fAngleDelta.TryParse(text + "deg", out value) ? value.RawValue : (long?)null,
            "degrees from -180 to just under 180, such as -22.5");

        public static readonly NumberForm TurnRate = new NumberForm(
            raw => WithDegreeSign(fTurnRate.FromRaw((int)raw)),
            text => fTurnRate.TryParse(text, out fTurnRate value) || fTurnRate.TryParse(text + "deg/s", out value) ? value.RawValue : (long?)null,
            "degrees a second from -32768 to just under 32768, such as 720");

        private readonly Func<long, string> show;
        private readonly Func<string, long?> read;

        private NumberForm(Func<long, string> show, Func<string, long?> read, string hint)
            : base(new[] { "_raw" }, new[] { "" }, hint) => (this.show, this.read) = (show, read);

        private NumberForm(Func<long, string> show, Func<string, long?> read, string hint, params string[] fields)
            : base(PathsOf(fields), fields.Select(field => field.ToUpperInvariant()).ToArray(), hint) => (this.show, this.read) = (show, read);

        /// <summary>An angle with its unit, or else in degrees.</summary>
        public static fAngle? ReadAngle(string text) =>
            fAngle.TryParse(text, out fAngle value) || fAngle.TryParse(text + "deg", out value) ? value : (fAngle?)null;

        protected override string[] ShowOne(long[] value) => value.Select(show).ToArray();

        protected override bool TryEditOne(long[] value, int box, string text)
        {
            long? raw = read(text);
            value[box] = raw ?? value[box];
            return raw.HasValue;
        }

        private static string ShowFixed(long raw) => ffloat.FromRaw((int)raw).ToString();

        private static long? ReadFixed(string text) => ffloat.TryParse(text, out ffloat value) ? value.RawValue : (long?)null;

        private static string WithDegreeSign(object angle) => angle.ToString().Replace("deg", "°");
    }
}
