using System;
using System.Diagnostics;
using System.Linq;
using fMath.Diagnostics;

namespace fMath.RecordBench
{
    /// <summary>The games, the arguments and the output of <c>fmath-cli/benches/record.rs</c>.</summary>
    internal static class Program
    {
        private static void Main(string[] args)
        {
            int[] sizes = args.Skip(1).Select(int.Parse).ToArray();
            if (args[0] == "flat")
            {
                Time(sizes, id => new Flat(id), unit => unit
                    .Field("position", each => each.position)
                    .Field("velocity", each => each.velocity)
                    .Field("facing", each => each.facing)
                    .Field("health", each => each.health)
                    .Field("cooldown", each => each.cooldown)
                    .Field("alive", each => each.alive));
            }
            else
            {
                Time(sizes, id => new Nested(id), unit => unit
                    .Field("position", each => each.position)
                    .Group("stats", each => each.stats, stats => stats.Field("level", each => each.Level).Field("luck", each => each.Luck))
                    .Optional("target", each => each.target)
                    .List("ammo", each => each.ammo));
            }
        }

        private static void Time<T>(int[] sizes, Func<int, T> entity, Action<fFields<T>> describe)
        {
            (int passes, int records) = (sizes[1], sizes[2]);
            T[] game = Enumerable.Range(0, sizes[0]).Select(entity).ToArray();
            ushort[] inputs = Enumerable.Repeat((ushort)5, 8).ToArray();
            var description = new fDescription<T[]>();
            description.One("world").Field("round", _ => 1u);
            describe(description.Kind("units", units => units));
            var recorder = new fRecorder<T[]>("bench", new fSessionHeader(1, 60), description, game, keepStates: 120);
            double best = double.PositiveInfinity;
            for (int pass = 0; pass < passes; pass++)
            {
                long start = Stopwatch.GetTimestamp();
                for (int record = 1; record <= records; record++)
                {
                    recorder.Record(pass * records + record, inputs, game);
                }

                best = Math.Min(best, (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency / records);
            }

            Console.WriteLine(FormattableString.Invariant($"{best} {recorder.HashOf(game):x16}"));
        }

        private static int Raw(int id, int place) => unchecked((16 * id + place) * (int)0x9e3779b1) >> 6;

        private static fVector3 Vector(int id, int place) => fVector3.FromRaw(Raw(id, place), Raw(id, place + 1), Raw(id, place + 2));

        private sealed class Flat
        {
            internal readonly fVector3 position, velocity;
            internal readonly fQuaternion facing = fQuaternion.identity;
            internal readonly ffloat health;
            internal readonly uint cooldown;
            internal readonly bool alive;

            internal Flat(int id) =>
                (position, velocity, health, cooldown, alive) = (Vector(id, 0), Vector(id, 3), ffloat.FromRaw(Raw(id, 6)), (uint)id % 40, id % 5 != 0);
        }

        private sealed class Nested
        {
            internal readonly fVector3 position;
            internal readonly (int Level, ffloat Luck) stats;
            internal readonly uint? target;
            internal readonly uint[] ammo;

            internal Nested(int id)
            {
                (position, stats) = (Vector(id, 0), (Raw(id, 3), ffloat.FromRaw(Raw(id, 4))));
                target = id % 3 != 0 ? (uint)id / 2 : (uint?)null;
                ammo = Enumerable.Range(0, id % 4).Select(index => (uint)index).ToArray();
            }
        }
    }
}
