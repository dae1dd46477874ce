using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("fMath.Unity.Tests")]
