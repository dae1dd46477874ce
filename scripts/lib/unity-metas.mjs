// The `.meta` files of the Unity package. Unity cannot write to a package from git, and ignores an asset without one.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { unityDir } from "./unity.mjs";

/** @type {Record<string, string>} */
const IMPORTERS = {
  ".cs": "MonoImporter",
  ".asmdef": "AssemblyDefinitionImporter",
  ...Object.fromEntries([".bytes", ".csv", ".json", ".md", ".txt", ".xml"].map((ending) => [ending, "TextScriptImporter"])),
};

const SCRIPT_SETTINGS = ["serializedVersion: 2", "defaultReferences: []", "executionOrder: 0", "icon: {instanceID: 0}"];

/**
 * Whether Unity passes over a file or folder of this name.
 * @param {string} name
 */
const isHidden = (name) => /^\.|~$|^cvs$|\.tmp$/i.test(name);

/**
 * The files and folders that Unity imports, and the `.meta` files among them, as paths in the package.
 * @param {string} [top] The package's folder.
 */
export function packageContents(top = unityDir) {
  /** @type {(folder: string) => string[]} */
  const under = (folder) =>
    readdirSync(path.join(top, folder), { withFileTypes: true }).flatMap((entry) => {
      const place = path.posix.join(folder, entry.name);
      // Hidden in the package, but copied into a project with its metas.
      if (place === "Samples~") return under(place);
      if (isHidden(entry.name)) return [];
      if (!entry.isDirectory()) return [place];
      // Git keeps no empty folder, so its meta would be an orphan in a clone.
      const inside = under(place);
      return inside.some((each) => !each.endsWith(".meta")) ? [place, ...inside] : inside;
    });
  const all = under("").sort();
  return { assets: all.filter((each) => !each.endsWith(".meta")), metas: all.filter((each) => each.endsWith(".meta")) };
}

/**
 * The GUID of a new asset. It follows from the path, so a generated file gets the same one each time.
 * @param {string} asset
 */
const newGuid = (asset) => createHash("sha256").update(`fmath/${asset}`).digest("hex").slice(0, 32);

/**
 * @param {string} asset
 * @param {string} [top]
 */
export function guidOf(asset, top = unityDir) {
  return /^guid: ([0-9a-f]{32})\s*$/m.exec(readFileSync(path.join(top, `${asset}.meta`), "utf8"))?.[1];
}

/**
 * The importer that Unity gives an asset.
 * @param {string} asset
 * @param {boolean} isFolder
 */
export function importerOf(asset, isFolder) {
  if (asset === "package.json") return "PackageManifestImporter";
  return (isFolder ? undefined : IMPORTERS[path.extname(asset)]) ?? "DefaultImporter";
}

/**
 * Writes each missing `.meta`, and removes those whose asset is gone. One that exists is never changed:
 * scenes refer to assets by the GUID in it.
 * @param {string} [top] The package's folder.
 */
export function writeMetas(top = unityDir) {
  const { assets, metas } = packageContents(top);
  for (const meta of metas) if (!assets.includes(meta.slice(0, -".meta".length))) rmSync(path.join(top, meta));
  const missing = assets.filter((asset) => !existsSync(path.join(top, `${asset}.meta`)));
  const taken = new Set(assets.filter((asset) => !missing.includes(asset)).map((asset) => guidOf(asset, top)));
  for (const asset of missing) {
    let guid = newGuid(asset);
    // An asset that has moved away keeps the GUID of its old path.
    while (taken.has(guid)) guid = newGuid(guid);
    const isFolder = statSync(path.join(top, asset)).isDirectory();
    const importer = importerOf(asset, isFolder);
    const settings = [
      "externalObjects: {}",
      ...(importer === "MonoImporter" ? SCRIPT_SETTINGS : []),
      "userData: ",
      "assetBundleName: ",
      "assetBundleVariant: ",
    ];
    const head = ["fileFormatVersion: 2", `guid: ${guid}`, ...(isFolder ? ["folderAsset: yes"] : []), `${importer}:`];
    writeFileSync(path.join(top, `${asset}.meta`), `${[...head, ...settings.map((line) => `  ${line}`)].join("\n")}\n`);
  }
}
