// The C# tools. Each function takes the user's own tool, or else installs one, and returns where it is.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import {
  cached,
  canUnpackDebian,
  digestOf,
  fromApt,
  fromCondaForge,
  hasApt,
  hasMicromamba,
  isCached,
  unpackDebian,
} from "./install.mjs";
import { root, run, which } from "./run.mjs";

const OLDEST_SDK = 8;

/** No banner, no telemetry, no ICU library needed, and no server left running. */
const DOTNET_ENV = {
  DOTNET_NOLOGO: "1",
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "1",
  DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY: "0",
  MSBUILDDISABLENODEREUSE: "1",
  UseSharedCompilation: "false",
};

/**
 * @template T
 * @param {() => Promise<T>} find
 * @returns {() => Promise<T>}
 */
function once(find) {
  /** @type {Promise<T> | undefined} */
  let found;
  return () => (found ??= find());
}

/** @param {string} folder */
const libraries = (folder) => readdirSync(folder).flatMap((file) => (file.endsWith(".dll") ? [path.join(folder, file)] : []));

/**
 * The reference assemblies for a framework in one of an SDK's packs, if it has them.
 * @param {string} pack The folder that holds the pack's versions.
 * @param {string} framework
 */
function referencesIn(pack, framework) {
  const versions = existsSync(pack) ? readdirSync(pack) : [];
  const folder = versions.map((version) => path.join(pack, version, "ref", framework)).findLast(existsSync);
  return folder === undefined ? undefined : libraries(folder);
}

/**
 * The newest SDK of a `dotnet` program, unless it has none that is new enough.
 * @param {string} program
 */
function sdkOf(program) {
  const listed = execFileSync(program, ["--list-sdks"], { encoding: "utf8" });
  const [, version = "", sdks = ""] = [...listed.matchAll(/^(\S+) \[(.+)\]/gm)].at(-1) ?? [];
  const major = Number.parseInt(version);
  if (!(major >= OLDEST_SDK)) return undefined;
  return {
    program,
    major,
    env: { ...DOTNET_ENV, DOTNET_ROOT: path.dirname(sdks) },
    compiler: path.join(sdks, version, "Roslyn", "bincore", "csc.dll"),
    packs: path.join(sdks, "..", "packs"),
  };
}

/** @param {number} major */
async function condaDotnet(major) {
  const folder = await cached(`dotnet-sdk-${major}`, (prefix) => fromCondaForge(prefix, [`dotnet-sdk=${major}`]));
  return path.join(folder, "lib", "dotnet");
}

/** The .NET SDK. Run its `program` with its `env`. */
export const dotnet = once(async () => {
  const onPath = which("dotnet");
  let sdk = onPath === undefined ? undefined : sdkOf(onPath);
  if (!sdk && (isCached("dotnet-sdk-10") || hasMicromamba())) sdk = sdkOf(path.join(await condaDotnet(10), "dotnet"));
  if (!sdk) throw new Error(`put the .NET SDK, ${OLDEST_SDK} or newer, on PATH: see https://dot.net/download`);
  return sdk;
});

/**
 * Has `dotnet` fetch a package from the user's NuGet sources into `folder/<name in lower case>/<version>`.
 * @param {string} folder
 * @param {string} name
 * @param {string} version
 */
