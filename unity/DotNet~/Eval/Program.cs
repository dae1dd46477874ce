using System;
using System.IO;
using System.Text;
using fMath.Diagnostics;

/// <summary><c>fmath eval</c> through the package: a call on each line of the input, and its answer on a line of the output.</summary>
internal static class Program
{
    private static void Main()
    {
        var utf8 = new UTF8Encoding(encoderShouldEmitUTF8Identifier: false);
        var input = new StreamReader(Console.OpenStandardInput(), utf8);
        // A program that talks to us waits for each answer.
        var output = new StreamWriter(Console.OpenStandardOutput(), utf8) { AutoFlush = true, NewLine = "\n" };
        for (long number = 1; input.ReadLine()?.Trim() is string line; number++)
        {
            try
            {
                if (line.Length > 0 && line[0] != '#')
                {
                    output.WriteLine(fOperations.Evaluate(line));
                }
            }
            catch (Exception error) when (error is ArgumentException || error is FormatException)
            {
                output.WriteLine("error");
                Console.Error.WriteLine($"fmath: line {number}: {error.Message}");
            }
        }
    }
}
