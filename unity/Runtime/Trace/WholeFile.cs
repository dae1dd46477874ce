using System;
using System.IO;

namespace fMath.Diagnostics
{
    /// <summary>Writes a file without losing the one that is there.</summary>
    internal static class WholeFile
    {
        /// <summary>An existing file is touched only once its successor is whole on the disk, beside it.</summary>
        internal static void Replace(string path, Action<Stream> fill)
        {
            string draft = Path.Combine(Path.GetDirectoryName(Path.GetFullPath(path)) ?? path, Path.GetRandomFileName());
            bool isOnlyCopy = false;
            // Opened first, so that a file that may not be written is refused before any work.
            using FileStream existing = File.Exists(path) ? new FileStream(path, FileMode.Open, FileAccess.Write) : null;
            var output = new FileStream(draft, FileMode.CreateNew);
            try
            {
                using (output)
                {
                    fill(output);
                    output.Flush(true);
                    if (existing != null)
                    {
                        // A rename would lose a link and the permissions, which .NET Standard cannot read.
                        isOnlyCopy = true;
                        CopyOver(output, existing, path);
                        isOnlyCopy = false;
                    }
                }

                if (existing == null)
                {
                    File.Move(draft, path);
                }
            }
            finally
            {
                if (!isOnlyCopy)
                {
                    File.Delete(draft);
                }
            }
        }

        private static void CopyOver(FileStream draft, FileStream existing, string path)
        {
            try
            {
                if (existing.CanSeek && existing.Length > 0)
                {
                    existing.SetLength(0);
                }

                draft.Position = 0;
                draft.CopyTo(existing);
                existing.Flush(true);
            }
            catch (IOException error)
            {
                throw new IOException($"{path} could not be replaced. The whole trace is in {draft.Name}.", error);
            }
        }
    }
}
