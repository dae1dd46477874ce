using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using fMath.Diagnostics;
using NUnit.Framework;
using static fMath.Tests.Traces;

namespace fMath.Tests
{
    public class RecorderTests
    {
        private sealed class Harbour
        {
            public fAngle wind = fAngle.ThreeQuarterTurn;
            public readonly List<(int Id, fVector2 Position, bool Docked)> ships = new List<(int, fVector2, bool)>();
        }

        private sealed class FailingOnce : MemoryStream
        {
            private bool hasFailed;

            public override void Write(byte[] buffer, int offset, int count)
            {
                if (!hasFailed)
                {
                    hasFailed = true;
                    throw new IOException("The disk is full.");
                }

                base.Write(buffer, offset, count);
            }
        }

        private static string TextOf(MemoryStream stream) => Encoding.UTF8.GetString(stream.ToArray());

        [Test]
        public void ItWritesTheTraceThatTheFormatSpecifies()
        {
            var description = new fDescription<Harbour>();
            description.One("world").Field("wind", game => game.wind);
            description.Kind("ship", game => game.ships, id: ship => ship.Id)
                .Field("position", ship => ship.Position)
                .Field("docked", ship => ship.Docked);
            var harbour = new Harbour { ships = { (4, fVector2.FromRaw(98304, -65536), true) } };
            var recorder = new fRecorder<Harbour>("Zoë's laptop", Session, description, harbour);

            harbour.ships[0] = (9, fVector2.zero, true);
            harbour.ships.Add((4, fVector2.FromInt(2, -1), false));
            ulong hash = recorder.Record(1, new[] { 1, -3 }, harbour);

            Assert.That(hash, Is.EqualTo(0x30f8ac96ae3bd37eUL));
            Assert.That(recorder.HashOf(harbour), Is.EqualTo(hash));
            Assert.That(Lines(recorder.Text(1).Replace('"', '`')), Is.EqualTo(new[]
            {
                "{`format`:`fmath-trace`,`version`:1,`device`:`Zoë's laptop`," +
                "`session`:{`format_version`:2,`math_fingerprint`:168095216,`build_id`:7,`tick_rate`:30}," +
                "`kinds`:[{`name`:`world`,`fields`:[{`name`:`wind`,`type`:`angle`}]}," +
                "{`name`:`ship`,`fields`:[{`name`:`position`,`type`:`vec2`},{`name`:`docked`,`type`:`bool`}]}]}",
                "{`tick`:0,`inputs`:[],`hash`:`edf84554605fdbcf`,`state`:[[`world`,0,[3221225472]],[`ship`,4,[98304,-65536,1]]]}",
                "{`tick`:1,`inputs`:[1,-3],`hash`:`30f8ac96ae3bd37e`,`state`:[[`world`,0,[3221225472]],[`ship`,4,[131072,-65536,0]],[`ship`,9,[0,0,1]]]}",
            }));
        }

        [Test]
        public void TheHeaderHasTheGameTheSeedTheStartAndWhatIsSkipped()
        {
            var description = new fDescription<int>();
            description.One("world").Field("count", count => count).Skip("shake");
            var recorder = new fRecorder<int>("a \"b\"\n", Session, description, 0, startTick: 500, game: "kart", seed: uint.MaxValue);
            string text = recorder.Text(500).Replace('"', '`');
            StringAssert.Contains(@"`version`:2,`device`:`a \`b\`\n`,`game`:`kart`,`seed`:4294967295,`start_tick`:500,", text);
            StringAssert.Contains("`undescribed`:[`world.shake`]}\n{`tick`:500,", text);
        }

        [Test]
        public void AnInputIsAValueOrHasFields()
        {
            fRecorder<int> recorder = Counter();
            recorder.Record(1, new ushort[] { 5, 65535 }, 0);
            recorder.Record(2, new[] { fVector2.FromRaw(-1, 2) }.AsSpan(), 0);
            recorder.Record(3, new[] { uint.MaxValue }, 0);
            var fields = new fFields<(fAngle Aim, short[] Orders)>().Field("aim", input => input.Aim).List("orders", input => input.Orders);
            recorder.RecordWith(4, new[] { (fAngle.HalfTurn, new short[] { -7, 8 }), (fAngle.Zero, new short[0]) }, fields, 0);
            recorder.Record(5, new int[0], 0);
            recorder.Record(6, 0);
            recorder.Record(7, new[] { BitConverter.Int32BitsToSingle(-1) }, 0);
            Assert.That(
                All(recorder.Text(7), "\"inputs\":(.*),\"hash"),
                Is.EqualTo(new[] { "[]", "[5,65535]", "[[-1,2]]", "[4294967295]", "[[2147483648,2,-7,8],[0,0]]", "[]", "[]", $"[{0x7fc00000}]" }));
        }

