public partial struct fWideVector3
{
    /// <summary>The vector with these raw components.</summary>
    public fWideVector3(long x, long y, long z) => this = FromRaw(x, y, z);
}
