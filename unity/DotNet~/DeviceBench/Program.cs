using System;
using fMath.Diagnostics;

namespace fMath.DeviceBench
{
    /// <summary>Prints the device benchmark's table.</summary>
    internal static class Program
    {
        private static void Main() => Console.Write(fBenchmark.Run().Table);
    }
}
