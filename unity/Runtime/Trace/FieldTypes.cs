using System;
using System.Collections.Generic;

namespace fMath.Diagnostics
{
    /// <summary>What a trace calls each C# type that is one field.</summary>
    internal static class FieldTypes
    {
        private static readonly Dictionary<Type, string> Stored = new Dictionary<Type, string>
        {
            [typeof(ffloat)] = "fixed",
            [typeof(funit)] = "unit",
            [typeof(fAngle)] = "angle",
            [typeof(fAngleDelta)] = "angle_delta",
            [typeof(fTurnRate)] = "turn_rate",
            [typeof(fVector2)] = "vec2",
            [typeof(fVector3)] = "vec3",
            [typeof(fUnitVector2)] = "unit2",
            [typeof(fUnitVector3)] = "unit3",
            [typeof(fQuaternion)] = "quat",
            [typeof(fTransform)] = "transform",
            [typeof(fSpring)] = "spring",
            [typeof(fAngleSpring)] = "angle_spring",
            [typeof(fVector2Spring)] = "vec2_spring",
            [typeof(fVector3Spring)] = "vec3_spring",
            [typeof(fQuaternionSpring)] = "quat_spring",
            [typeof(fRandom)] = "rng",
            [typeof(fSessionHeader)] = "session",
            [typeof(fSegment)] = "segment",
            [typeof(fTriangle)] = "triangle",
            [typeof(fSphere)] = "sphere",
            [typeof(fCapsule)] = "capsule",
            [typeof(fAabb)] = "aabb",
            [typeof(fObb)] = "obb",
            [typeof(fPlane)] = "plane",
            [typeof(fRay)] = "ray",
            [typeof(fBody)] = "body",
        };

        /// <summary>The type's name in a trace, or null. An enum counts as its integer.</summary>
        internal static string NameOf(Type type) => Type.GetTypeCode(type) switch
        {
            TypeCode.Boolean => "bool",
            TypeCode.SByte or TypeCode.Int16 or TypeCode.Int32 => "i32",
            TypeCode.Byte or TypeCode.UInt16 or TypeCode.Char or TypeCode.UInt32 => "u32",
            TypeCode.Int64 or TypeCode.UInt64 => "u64",
            TypeCode.Single => "f32",
            TypeCode.Double => "f64",
            _ => Stored.TryGetValue(type, out string name) ? name : null,
        };

        /// <summary>The bits of a word that a short signed integer leaves for its sign.</summary>
        internal static int SignShiftOf(Type type) => Type.GetTypeCode(type) switch
        {
            TypeCode.SByte => 24,
            TypeCode.Int16 => 16,
            _ => 0,
        };
    }
}
