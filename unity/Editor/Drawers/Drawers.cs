// Unity draws every other type, such as a transform or a capsule, field by field with these.
using UnityEditor;

namespace fMath.Editor
{
    [CustomPropertyDrawer(typeof(ffloat))]
    internal sealed class FixedDrawer : FormDrawer
    {
        public override Form Form => NumberForm.Fixed;
    }

    [CustomPropertyDrawer(typeof(funit))]
    internal sealed class UnitDrawer : FormDrawer
    {
        public override Form Form => NumberForm.Unit;
    }

    [CustomPropertyDrawer(typeof(fAngle))]
    internal sealed class AngleDrawer : FormDrawer
    {
        public override Form Form => NumberForm.Angle;
    }

    [CustomPropertyDrawer(typeof(fAngleDelta))]
    internal sealed class AngleDeltaDrawer : FormDrawer
    {
        public override Form Form => NumberForm.AngleDelta;
    }

    [CustomPropertyDrawer(typeof(fTurnRate))]
    internal sealed class TurnRateDrawer : FormDrawer
    {
        public override Form Form => NumberForm.TurnRate;
    }

    [CustomPropertyDrawer(typeof(fVector2))]
    internal sealed class Vector2Drawer : FormDrawer
    {
        public override Form Form => NumberForm.Vector2;
    }

    [CustomPropertyDrawer(typeof(fVector3))]
    internal sealed class Vector3Drawer : FormDrawer
    {
        public override Form Form => NumberForm.Vector3;
    }

    [CustomPropertyDrawer(typeof(fUnitVector2))]
    internal sealed class UnitVector2Drawer : FormDrawer
    {
        public override Form Form => DirectionForm.Flat;
    }

    [CustomPropertyDrawer(typeof(fUnitVector3))]
    internal sealed class UnitVector3Drawer : FormDrawer
    {
        public override Form Form => DirectionForm.Solid;
    }

    [CustomPropertyDrawer(typeof(fQuaternion))]
    internal sealed class QuaternionDrawer : FormDrawer
    {
        public override Form Form { get; } = new RotationForm();
    }
}
