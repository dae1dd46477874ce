using System;
using System.Runtime.InteropServices;
using System.Text;
using fMath.Diagnostics;

namespace fMath.Internal
{
    /// <summary>The imports of <c>fmath-csharp/modules/probe</c>, which run each operation through the public API.</summary>
    internal sealed partial class ProbeModule
    {
        private int operation;
        private byte[] answer = new byte[256];
        private int answerLength;

        internal string TextAt(int address, int length) => Encoding.UTF8.GetString(Bytes(address, length).ToArray());

        private void SelectOperation(int name, int length) => operation = fOperations.IndexOf(TextAt(name, length));

        private int ComputeAnswer(int arguments, int count)
        {
            string text;
            try
            {
                text = fOperations.Answer(operation, MemoryMarshal.Cast<byte, fInt128>(Bytes(arguments, 16 * count)));
            }
            catch (Exception error)
            {
                // On a broken runtime this is the evidence, and the other operations are still worth checking.
                text = $"threw {error.GetType().Name}";
            }

            if (answer.Length < Encoding.UTF8.GetMaxByteCount(text.Length))
            {
                answer = new byte[2 * Encoding.UTF8.GetMaxByteCount(text.Length)];
            }

            return answerLength = Encoding.UTF8.GetBytes(text, 0, text.Length, answer, 0);
        }

        private void CopyAnswer(int to) => answer.AsSpan(0, answerLength).CopyTo(Bytes(to, answerLength));
    }
}
