using System;
using System.Diagnostics;

namespace fMath.Diagnostics
{
    /// <summary>A loop to time. Its quickest pass counts, since other processes and the JIT only ever add time.</summary>
    internal sealed class Loop
    {
        private readonly int calls;
        private readonly Action pass;

        internal Loop(string name, int calls, Action pass) => (Name, this.calls, this.pass) = (name, calls, pass);

        internal string Name { get; }

        /// <summary>Nanoseconds a call.</summary>
        internal double Quickest { get; private set; } = double.PositiveInfinity;

        internal static Loop Repeating(string name, int calls, Action call) => new Loop(name, calls, () =>
        {
            for (int index = 0; index < calls; index++)
            {
                call();
            }
        });

        internal void Time()
        {
            long start = Stopwatch.GetTimestamp(), elapsed;
            int passes = 0;
            // A coarse clock may not move in one pass.
            do
            {
                pass();
                passes++;
                elapsed = Stopwatch.GetTimestamp() - start;
            }
            while (elapsed == 0);
            Quickest = Math.Min(Quickest, elapsed * 1e9 / Stopwatch.Frequency / passes / calls);
        }
    }
}
