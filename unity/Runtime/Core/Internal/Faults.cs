using System;

namespace fMath.Internal
{
    /// <summary>What translated code throws where the Rust would stop.</summary>
    internal static class Faults
    {
        internal static Exception Trap() => new InvalidOperationException("fmath reached a state that it rules out. This is a bug in fmath.");

        internal static Exception OutOfStack() => new InsufficientExecutionStackException("fmath ran out of its own stack. This is a bug in fmath.");
    }
}
