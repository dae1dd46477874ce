// Unity's value types, as far as the package uses them, after the Scripting API of Unity 2021.3.
// They hold their numbers, so that conversions and baking can be tested without Unity.
namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public struct Vector4
    {
        public float x, y, z, w;

        public Vector4(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
    }

    public struct Pose
    {
        public Vector3 position;
        public Quaternion rotation;

        public Pose(Vector3 position, Quaternion rotation) => (this.position, this.rotation) = (position, rotation);
    }

    public struct Ray
    {
        // Unity normalizes the direction, and this does not: tests give one of length 1.
        public Ray(Vector3 origin, Vector3 direction) => (this.origin, this.direction) = (origin, direction);

        public Vector3 origin { get; set; }
        public Vector3 direction { get; set; }
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, extents) = (center, new Vector3(size.x / 2, size.y / 2, size.z / 2));

        public Vector3 center { get; set; }
        public Vector3 extents { get; set; }
    }

    public struct Matrix4x4
    {
        private Vector4 x, y, z, w;

        public static Matrix4x4 identity =>
            new Matrix4x4 { x = new Vector4(1, 0, 0, 0), y = new Vector4(0, 1, 0, 0), z = new Vector4(0, 0, 1, 0), w = new Vector4(0, 0, 0, 1) };

        public Vector4 GetColumn(int index) => new[] { x, y, z, w }[index];

        public void SetColumn(int index, Vector4 column)
        {
            Vector4[] columns = { x, y, z, w };
            columns[index] = column;
            (x, y, z, w) = (columns[0], columns[1], columns[2], columns[3]);
        }
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) => (this.x, this.y, this.width, this.height) = (x, y, width, height);

        public float x { get; set; }
        public float y { get; set; }
        public float width { get; set; }
        public float height { get; set; }
    }
}
