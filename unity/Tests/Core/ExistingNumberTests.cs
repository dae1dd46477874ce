using System;
using NUnit.Framework;

// No `using fMath`: a program for 8izips/fMath has none, and may have types of its own with our newer names.
namespace ExistingProgram
{
    public class NumberTests
    {
        private static ffloat N(int whole) => (ffloat)whole;

        [Test]
        public void NumbersHaveTheirFormats()
        {
            const int bits = ffloat.FractionalBits + funit.FractionalBits, ones = ffloat.RawOne + funit.RawOne;
            Assert.That(new[] { bits, ones }, Is.EqualTo(new[] { 46, (1 << 16) + (1 << 30) }));
            var constants = new[]
            {
                (ffloat.Zero, 0), (ffloat.One, 1), (ffloat.MinusOne, -1), (ffloat.Two, 2), (ffloat.Half, 0.5), (ffloat.Epsilon, 1 / 65536.0),
                (ffloat.Pi, Math.PI), (ffloat.TwoPi, 2 * Math.PI), (ffloat.HalfPi, Math.PI / 2), (ffloat.Deg2Rad, Math.PI / 180),
                (ffloat.Rad2Deg, 180 / Math.PI), (ffloat.MinValue, -32768), (ffloat.MaxValue, 32768 - 1 / 65536.0),
            };
            foreach (var (constant, value) in constants)
            {
                Assert.That(constant.RawValue, Is.EqualTo(Math.Round(value * 65536)));
            }
            var units = new[] { funit.Zero, funit.One, funit.MinusOne, funit.Half, funit.Epsilon };
            Assert.That(Array.ConvertAll(units, unit => unit.ToDouble()), Is.EqualTo(new[] { 0, 1, -1, 0.5, 1.0 / (1 << 30) }));
        }

        [Test]
        public void ArithmeticSaturatesAndTakesWholeNumbersOnEitherSide()
        {
            ffloat a = ffloat.FromFraction(15, 2);
            Assert.That(new[] { a + a, a - 1, 1 - a, 1 + a, a + 1, a * 2, 2 * a, a / 3, a / a, a % N(2), a * a, -a, +a }, Is.EqualTo(
                Array.ConvertAll(new[] { 60, 26, -26, 34, 34, 60, 60, 10, 4, 6, 225, -30, 30 }, quarters => ffloat.FromRaw(quarters << 14))));
            Assert.That(a < 8 && a > 7 && a <= 8 && a >= 7 && 7 < a && 8 > a && 7 <= a && 8 >= a && N(7) <= 7 && 7 >= N(7) && !(N(7) < 7) && !(7 > N(7)));
            Assert.That(ffloat.MaxValue < 40000 && -40000 < ffloat.MinValue && ffloat.MaxValue + a == ffloat.MaxValue && N(-30000) + 40000 == N(10000));
            Assert.That(ffloat.FromFraction(3L << 40, 2L << 40), Is.EqualTo(ffloat.One + ffloat.Half));
            Assert.That(ffloat.MulDiv(N(30000), N(30000), N(30000)), Is.EqualTo(ffloat.FromInt(30000)));
        }

        [Test]
        public void NumbersRoundAndInterpolate()
        {
            ffloat a = ffloat.FromFraction(-11, 4);
            Func<ffloat, ffloat>[] functions = { ffloat.Abs, ffloat.Floor, ffloat.Ceiling, ffloat.Round, ffloat.Truncate, ffloat.Clamp01, ffloat.Sqrt };
            Assert.That(Array.ConvertAll(functions, function => function(a).ToDouble()), Is.EqualTo(new[] { 2.75, -3, -2, -3, -2, 0, 0 }));
            Assert.That(new[] { a.FloorToInt(), a.CeilToInt(), a.RoundToInt(), ffloat.Sign(a), ffloat.Sign(default), ffloat.Sign(-a) }, Is.EqualTo(new[] { -3, -2, -3, -1, 0, 1 }));
            Assert.That(a.ToFloat() == -2.75f && a.ToString() == "-2.75" && ffloat.Clamp01(N(2)) == ffloat.One);
            Assert.That(ffloat.Min(a, N(1)) == a && ffloat.Max(a, N(1)) == N(1) && ffloat.Clamp(a, N(-1), N(1)) == N(-1));
            Assert.That(ffloat.Lerp(N(1), N(3), N(2)) == N(3) && ffloat.LerpUnclamped(N(1), N(3), N(2)) == N(5));
            Assert.That(ffloat.Approximately(N(1), N(2), N(1)) && !ffloat.Approximately(N(1), N(2), ffloat.Half));
            Assert.That(ffloat.TrySqrt(N(9), out var root) && root == N(3) && !ffloat.TrySqrt(a, out _) && ffloat.SqrtWide(1_000_000UL << 32) == N(1000));
        }

