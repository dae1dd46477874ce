using System;
using System.Globalization;
using System.Linq;
using fMath.Editor;
using NUnit.Framework;

namespace fMath.Tests
{
    public class FormTests
    {
        private const long One = 1 << 30;

        [TestCase("Fixed", " 6.5 ", 425984L, "6.5")]
        [TestCase("Fixed", "0.1", 6554L, "0.1")]
        [TestCase("Fixed", "-32768", -2147483648L, "-32768")]
        [TestCase("Unit", "-0.5", -One / 2, "-0.5")]
        [TestCase("Angle", "270", 3 * One, "270°")]
        [TestCase("Angle", "-90°", 3 * One, "270°")]
        [TestCase("Angle", "0.0625turn", One / 4, "22.5°")]
        [TestCase("AngleDelta", "-22.5", -One / 4, "-22.5°")]
        [TestCase("TurnRate", "720", 720L * 65536, "720°/s")]
        public void TextBecomesRawAndBack(string type, string text, long raw, string shown)
        {
            long[][] values = { new long[] { 1 } };
            Assert.That(FormOf(type).TryEdit(values, 0, text));
            Assert.That(values[0][0], Is.EqualTo(raw));
            Assert.That(FormOf(type).Show(values), Is.EqualTo(new[] { shown }));
        }

        [TestCase("Fixed")]
        [TestCase("Unit")]
        [TestCase("Angle")]
        [TestCase("AngleDelta")]
        [TestCase("TurnRate")]
        public void EveryNumberSurvivesItsText(string type)
        {
            var random = new Random(1);
            int[] edges = { 0, 1, -1, int.MinValue, int.MaxValue };
            foreach (int bits in edges.Concat(Enumerable.Range(0, 500).Select(_ => random.Next(int.MinValue, int.MaxValue) >> random.Next(24))))
            {
                AssertCopies(FormOf(type), type == "Angle" ? unchecked((uint)bits) : (long)bits);
            }
        }

        [Test]
        public void EveryDirectionSurvivesItsText()
        {
            for (int degrees = 0; degrees < 360; degrees += 7)
            {
                fUnitVector2 flat = fUnitVector2.FromAngle(fAngle.FromDegrees(degrees));
                fUnitVector3 solid = fQuaternion.Euler(fAngle.FromDegrees(degrees), fAngle.FromDegrees(3 * degrees), fAngle.Zero) * fUnitVector3.forward;
                AssertCopies(DirectionForm.Flat, flat.x.RawValue, flat.y.RawValue);
                AssertCopies(DirectionForm.Solid, solid.x.RawValue, solid.y.RawValue, solid.z.RawValue);
            }
        }

        [TestCase("Fixed", "")]
        [TestCase("Fixed", "1,5")]
        [TestCase("Fixed", "32768")]
        [TestCase("Vector3", "NaN")]
        [TestCase("Unit", "2")]
        [TestCase("Angle", "north")]
        [TestCase("AngleDelta", "180")]
        [TestCase("TurnRate", "90deg")]
        [TestCase("UnitVector2", "0, 0")]
        [TestCase("UnitVector2", "1, 2, 3")]
        [TestCase("UnitVector3", "1, up, 0")]
        [TestCase("UnitVector3", "1, Infinity, 0")]
        [TestCase("Quaternion", "—")]
        public void BadTextKeepsTheValue(string type, string text)
        {
            Form form = FormOf(type);
            long[][] values = { form.Paths.Select(_ => 12345L).ToArray() };
            Assert.That(form.TryEdit(values, 0, text), Is.False);
            Assert.That(values[0], Is.All.EqualTo(12345L));
        }

        [TestCase("3, -4", 0.6, -0.8)]
        [TestCase("(300000 400000)", 0.6, 0.8)]
        [TestCase("0.707107, 0.707107", 0.70710678118655, 0.70710678118655)]
        public void ADirectionIsNormalized(string text, double x, double y)
        {
            long[][] values = { new long[2] };
            Assert.That(DirectionForm.Flat.TryEdit(values, 0, text));
            Assert.That(values[0].Select(raw => (double)raw).ToArray(), Is.EqualTo(new[] { x * One, y * One }).Within(1));
        }

