public partial struct fAngleDelta
{
    /// <summary>Its size in raw units, which for -180° is 2^31.</summary>
    public readonly uint AbsRaw => UnsignedAbs(this).RawValue;

    /// <summary>Half of it.</summary>
    public readonly fAngleDelta Half => this / 2;

    /// <summary><c>numerator / denominator</c> degrees, wrapped. A denominator of 0 gives 0.</summary>
    public static fAngleDelta FromDegreesFraction(int numerator, int denominator) => fAngle.FromDegreesFraction(numerator, denominator).ToDelta();

    /// <summary><c>numerator / denominator</c> degrees, wrapped. A denominator of 0 gives 0.</summary>
    public static fAngleDelta FromDegreesFraction(long numerator, long denominator) => fAngle.FromDegreesFraction(numerator, denominator).ToDelta();

    /// <summary><c>numerator / denominator</c> turns, wrapped. A denominator of 0 gives 0.</summary>
    public static fAngleDelta FromTurnsFraction(int numerator, int denominator) => fAngle.FromTurnsFraction(numerator, denominator).ToDelta();

    /// <summary><c>numerator / denominator</c> turns, wrapped. A denominator of 0 gives 0.</summary>
    public static fAngleDelta FromTurnsFraction(long numerator, long denominator) => fAngle.FromTurnsFraction(numerator, denominator).ToDelta();

    /// <summary><c>delta</c>, cut to the size of <c>max</c>.</summary>
    public static fAngleDelta ClampMagnitude(fAngleDelta delta, fAngleDelta max) => ClampMagnitude(delta, UnsignedAbs(max));
}
