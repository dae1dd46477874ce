public partial struct funit
{
    /// <summary>Whether it is from -1 to 1.</summary>
    public readonly bool IsInUnitRange => this == ClampUnit(this);

    /// <summary><c>numerator / denominator</c>, rounded and saturated.</summary>
    public static funit FromFraction(long numerator, long denominator) => FromRatio(numerator, denominator);

    /// <summary><c>a</c>, kept from -1 to 1.</summary>
    public static funit ClampUnit(funit a) => Clamp(a, MinusOne, One);

    /// <summary>Whether they differ by at most so many raw units.</summary>
    public static bool Approximately(funit a, funit b, int toleranceRaw) => Approximately(a, b, FromRaw(toleranceRaw));
}