async function fromNuGet(folder, name, version) {
  const { program, major, env } = await dotnet();
  const project = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup><TargetFramework>net${major}.0</TargetFramework></PropertyGroup>
  <ItemGroup><PackageDownload Include="${name}" Version="[${version}]" /></ItemGroup>
</Project>
`;
  mkdirSync(folder);
  writeFileSync(path.join(folder, "fetch.csproj"), project);
  await run(program, ["restore", "fetch.csproj", "--packages", folder, "--verbosity", "quiet"], { cwd: folder, env });
}

/** The reference assemblies of the SDK's own version of .NET. */
export async function netReferences() {
  const { packs, major } = await dotnet();
  const found = referencesIn(path.join(packs, "Microsoft.NETCore.App.Ref"), `net${major}.0`);
  if (!found) throw new Error(`${packs} lacks the targeting pack of .NET ${major}: install the whole SDK`);
  return found;
}

/** The reference assemblies of .NET Standard 2.1, which SDKs before 10 include. */
export const standardReferences = once(async () => {
  const [pack, framework] = ["NETStandard.Library.Ref", "netstandard2.1"];
  const own = referencesIn(path.join((await dotnet()).packs, pack), framework);
  if (own) return own;
  if (isCached("dotnet-sdk-8") || hasMicromamba()) {
    return referencesIn(path.join(await condaDotnet(8), "packs", pack), framework) ?? [];
  }
  const folder = await cached(framework, (prefix) => fromNuGet(prefix, pack, "2.1.0"));
  return libraries(path.join(folder, pack.toLowerCase(), "2.1.0", "ref", framework));
});

/** NUnit 2.6's `nunit.framework.dll`. Debian has no newer one. */
export const nunit = once(async () => {
  const folder = await cached("nunit-2.6.4", async (prefix) => {
    const debian = canUnpackDebian();
    await (debian ? unpackDebian(prefix, "amd64", ["libnunit-framework2.6.3-cil"]) : fromNuGet(prefix, "NUnit", "2.6.4"));
    const unpacked = debian ? "usr/lib/cli/nunit.framework-2.6.3" : "nunit/2.6.4/lib";
    copyFileSync(path.join(prefix, unpacked, "nunit.framework.dll"), path.join(prefix, "nunit.framework.dll"));
  });
  return path.join(folder, "nunit.framework.dll");
});

/** The `mono` program, and the folder of its class libraries. */
export const mono = once(async () => {
  /** @param {string} program */
  const installed = (program) => ({ program, classes: path.join(realpathSync(program), "..", "..", "lib", "mono", "4.5") });
  const onPath = which("mono");
  // Debian's runtime alone lacks the facade through which .NET Standard code runs.
  if (onPath && existsSync(path.join(installed(onPath).classes, "Facades", "netstandard.dll"))) return installed(onPath);
  if (isCached("mono-6.12") || hasMicromamba()) {
    const folder = await cached("mono-6.12", (prefix) => fromCondaForge(prefix, ["mono=6.12"]));
    return installed(path.join(folder, "bin", "mono"));
  }
  if (!hasApt()) throw new Error("put Mono, 6.8 or newer, on PATH: see https://www.mono-project.com/download/stable/");
  await fromApt(["mono-devel"]);
  return installed("/usr/bin/mono");
});

/**
 * Compiles an assembly to machine code, in a file beside it.
 * @param {string} assembly
 * @param {string[]} folders Where the assemblies that it refers to are.
 */
export async function compileAhead(assembly, folders) {
  const env = { ...process.env, MONO_PATH: folders.join(path.delimiter) };
  execFileSync((await mono()).program, ["--aot=full", assembly], { cwd: root, env, stdio: "pipe" });
}

const AOT_CLASSES = [
  ["mscorlib.dll", "Facades/netstandard.dll", "System.dll", "System.Core.dll", "System.Numerics.dll"],
  // Mono loads these along with System.dll, and will not start without their machine code.
  ["Mono.Security.dll", "System.Configuration.dll", "System.Security.dll", "System.Xml.dll"],
].flat();

/** A folder of Mono's class libraries compiled ahead of time. They are copies, since Mono's own may be read-only. */
export const monoAotClasses = once(async () => {
  const { program, classes } = await mono();
  return cached(`mono-aot-${digestOf([program, path.join(classes, "mscorlib.dll")])}`, async (folder) => {
    mkdirSync(folder);
    for (const file of AOT_CLASSES) copyFileSync(path.join(classes, file), path.join(folder, path.basename(file)));
    for (const assembly of libraries(folder)) await compileAhead(assembly, [folder]);
  });
});

const ARM64_MONO = [
  ["mono-runtime-sgen", "mono-runtime-common", "libc6", "libgcc-s1", "libstdc++6", "zlib1g"],
  // What `libmono-native.so`, behind files and clocks, links to.
  ["libgssapi-krb5-2", "libkrb5-3", "libk5crypto3", "libcom-err2", "libkrb5support0", "libkeyutils1"],
  // `mono-devel` has the facade of .NET Standard.
  ["mono-devel", "libmono-corlib4.5-dll", "libmono-system4.0-cil", "libmono-system-core4.0-cil", "libmono-system-numerics4.0-cil"],
].flat();

/** The root folder of Debian's Mono for ARM64, which `qemu-aarch64` can then run. Linux only. */
export const monoArm64 = once(async () => {
  if (!which("qemu-aarch64")) {
    if (!hasApt()) throw new Error("install qemu-aarch64 with this system's package manager");
    await fromApt(["qemu-user"]);
  }
  return cached("mono-6.8-arm64", (folder) => {
    if (!canUnpackDebian()) throw new Error("Mono for ARM64 comes from Debian's packages, which needs apt-get");
    return unpackDebian(folder, "arm64", ARM64_MONO);
  });
});
