// A game's project that refers to ours builds with a plain `dotnet build`, offline, and leaves git nothing to see.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { dotnet } from "../lib/dotnet-tools.mjs";
import { capture, targetDir } from "../lib/run.mjs";
import { unityDir } from "../lib/unity.mjs";

const PROGRAM = `System.Console.Write($"{ffloat.Sqrt(ffloat.FromInt(9))} {fMathValidation.IsEnabled} {typeof(fMath.Diagnostics.fProbe).Name}");`;

export default async function dotnetBuild() {
  const { program, major, env } = await dotnet();
  const cwd = path.join(targetDir, "csharp", "game");
  const project = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup><OutputType>Exe</OutputType><TargetFramework>net${major}.0</TargetFramework><UseAppHost>false</UseAppHost></PropertyGroup>
  <ItemGroup><ProjectReference Include="${path.join(unityDir, "DotNet~", "fMath.Probe", "fMath.Probe.csproj")}" /></ItemGroup>
</Project>
`;
  mkdirSync(cwd, { recursive: true });
  writeFileSync(path.join(cwd, "Game.csproj"), project);
  writeFileSync(path.join(cwd, "Program.cs"), PROGRAM);
  const status = () => capture("git", ["status", "--porcelain", "--untracked-files=all", "unity"]);
  const before = await status();
  // The one source of packages is a folder that has none.
  await capture(program, ["build", "--source", cwd, "-p:FMathValidate=true", "-warnaserror"], { cwd, env });
  assert.equal(await capture(program, [path.join("bin", "Debug", `net${major}.0`, "Game.dll")], { cwd, env }), "3 True fProbe");
  assert.equal(await status(), before);
}