        [Test]
        public void SeveralObjectsKeepWhatWasNotEdited()
        {
            long[][] values = { new long[] { 1, 65536, 3 }, new long[] { 4, 65536, 6 } };
            Assert.That(NumberForm.Vector3.Show(values), Is.EqualTo(new[] { null, "1", null }));
            Assert.That(NumberForm.Vector3.TryEdit(values, 2, "2"));
            Assert.That(values, Is.EqualTo(new[] { new long[] { 1, 65536, 131072 }, new long[] { 4, 65536, 131072 } }));

            long[][] rotations = { Euler(10, 20, 30), Euler(-40, 20, 60) };
            var form = new RotationForm();
            Assert.That(form.Show(rotations), Is.EqualTo(new[] { null, "20°", null }));
            Assert.That(form.TryEdit(rotations, 1, "90"));
            Assert.That(rotations, Is.EqualTo(new[] { Euler(10, 90, 30), Euler(-40, 90, 60) }));
        }

        [TestCase(100, 20, 0)]
        [TestCase(90, 30, 45)]
        public void AnglesTypedInTurnGiveThatRotation(int x, int y, int z)
        {
            long[][] values = { new long[4] };
            var form = new RotationForm();
            Assert.That(form.TryEdit(values, 0, $"{x}") && form.TryEdit(values, 1, $"{y}") && form.TryEdit(values, 2, $"{z}"));
            Assert.That(values[0], Is.EqualTo(Euler(x, y, z)));
        }

        [Test]
        public void ARotationThatIsShownRoundedKeepsItsBits()
        {
            long[][] values = { Euler(10, 20, 30) };
            values[0][0]++;
            long[] before = values[0].ToArray();
            var form = new RotationForm();
            Assert.That(form.TryEdit(values, 1, form.Show(values)[1]));
            form.Repair(values[0]);
            Assert.That(values[0], Is.EqualTo(before));
        }

        [TestCase("UnitVector2", new[] { 0L, 0 }, new[] { One, 0 })]
        [TestCase("UnitVector3", new[] { 0L, 0, 0 }, new[] { 0, 0, One })]
        [TestCase("UnitVector3", new[] { 0L, -5, 0 }, new[] { 0, -One, 0 })]
        [TestCase("Quaternion", new[] { 0L, 0, 0, 0 }, new[] { 0, 0, 0, One })]
        [TestCase("Quaternion", new[] { 0L, -2 * One, 0, 0 }, new[] { 0, -One, 0, 0 })]
        public void AValueThatIsNotValidIsFlaggedUntilRepaired(string type, long[] given, long[] repaired)
        {
            Form form = FormOf(type);
            long[] value = given.ToArray();
            fMathValidation.ResetCounts();
            form.Show(new[] { value });
            Assert.That(form.FaultOf(value), Is.Not.Null);
            Assert.That(value, Is.EqualTo(given));
            Assert.That(fMathValidation.TotalCount, Is.EqualTo(0));
            form.Repair(value);
            Assert.That(value, Is.EqualTo(repaired));
            Assert.That(form.FaultOf(value), Is.Null);
        }

        [Test]
        public void TextIsTheSameWhereACommaIsTheDecimalMark()
        {
            CultureInfo before = CultureInfo.CurrentCulture;
            CultureInfo.CurrentCulture = new CultureInfo("") { NumberFormat = { NumberDecimalSeparator = ",", NumberGroupSeparator = "." } };
            try
            {
                long[][] rotation = { new long[4] }, direction = { new long[2] };
                Assert.That(new RotationForm().TryEdit(rotation, 0, "22.5") && DirectionForm.Flat.TryEdit(direction, 0, "1.5, 2"));
                Assert.That(new RotationForm().Show(rotation), Is.EqualTo(new[] { "22.5°", "0°", "0°" }));
                Assert.That(DirectionForm.Flat.Show(direction), Is.EqualTo(new[] { "0.6, 0.8" }));
            }
            finally
            {
                CultureInfo.CurrentCulture = before;
            }
        }

        internal static Form FormOf(string type) =>
            ((FormDrawer)Activator.CreateInstance(typeof(Form).Assembly.GetType($"fMath.Editor.{type}Drawer", true))).Form;

        private static void AssertCopies(Form form, params long[] value)
        {
            long[][] copy = { new long[value.Length] };
            Assert.That(form.TryEdit(copy, 0, form.Show(new[] { value })[0]));
            Assert.That(copy[0], Is.EqualTo(value));
        }

        private static long[] Euler(int x, int y, int z)
        {
            fQuaternion rotation = fQuaternion.Euler(fAngle.FromDegrees(x), fAngle.FromDegrees(y), fAngle.FromDegrees(z));
            return new long[] { rotation.x.RawValue, rotation.y.RawValue, rotation.z.RawValue, rotation.w.RawValue };
        }
    }
}
