// Unity's editor, as far as the package uses it, after the Scripting API of Unity 2021.3. It is only compiled against.
using System;
using UnityEngine;

namespace UnityEditor
{
    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    public sealed class CustomPropertyDrawer : Attribute
    {
        public CustomPropertyDrawer(Type type) => throw null;
    }

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public sealed class MenuItem : Attribute
    {
        public MenuItem(string itemName) => throw null;
        public MenuItem(string itemName, bool isValidateFunction) => throw null;
    }

    public abstract class PropertyDrawer
    {
        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) => throw null;
        public virtual float GetPropertyHeight(SerializedProperty property, GUIContent label) => throw null;
    }

    public class SerializedObject : IDisposable
    {
        public SerializedObject(UnityEngine.Object obj) => throw null;

        public UnityEngine.Object[] targetObjects => throw null;

        public SerializedProperty FindProperty(string propertyPath) => throw null;
        public bool ApplyModifiedProperties() => throw null;
        public void Dispose() => throw null;
    }

    public class SerializedProperty
    {
        public SerializedObject serializedObject => throw null;
        public string propertyPath => throw null;
        public bool hasMultipleDifferentValues => throw null;
        public long longValue { get; set; }

        public SerializedProperty FindPropertyRelative(string relativePropertyPath) => throw null;
    }

    public enum MessageType
    {
        Warning,
    }

    public static class EditorGUI
    {
        public static bool showMixedValue { get; set; }
        public static int indentLevel { get; set; }

        public static GUIContent BeginProperty(Rect totalPosition, GUIContent label, SerializedProperty property) => throw null;
        public static void EndProperty() => throw null;
        public static Rect PrefixLabel(Rect totalPosition, GUIContent label) => throw null;
        public static string DelayedTextField(Rect position, string text) => throw null;
        public static void HelpBox(Rect position, string message, MessageType type) => throw null;
    }

    public static class EditorGUIUtility
    {
        public static float singleLineHeight => throw null;
    }

    public static class EditorApplication
    {
        public static bool isPlaying { get; set; }
    }

    public static class EditorUtility
    {
        public static string SaveFilePanel(string title, string directory, string defaultName, string extension) => throw null;
        public static bool DisplayDialog(string title, string message, string ok, string cancel = "") => throw null;
        public static bool DisplayCancelableProgressBar(string title, string info, float progress) => throw null;
        public static void ClearProgressBar() => throw null;
    }

    public static class AssetDatabase
    {
        public static T LoadAssetAtPath<T>(string assetPath) where T : UnityEngine.Object => throw null;
        public static void Refresh() => throw null;
    }

    public static class Selection
    {
        public static GameObject[] gameObjects => throw null;
    }
}
