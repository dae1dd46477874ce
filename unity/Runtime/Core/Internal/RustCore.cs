using System.Runtime.CompilerServices;

namespace fMath.Internal
{
    /// <summary>The Rust core. Its methods are generated, and write each byte of a frame before they use it.</summary>
    [SkipLocalsInit]
    internal static partial class RustCore
    {
    }
}
