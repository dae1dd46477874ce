using fMath.Samples;
using NUnit.Framework;

namespace fMath.Tests
{
    public class WalkTests
    {
        [TestCase(0)]
        [TestCase(8)]
        [TestCase(Rollback.Window - 1)]
        public void LateCommandsEndInTheBitsOfPromptOnes(int latency)
        {
            const int Ticks = 600;
            var yard = new Yard();
            var game = new Rollback(yard);
            (Walker local, Walker remote) = (Yard.Spawn(0), Yard.Spawn(1));
            for (int tick = 0; tick < Ticks + latency; tick++)
            {
                if (tick < Ticks)
                {
                    yard.Step(ref local, Bot.CommandAt(0, tick));
                    yard.Step(ref remote, Bot.CommandAt(1, tick));
                    game.Advance(Bot.CommandAt(0, tick));
                    Assert.That(yard.Level.OverlapsCapsule(yard.Mover.Capsule(remote.body.position)), Is.False);
                }

                if (tick >= latency)
                {
                    game.Receive(Bot.CommandAt(1, tick - latency));
                }
            }

            Assert.That(game.RollbackCount, Is.GreaterThan(10));
            Assert.That(game.Now, Is.EqualTo((local, remote)));
        }

        [Test]
        public void AWalkerClimbsTheStairsAndStopsAtTheWall()
        {
            var yard = new Yard();
            Walker walker = Yard.Spawn(0);
            for (int tick = 0; tick < 4 * Yard.TickRate; tick++)
            {
                yard.Step(ref walker, new Command { forward = 1 });
            }

            Assert.That(walker.body.position.y.ToDouble(), Is.EqualTo(0.8).Within(0.001));
            Assert.That(walker.body.position.z.ToDouble(), Is.EqualTo(8 - 0.4).Within(0.001));
        }
    }
}
