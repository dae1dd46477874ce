// Unity's objects and services, as far as the package uses them, after the Scripting API of Unity 2021.3.
// They are only compiled against.
namespace UnityEngine
{
    public class Object
    {
        public string name { get; set; }
    }

    public enum PrimitiveType
    {
        Capsule,
        Cube,
    }

    public sealed class GameObject : Object
    {
        public int layer { get; set; }
        public Transform transform => throw null;
        public SceneManagement.Scene scene => throw null;

        public static GameObject CreatePrimitive(PrimitiveType type) => throw null;
        public T[] GetComponentsInChildren<T>() => throw null;
    }

    public class Component : Object
    {
        public GameObject gameObject => throw null;
        public Transform transform => throw null;
    }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; }
        public Vector3 localScale { get; set; }
        public Transform parent { get; set; }
        public Matrix4x4 localToWorldMatrix => throw null;

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) => throw null;
        public int GetSiblingIndex() => throw null;
    }

    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh { get; set; }
    }

    public class MonoBehaviour : Component
    {
    }

    public sealed class RangeAttribute : System.Attribute
    {
        public RangeAttribute(float min, float max) => throw null;
    }

    public class TextAsset : Object
    {
        public byte[] bytes => throw null;
    }

    public static class Application
    {
        public static string persistentDataPath => throw null;
        public static string unityVersion => throw null;
    }

    public static class Debug
    {
        public static void Log(object message) => throw null;
        public static void LogWarning(object message) => throw null;
    }

    public static class Input
    {
        public static float GetAxisRaw(string axisName) => throw null;
        public static bool GetButton(string buttonName) => throw null;
    }

    public static class Screen
    {
        public static int width => throw null;
        public static int height => throw null;
    }

    public static class SystemInfo
    {
        public static string deviceModel => throw null;
    }

    public static class Time
    {
        public static float deltaTime => throw null;
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        public string path => throw null;
    }
}
