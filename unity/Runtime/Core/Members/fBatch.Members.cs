namespace fMath
{
    /// <summary>Operations on whole spans, with the same bits as a loop over their items.</summary>
    public static partial class fBatch
    {
    }
}
