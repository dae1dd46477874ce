using System;

namespace fMath.Samples
{
    /// <summary>
    /// One peer of a game for two. It plays ahead on the guess that the other player holds their last command, and
    /// when a command arrives that differs, goes back to that tick's snapshot and plays forward again.
    /// </summary>
    public sealed class Rollback
    {
        /// <summary>How many ticks it can go back.</summary>
        public const int Window = 32;

        private readonly Yard yard;
        private readonly Frame[] frames = new Frame[Window];
        private Command newestRemote;
        private int confirmed;

        public Rollback(Yard yard) => (this.yard, Now) = (yard, (Yard.Spawn(0), Yard.Spawn(1)));

        /// <summary>The state after <see cref="Tick"/> steps.</summary>
        public (Walker local, Walker remote) Now { get; private set; }

        public int Tick { get; private set; }

        public int RollbackCount { get; private set; }

        public void Advance(Command local)
        {
            if (Tick - confirmed == Window)
            {
                throw new InvalidOperationException("The other player is too far behind: wait for their commands.");
            }

            frames[Tick % Window] = new Frame { before = Now, local = local, remote = newestRemote };
            Play(frames[Tick++ % Window]);
        }

        /// <summary>Takes the other player's commands, in order, each after its tick has been played.</summary>
        public void Receive(Command remote)
        {
            if (confirmed == Tick)
            {
                throw new InvalidOperationException("That tick has not been played yet.");
            }

            int first = confirmed++;
            newestRemote = remote;
            if (frames[first % Window].remote.Equals(remote))
            {
                return;
            }

            RollbackCount++;
            Now = frames[first % Window].before;
            for (int tick = first; tick < Tick; tick++)
            {
                ref Frame frame = ref frames[tick % Window];
                (frame.before, frame.remote) = (Now, remote);
                Play(frame);
            }
        }

        private void Play(in Frame frame)
        {
            (Walker local, Walker remote) = Now;
            yard.Step(ref local, frame.local);
            yard.Step(ref remote, frame.remote);
            Now = (local, remote);
        }

        private struct Frame
        {
            public (Walker local, Walker remote) before;
            public Command local, remote;
        }
    }
}
