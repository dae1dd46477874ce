#if !NET5_0_OR_GREATER
namespace System.Runtime.CompilerServices
{
    /// <summary>The compiler knows it by name, and .NET Standard lacks it.</summary>
    [AttributeUsage(AttributeTargets.Class | AttributeTargets.Method)]
    internal sealed class SkipLocalsInitAttribute : Attribute
    {
    }
}
#endif
