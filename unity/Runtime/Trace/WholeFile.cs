using System;
using System.IO;

namespace fMath.Diagnostics
{
    /// <summary>Writes a file without losing the one that is there.</summary>
    internal static class WholeFile
    {
        /// <summary>A file with contents is touched only once its successor is whole on the disk, beside it.</summary>
        internal static void Replace(string path, Action<Stream> fill)
        {
            bool exists = File.Exists(path);
            if (exists && TryFillEmpty(path, fill))
            {
                return;
            }

            string draft = Path.Combine(Path.GetDirectoryName(Path.GetFullPath(path)) ?? path, Path.GetRandomFileName());
            bool isOnlyCopy = false;
            try
            {
                if (exists)
                {
                    // A copy is as private as the file, whose permissions .NET Standard cannot read.
                    File.Copy(path, draft);
                }

                Write(draft, exists ? FileMode.Truncate : FileMode.CreateNew, fill);
                if (exists)
                {
                    isOnlyCopy = true;
                    CopyOver(draft, path);
                    isOnlyCopy = false;
                }
                else
                {
                    File.Move(draft, path);
                }
            }
            finally
            {
                if (!isOnlyCopy && File.Exists(draft))
                {
                    File.Delete(draft);
                }
            }
        }

        /// <summary>A pipe, a device or an empty file has nothing to lose. A file that may not be written throws.</summary>
        private static bool TryFillEmpty(string path, Action<Stream> fill)
        {
            using var existing = new FileStream(path, FileMode.Open, FileAccess.Write);
            if (existing.CanSeek && existing.Length > 0)
            {
                return false;
            }

            fill(existing);
            return true;
        }

        /// <summary>A rename would lose a link, which .NET Standard cannot follow.</summary>
        private static void CopyOver(string draft, string path)
        {
            try
            {
                using FileStream whole = File.OpenRead(draft);
                Write(path, FileMode.Truncate, whole.CopyTo);
            }
            catch (IOException error)
            {
                throw new IOException($"{path} could not be replaced. The whole trace is in {draft}.", error);
            }
        }

        private static void Write(string path, FileMode mode, Action<Stream> fill)
        {
            using var output = new FileStream(path, mode, FileAccess.Write);
            fill(output);
            output.Flush(true);
        }
    }
}
