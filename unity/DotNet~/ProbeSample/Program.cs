// Does what the probe's sample does in Unity, and prints its last screen. The arguments are the corpus and the report.
var check = new fMath.Samples.DeviceCheck(System.IO.File.ReadAllBytes(args[0]), "sample", null, args[1]);
while (check.Step())
{
}

System.Console.Write(check.Status);
