using System.Runtime.CompilerServices;

// Their translated code uses the same helpers.
[assembly: InternalsVisibleTo("fMath.Trace")]
[assembly: InternalsVisibleTo("fMath.Probe")]
