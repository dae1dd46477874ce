using fMath;

/// <summary>Trigonometry, correctly rounded.</summary>
public static partial class fTrig
{
    /// <summary>The angle of the point (<c>x</c>, <c>y</c>), whose coordinates are in any one unit.</summary>
    public static fAngle Atan2Wide(long y, long x) => Atan2Wide((fInt128)y, x);
}
