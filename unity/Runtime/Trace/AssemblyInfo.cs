using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("fMath.Diagnostics.Tests")]
