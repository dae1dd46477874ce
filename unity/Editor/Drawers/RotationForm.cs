using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace fMath.Editor
{
    /// <summary>Euler angles in degrees, in the order of Unity's own.</summary>
    internal sealed class RotationForm : Form
    {
        // A rotation has several sets of angles. Showing the ones typed keeps the other boxes still during an edit.
        private readonly Dictionary<fQuaternion, string[]> typed = new Dictionary<fQuaternion, string[]>();

        public RotationForm()
            : base(PathsOf("_x", "_y", "_z", "_w"), new[] { "X", "Y", "Z" }, NumberForm.Angle.Hint)
        {
        }

        public override string FaultOf(long[] value) =>
            ToRotation(value).IsNormalized ? null : value.All(raw => raw == 0) ? "All zeros is no rotation." : "The length is not 1.";

        public override void Repair(long[] value)
        {
            if (FaultOf(value) != null)
            {
                Store(Normalized(value) ?? fQuaternion.identity, value);
            }
        }

        protected override string[] ShowOne(long[] value)
        {
            if (typed.TryGetValue(ToRotation(value), out string[] texts))
            {
                return texts;
            }

            if (!(Normalized(value) is fQuaternion rotation))
            {
                return new[] { "", "", "" };
            }

            fQuaternion.ToEuler(rotation, out fAngle x, out fAngle y, out fAngle z);
            return new[] { x, y, z }.Select(Rounded).ToArray();
        }

        protected override bool TryEditOne(long[] value, int box, string text)
        {
            if (!(NumberForm.ReadAngle(text) is fAngle angle))
            {
                return false;
            }

            string[] texts = ShowOne(value).Select(shown => shown == "" ? "0°" : shown).ToArray();
            texts[box] = angle.ToDelta().ToString().Replace("deg", "°");
            fAngle[] angles = texts.Select(each => fAngle.Parse(each)).ToArray();
            fQuaternion rotation = fQuaternion.Euler(angles[0], angles[1], angles[2]);
            typed[rotation] = texts;
            Store(rotation, value);
            return true;
        }

        // `ToEuler` is a few raw units off, so its last digits would turn 30 into 30.0000002.
        private static string Rounded(fAngle angle) =>
            ((decimal)Math.Round(angle.ToDelta().ToDegreesDouble(), 4)).ToString("0.####", CultureInfo.InvariantCulture) + "°";

        private static fQuaternion ToRotation(long[] value) => fQuaternion.FromRawUnchecked((int)value[0], (int)value[1], (int)value[2], (int)value[3]);

        // Zero is tested first, since validation would count it at every repaint.
        private static fQuaternion? Normalized(long[] value) =>
            value.Any(raw => raw != 0) && fQuaternion.TryFromRaw((int)value[0], (int)value[1], (int)value[2], (int)value[3], out fQuaternion rotation)
                ? rotation
                : (fQuaternion?)null;

        private static void Store(fQuaternion rotation, long[] value) =>
            new long[] { rotation.x.RawValue, rotation.y.RawValue, rotation.z.RawValue, rotation.w.RawValue }.CopyTo(value, 0);
    }
}
