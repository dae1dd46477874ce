using System;
using System.IO;
using System.Linq;
using System.Text;
using fMath.Diagnostics;
using NUnit.Framework;
using static fMath.Tests.Traces;

namespace fMath.Tests
{
    public class SavingTests
    {
        private readonly fRecorder<int> recorder = Counter().Count(1, 50);
        private string folder, path;

        [SetUp]
        public void MakeFolder()
        {
            folder = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), Path.GetRandomFileName())).FullName;
            path = Path.Combine(folder, "trace.jsonl");
        }

        [TearDown]
        public void RemoveFolder() => Directory.Delete(folder, true);

        [Test]
        public void AFileIsReplacedOnlyWithAWholeOne()
        {
            recorder.Save(50, path);
            recorder.Save(20, path);
            Assert.Throws<ArgumentOutOfRangeException>(() => recorder.Save(-1, path));
            Assert.Throws<DirectoryNotFoundException>(() => recorder.Save(20, Path.Combine(folder, "no", "trace.jsonl")));
            Assert.That(File.ReadAllBytes(path), Is.EqualTo(Encoding.UTF8.GetBytes(recorder.Text(20))));
            Assert.That(Directory.GetFileSystemEntries(folder), Is.EqualTo(new[] { path }));
        }

        [Test]
        public void AnEmptyFileIsFilled()
        {
            File.WriteAllText(path, "");
            recorder.Save(20, path);
            Assert.That(File.ReadAllText(path), Is.EqualTo(recorder.Text(20)));
        }

#if NET7_0_OR_GREATER
        [Test]
        public void APrivateFileBehindALinkIsNeverReadableByOthers()
        {
            if (OperatingSystem.IsWindows())
            {
                return;
            }

            const UnixFileMode Private = UnixFileMode.UserRead | UnixFileMode.UserWrite;
            File.WriteAllText(path, "old");
            File.SetUnixFileMode(path, Private);
            string link = File.CreateSymbolicLink(Path.Combine(folder, "link.jsonl"), path).FullName;
            WholeFile.Replace(link, output =>
            {
                output.WriteByte((byte)'!');
                Assert.That(Directory.GetFiles(folder).Select(File.GetUnixFileMode), Is.EqualTo(new[] { Private, Private, Private }));
            });
            Assert.That((File.ReadAllText(path), File.GetUnixFileMode(path), new FileInfo(link).LinkTarget), Is.EqualTo(("!", Private, path)));
        }
#endif
    }
}