        [Test]
        public void UnitsConvertAndClamp()
        {
            funit quarter = funit.FromFraction(1, 4), beyond = funit.One + funit.Half;
            Assert.That(funit.Half * funit.Half == quarter && funit.Half - quarter == quarter && funit.Abs(-quarter) == quarter);
            Assert.That(quarter * N(8) == N(2) && N(8) * quarter == N(2) && funit.FromFfloat(ffloat.Half).ToFfloat() == ffloat.Half);
            Assert.That(funit.Min(quarter, beyond) == quarter && funit.Max(quarter, beyond) == beyond && funit.FromFraction(1L << 40, 4L << 40) == quarter);
            Assert.That(funit.MinusOne.IsInUnitRange && !beyond.IsInUnitRange && !(-beyond).IsInUnitRange && funit.ClampUnit(-beyond) == funit.MinusOne);
            Assert.That(funit.Approximately(funit.FromRaw(5), funit.FromRaw(8), 3) && !funit.Approximately(funit.FromRaw(5), funit.FromRaw(8), 2));
        }

        [Test]
        public void TryFormsAreFalseWhereTheResultSaturatesAndStillGiveIt()
        {
            Assert.That(ffloat.TryDivide(N(6), N(3), out var quotient) && quotient == N(2));
            Assert.That(!ffloat.TryDivide(N(-30000), ffloat.Half, out quotient) && quotient == ffloat.MinValue && !ffloat.TryDivide(N(1), N(0), out _));
            Assert.That(fTrig.TryTan(fAngle.FromDegrees(45), out var tangent) && tangent == ffloat.One);
            Assert.That(!fTrig.TryTan(fAngle.QuarterTurn - fAngleDelta.FromRaw(1), out tangent) && tangent == ffloat.MaxValue);
        }

        [Test]
        public void ANegativeStepMovesAway()
        {
            Assert.That(ffloat.MoveTowards(N(5), N(9), N(-1)), Is.EqualTo(N(4)));
            Assert.That(fVector2.MoveTowards(fVector2.zero, fVector2.up, N(-2)), Is.EqualTo(fVector2.FromInt(0, -2)));
            Assert.That(fVector3.MoveTowards(fVector3.zero, fVector3.up, N(-2)), Is.EqualTo(fVector3.FromInt(0, -2, 0)));
        }

        [Test]
        public void HeadersCompareEveryVersion()
        {
            const int current = fMathFormatVersion.Current;
            Assert.That(current == fMathFormatVersion.V2 && fMathFormatVersion.IsCompatible(2) && !fMathFormatVersion.IsCompatible(fMathFormatVersion.V1));
            Assert.That(fMathFormatVersion.CurrentDescription.Contains("Q16.16"));
            var ours = new fDeterministicSessionHeader(3, 17, 99UL);
            Assert.That(ours.ProtocolVersion == 3 && ours.MathFormatVersion == 2 && ours.GameSimulationVersion == 17 && ours.ContentHash == 99);
            Assert.That(ours.IsCompatibleWith(new fDeterministicSessionHeader(3, 2, 17, 99)));
            foreach (var (protocol, format, simulation, hash) in new[] { (4, 2, 17, 99UL), (3, 1, 17, 99UL), (3, 2, 18, 99UL), (3, 2, 17, 98UL) })
            {
                Assert.That(!ours.IsCompatibleWith(new fDeterministicSessionHeader(protocol, format, simulation, hash)));
            }
        }
    }

