// Unity's immediate-mode GUI, as far as the package uses it, after the Scripting API of Unity 2021.3.
// It is only compiled against.
namespace UnityEngine
{
    public class GUIContent
    {
    }

    public sealed class GUIStyle
    {
        public GUIStyle(GUIStyle other) => throw null;

        public int fontSize { get; set; }
    }

    public sealed class GUISkin
    {
        public GUIStyle label { get; set; }
        public GUIStyle button { get; set; }
    }

    public static class GUI
    {
        public static GUISkin skin { get; set; }

        public static void Label(Rect position, string text) => throw null;
        public static void Label(Rect position, string text, GUIStyle style) => throw null;
        public static bool Button(Rect position, string text) => throw null;
        public static bool Button(Rect position, string text, GUIStyle style) => throw null;
    }

    public static class GUIUtility
    {
        public static string systemCopyBuffer { get; set; }
    }
}
