using System.Runtime.InteropServices;

namespace fMath.Diagnostics
{
    /// <summary>Where this code runs, in the words of a device report.</summary>
    internal static class Platform
    {
#if UNITY_WEBGL && !UNITY_EDITOR
        // There, any use of RuntimeInformation throws.
        internal static string Architecture => "wasm32";
#else
        internal static string Architecture => RuntimeInformation.ProcessArchitecture.ToString().ToLowerInvariant() switch
        {
            "x64" => "x86_64",
            "arm64" => "aarch64",
            string other => other,
        };
#endif

        // The class library takes Android for Linux and iOS for macOS, so Unity's own symbols come first.
        internal static string System =>
#if UNITY_ANDROID && !UNITY_EDITOR
            "android";
#elif UNITY_IOS && !UNITY_EDITOR
            "ios";
#elif UNITY_5_3_OR_NEWER && !UNITY_EDITOR && !UNITY_STANDALONE && !UNITY_SERVER
            "unknown";
#else
            Is("WINDOWS") ? "windows" : Is("ANDROID") ? "android" : Is("IOS") ? "ios" : Is("OSX") ? "macos" : Is("LINUX") ? "linux" : "unknown";

        private static bool Is(string system) => RuntimeInformation.IsOSPlatform(OSPlatform.Create(system));
#endif

        /// <summary>Such as <c>Mono 6.12.0.199</c>, without the details of its build.</summary>
        internal static string Runtime =>
#if ENABLE_IL2CPP && !UNITY_EDITOR
            "IL2CPP";
#else
            RuntimeInformation.FrameworkDescription.Split('(')[0].Trim();
#endif
    }
}