    public class AngleTests
    {
        private static fAngle A(int degrees) => fAngle.FromDegrees(degrees);

        private static fAngleDelta D(int degrees) => fAngleDelta.FromDegrees(degrees);

        private static void AssertDegrees(fAngleDelta[] turns, params double[] degrees) =>
            Assert.That(Array.ConvertAll(turns, turn => turn.ToDegreesDouble()), Is.EqualTo(degrees).Within(1e-6));

        private static void AssertDegrees(fAngle[] angles, params double[] degrees) =>
            Assert.That(Array.ConvertAll(angles, angle => angle.ToDegreesDouble()), Is.EqualTo(degrees).Within(1e-6));

        [Test]
        public void SignedTurnsWrap()
        {
            AssertDegrees(new[] { D(350), D(100) + D(100), D(-100) - D(100), -fAngleDelta.HalfTurn, D(100) * 2, D(100) * ffloat.Two }, -10, -160, 160, -180, -160, -160);
            AssertDegrees(new[] { fAngleDelta.FromDegreesFraction(701, 2), fAngleDelta.FromTurnsFraction(3, 4), fAngleDelta.FromTurnsFraction(3L, 4L), D(-50).Half }, -9.5, -90, -90, -25);
            AssertDegrees(new[] { fAngleDelta.Zero, fAngleDelta.QuarterTurn, fAngleDelta.MinusQuarterTurn, fAngleDelta.ClampMagnitude(D(-50), D(-20)) }, 0, 90, -90, -20);
            Assert.That(fAngleDelta.HalfTurn.AbsRaw == 1u << 31 && fAngleDelta.FromRaw(-5).AbsRaw == 5 && D(-90).ToAngle() == fAngle.ThreeQuarterTurn && D(-1) < D(1));
        }

        [Test]
        public void TheDifferenceOfTwoAnglesIsSigned()
        {
            AssertDegrees(new[] { A(10) - A(350), A(350) - A(10), A(350).SignedDeltaTo(A(10)), A(270).ToDelta() }, 20, -20, 20, -90);
            AssertDegrees(new[] { A(350) + A(20), A(350).Add(A(20)), A(10).Sub(A(20)), A(10) + D(-20), A(10) - D(20), -A(10), A(200) * ffloat.Two }, 10, 10, 350, 350, 350, 350, 40);
            AssertDegrees(new[] { A(300).Half, fAngle.FromDegreesFraction(-45, 2), fAngle.FromTurnsFraction(5, 4), fAngle.FromTurnsFraction(1L << 40, 1L << 41) }, 150, 337.5, 90, 180);
            Assert.That(fAngle.HalfTurn.RawValue == 1u << 31 && fAngle.FromRaw(0) == fAngle.Zero);
        }

        [Test]
        public void AStepOrAToleranceCountsByItsSize()
        {
            AssertDegrees(new[] { fAngle.MoveTowards(A(350), A(40), D(-20)), fAngle.MoveTowards(A(350), A(40), D(90)) }, 10, 40);
            Assert.That(fAngle.Approximately(A(359), A(1), D(-3)) && !fAngle.Approximately(A(359), A(1), D(1)));
        }

        [Test]
        public void TrigonometryHasItsTypes()
        {
            fTrig.SinCos(A(90), out funit sin, out funit cos);
            Assert.That(sin == funit.One && cos == funit.Zero && fTrig.Sin(D(-90)) == funit.MinusOne && fTrig.Cos(D(0)) == funit.One);
            Assert.That(fTrig.Sin(A(270)) == funit.MinusOne && fTrig.Cos(A(180)) == funit.MinusOne && fTrig.Tan(A(135)) == ffloat.MinusOne);
            AssertDegrees(new[] { fTrig.Atan2(ffloat.One, ffloat.MinusOne), fTrig.Atan2(funit.MinusOne, funit.Zero), fTrig.Atan2Wide(long.MinValue, long.MinValue), fTrig.Acos(funit.Half) }, 135, 270, 225, 60);
            AssertDegrees(new[] { fTrig.Asin(-funit.Half), fTrig.Atan(ffloat.MinusOne) }, -30, -45);
        }
    }
}
