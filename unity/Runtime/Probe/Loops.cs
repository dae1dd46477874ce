using System;
using System.Collections.Generic;

namespace fMath.Diagnostics
{
    /// <summary>The operations that <c>fmath benchmark</c> times, on random inputs of the same ranges.</summary>
    internal static class Loops
    {
        /// <summary>With a few thousand inputs, the branch predictor learns them.</summary>
        private const int Count = 65_536;

        private delegate T Draw<T>(ref fRandom random);

        /// <summary>Each is a loop of its own, so that the operation is inlined as it is in a game.</summary>
        internal static IEnumerable<Loop> OfOperations()
        {
            ffloat[] xs = Within(1, 500), ys = Within(2, 500), exponents = Within(3, 10);
            ffloat[] factors = Array.ConvertAll(Within(4, 8), factor => ffloat.FromRaw(factor.RawValue | 1));
            ffloat[] distances = Drawn(5, (ref fRandom random) => random.Range(ffloat.Epsilon, ffloat.FromInt(500)));
            yield return Of<ffloat>("fixed.mul", to => { for (int i = 0; i < to.Length; i++) { to[i] = xs[i] * factors[i]; } });
            yield return Of<ffloat>("fixed.div", to => { for (int i = 0; i < to.Length; i++) { to[i] = xs[i] / factors[i]; } });
            yield return Of<ffloat>("fixed.sqrt", to => { for (int i = 0; i < to.Length; i++) { to[i] = ffloat.Sqrt(distances[i]); } });

            fAngle[] angles = Drawn(6, (ref fRandom random) => random.Angle());
            funit[] cosines = Drawn(7, (ref fRandom random) => funit.FromRaw(unchecked((int)random.NextUInt()) >> 1));
            yield return Of<funit>("trig.sin", to => { for (int i = 0; i < to.Length; i++) { to[i] = fTrig.Sin(angles[i]); } });
            yield return Of<(funit Sin, funit Cos)>("trig.sin_cos", to => { for (int i = 0; i < to.Length; i++) { fTrig.SinCos(angles[i], out to[i].Sin, out to[i].Cos); } });
            yield return Of<fAngle>("trig.atan2", to => { for (int i = 0; i < to.Length; i++) { to[i] = fTrig.Atan2(ys[i], xs[i]); } });
            yield return Of<ffloat>("fixed.exp", to => { for (int i = 0; i < to.Length; i++) { to[i] = ffloat.Exp(exponents[i]); } });
            yield return Of<ffloat>("fixed.ln", to => { for (int i = 0; i < to.Length; i++) { to[i] = ffloat.Ln(distances[i]); } });
            yield return Of<fAngle>("trig.acos", to => { for (int i = 0; i < to.Length; i++) { to[i] = fTrig.Acos(cosines[i]); } });

            fVector3[] points = Drawn(8, (ref fRandom random) => new fVector3(Within(ref random, 500), Within(ref random, 500), Within(ref random, 500)));
            yield return Of<ffloat>("vec3.length", to => { for (int i = 0; i < to.Length; i++) { to[i] = points[i].magnitude; } });
            yield return Of<fUnitVector3>("vec3.normalize", to => { for (int i = 0; i < to.Length; i++) { to[i] = fVector3.Normalize(points[i]); } });

            fQuaternion[] starts = Drawn<fQuaternion>(9, Rotation), ends = Drawn<fQuaternion>(10, Rotation);
            ffloat[] shares = Drawn(11, (ref fRandom random) => random.Range(ffloat.Zero, ffloat.One));
            yield return Of<fQuaternion>("quat.mul", to => { for (int i = 0; i < to.Length; i++) { to[i] = starts[i] * ends[i]; } });
            yield return Of<fVector3>("quat.rotate", to => { for (int i = 0; i < to.Length; i++) { to[i] = starts[i] * points[i]; } });
            yield return Of<fQuaternion>("quat.slerp", to => { for (int i = 0; i < to.Length; i++) { to[i] = fQuaternion.Slerp(starts[i], ends[i], shares[i]); } });
        }

        private static Loop Of<T>(string name, Action<T[]> fill)
        {
            var results = new T[Count];
            return new Loop(name, Count, () => fill(results));
        }

        private static ffloat Within(ref fRandom random, int limit) => random.Range(ffloat.FromInt(-limit), ffloat.FromInt(limit));

        private static ffloat[] Within(ulong seed, int limit) => Drawn(seed, (ref fRandom random) => Within(ref random, limit));

        private static fQuaternion Rotation(ref fRandom random) => fQuaternion.AngleAxis(random.Angle(), random.Direction3());

        private static T[] Drawn<T>(ulong seed, Draw<T> draw)
        {
            var random = new fRandom(seed);
            var values = new T[Count];
            for (int index = 0; index < Count; index++)
            {
                values[index] = draw(ref random);
            }

            return values;
        }
    }
}
