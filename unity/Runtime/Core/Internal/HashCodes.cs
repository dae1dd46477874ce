namespace fMath.Internal
{
    internal static class HashCodes
    {
        /// <summary>A step of a hash code that is the same in every process, as <c>HashCode</c>'s is not.</summary>
        internal static int Mix(int hash, int next) => unchecked((Bits.RotateLeft((uint)hash, 5) ^ next) * -1640531535);
    }
}
