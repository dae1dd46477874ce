using System;
using System.Linq;
using System.Text.RegularExpressions;
using fMath.Diagnostics;

namespace fMath.Tests
{
    /// <summary>Starts small traces, and picks their text apart.</summary>
    internal static class Traces
    {
        internal static readonly fSessionHeader Session = new fSessionHeader(2, 168095216, 7, 30);

        /// <summary>A recorder of one global entity.</summary>
        internal static fRecorder<T> Of<T>(T initial, Action<fFields<T>> describe, int? keepStates = null, long? startTick = null)
        {
            var description = new fDescription<T>();
            describe(description.One("world"));
            return new fRecorder<T>("test", Session, description, initial, keepStates, startTick);
        }

        /// <summary>A recorder whose game is a number.</summary>
        internal static fRecorder<int> Counter(int? keepStates = null, long? startTick = null) =>
            Of(0, world => world.Field("count", count => count), keepStates, startTick);

        internal static fRecorder<int> Count(this fRecorder<int> recorder, int first, int last, int error = 0)
        {
            for (int tick = first; tick <= last; tick++)
            {
                recorder.Record(tick, new[] { 1 }, tick + error);
            }

            return recorder;
        }

        internal static string[] Lines(string text) => text.TrimEnd('\n').Split('\n');

        internal static string[] All(string text, string pattern) =>
            Regex.Matches(text, pattern).Cast<Match>().Select(match => match.Result("$1")).ToArray();

        internal static long[] Ticks(string text) => All(text, "{\"tick\":(\\d+)").Select(long.Parse).ToArray();

        /// <summary>Each field of the header, as <c>name:type</c>.</summary>
        internal static string Fields<T>(this fRecorder<T> recorder) =>
            string.Join(" ", All(recorder.Text(0), "{\"name\":\"([^\"]*\",\"type\":\"[^\"]*)").Select(field => field.Replace("\",\"type\":\"", ":")));

        /// <summary>The state of a tick, with no quotes.</summary>
        internal static string State<T>(this fRecorder<T> recorder, int tick = 0) =>
            All(recorder.Text(tick), "\"state\":\\[(.*)\\]}").Last().Replace("\"", "");
    }
}
