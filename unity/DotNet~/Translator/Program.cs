using System;
using System.Globalization;
using System.IO;
using fMath.Internal;

/// <summary>Calls a translated test module with the three numbers on each line of a file, and prints each result. Every seventh has a new memory.</summary>
internal static class Program
{
    private static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        Module module = null;
        int calls = 0;
        foreach (string line in File.ReadLines(arguments[0]))
        {
            module = calls++ % 7 == 0 ? new Module() : module;
            string[] words = line.Split(' ');
            Console.WriteLine(module.Run(int.Parse(words[0]), int.Parse(words[1]), long.Parse(words[2])));
        }
    }
}