        [Test]
        public void APredictionNeverReachesTheTrace()
        {
            fRecorder<int> recorder = Counter().Count(1, 4).Count(5, 12, error: 1).Count(5, 8);
            Assert.That(recorder.Text(100), Is.EqualTo(Counter().Count(1, 8).Text(8)));
            Assert.That(Ticks(recorder.Text(2)), Is.EqualTo(new long[] { 0, 1, 2 }));
            Assert.That(recorder.TryGetHash(8, out ulong hash) && hash == recorder.HashOf(8));
            Assert.That(recorder.TryGetHash(9, out _), Is.False);
        }

        [Test]
        public void AWindowKeepsEveryHashAndTheNewestStates()
        {
            string text = Counter(keepStates: 3).Count(1, 3000).Text(3000);
            Assert.That(Ticks(text), Is.EqualTo(Enumerable.Range(0, 3001).ToArray()));
            Assert.That(All(text, "0,\\[(\\d+)"), Is.EqualTo(new[] { "2998", "2999", "3000" }));
        }

        [Test]
        public void ALateJoinerKeepsItsInitialStateOnlyWithAStartTick()
        {
            Assert.That(Ticks(Counter().Count(501, 502).Text(502)), Is.EqualTo(new long[] { 501, 502 }));
            Assert.That(Ticks(Counter(startTick: 500).Count(501, 502).Text(502)), Is.EqualTo(new long[] { 500, 501, 502 }));
            Assert.That(Ticks(Counter(startTick: uint.MaxValue).Text(uint.MaxValue)), Is.EqualTo(new long[] { uint.MaxValue }));
        }

        [Test]
        public void StreamingGivesTheSameTextAndForgetsOldTicks()
        {
            fRecorder<int> recorder = Counter();
            var output = new FailingOnce();
            Assert.Throws<IOException>(() => recorder.Count(1, 1000).Stream(990, output));
            for (int tick = 1001; tick <= 2000; tick++)
            {
                recorder.Count(tick, tick).Stream(tick - 5, output);
            }

            Assert.That(TextOf(output) == Counter().Count(1, 2000).Text(1995));
            Assert.That(recorder.TryGetHash(1000, out _), Is.False);
            Assert.That(recorder.TryGetHash(1400, out _));
            recorder.Count(1995, 1995);
            StringAssert.Contains("has been streamed", Assert.Throws<InvalidOperationException>(() => recorder.Count(1995, 1995, error: 1)).Message);
        }

        [Test]
        public void ARefusedTickLeavesTheTraceAsItWas()
        {
            fRecorder<int> recorder = Counter().Count(1, 3);
            string before = recorder.Text(9);
            Assert.Throws<ArgumentOutOfRangeException>(() => recorder.Record(-1, 0));
            Assert.Throws<ArgumentOutOfRangeException>(() => recorder.Record(1L << 32, 0));
            StringAssert.Contains("4096 integers", Assert.Throws<InvalidOperationException>(() => recorder.Record(2, new int[3000], 0)).Message);
            StringAssert.Contains("RecordWith", Assert.Throws<ArgumentException>(() => recorder.Record(2, new[] { Guid.Empty }, 0)).Message);
            Assert.That(recorder.Text(9), Is.EqualTo(before));
            Assert.That(recorder.Count(4, 4).Text(9), Is.EqualTo(Counter().Count(1, 4).Text(9)));
        }

        [Test]
        public void AnotherThreadMaySaveWhileTheGameRecords()
        {
            fRecorder<int> recorder = Counter().Count(1, 100);
            string expected = recorder.Text(100);
            Task<bool> saving = Task.Run(() => Enumerable.Range(0, 50).All(_ => recorder.Text(100) == expected));
            recorder.Count(101, 20_000);
            Assert.That(saving.Result);
        }

        // Unity's collector does not count by thread.
#if !UNITY_5_3_OR_NEWER
        [Test]
        public void RecordingMakesNoGarbage()
        {
            var game = new Harbour { ships = { (1, fVector2.one, true), (0, fVector2.zero, false) } };
            var (byId, ammo, inputs) = (new Dictionary<int, fBody> { [3] = default }, new fVector3[2], new FileAccess[2]);
            var description = new fDescription<Harbour>();
            description.One("world").Text("name", _ => "é").List("ammo", _ => ammo).Optional("target", _ => (int?)1);
            description.Kind("ship", each => each.ships, id: ship => ship.Id).Group("at", ship => ship.Position, at => at.Field("", v => v));
            description.Kind("body", _ => byId).Field("body", body => body);
            var recorder = new fRecorder<Harbour>("test", Session, description, game, keepStates: 10);

            long Allocated(int first)
            {
                long before = GC.GetAllocatedBytesForCurrentThread();
                for (int tick = first; tick < first + 1000; tick++)
                {
                    recorder.Record(tick, inputs, game);
                    recorder.TryGetHash(tick, out _);
                    recorder.Stream(tick, Stream.Null);
                }

                return GC.GetAllocatedBytesForCurrentThread() - before;
            }

            Allocated(1);
            Assert.That(Allocated(1001), Is.EqualTo(0));
        }
#endif
    }
}
