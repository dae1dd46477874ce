// Each JavaScript function's documentation, taken from the Rust function behind it.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../../scripts/lib/run.mjs";
import { camelCase } from "./table.mjs";

/** @typedef {import("./table.mjs").Operation} Operation */
/** @typedef {{ doc: string, parameters: string[] }} RustFunction */

/** Methods that a macro gives to two types are filed under the macro's file. */
const SHARED_FILES = new Map([
  ["vector.rs", ["FVec2", "FVec3"]],
  ["direction.rs", ["UnitVec2", "UnitVec3"]],
]);

/** Every documented public function of the core, by its path, such as `Fixed::sqrt`. */
function coreFunctions() {
  const folder = path.join(root, "fmath", "src");
  /** @type {Map<string, RustFunction>} */
  const functions = new Map();
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".rs")) continue;
    const source = readFileSync(path.join(folder, file), "utf8");
    const item = /^impl (\w+) \{|((?:^ *\/\/\/.*\r?\n)+)(?: *#\[.*\r?\n)* *pub (?:const )?fn (\w+)\(([^{]*)\{/gm;
    let types = SHARED_FILES.get(file) ?? [];
    for (const [, type, comment = "", name, signature = ""] of source.matchAll(item)) {
      if (type) types = [type];
      // Examples are in Rust, so only the prose before them carries over.
      const [doc = ""] = comment.replaceAll(/^ *\/\/\/ ?|\r/gm, "").split("```");
      const parameters = [...signature.matchAll(/\bself\b|\w+(?=: )/g)].map(String);
      if (name) for (const each of types) functions.set(`${each}::${name}`, { doc: doc.trim(), parameters });
    }
  }
  return functions;
}

/** For operators, which have no documentation in Rust, and where Rust's does not fit. */
const WRITTEN = new Map([
  ["quat.neg", "The same rotation with every component negated."],
  ["quat.mul", "The rotation that applies `b` and then `a`. Valid rotations give a valid one."],
  ["quat.rotate", "`v` rotated by `q`. At 2048 m it errs by at most 1.7e-5 m."],
  ["quat.rotate_unit", "`direction` rotated by `q`. It stays a valid direction."],
  ["fixed.div", "`a / b`, rounded and saturated. Dividing by 0 gives `MAX`, `MIN` or 0, by the sign of `a`."],
  ["fixed.rem", "`a % b`, which has the sign of `a`. It is 0 if `b` is 0."],
  ["rng.new", "The generator for a 64-bit seed and stream, each given in halves. `create` takes them whole."],
  ["vec3.cross", "The cross product. It can saturate from lengths of 182, so for a normal use `crossDirection`."],
  ["vec3.cross_direction", "The direction of the exact cross product, or `None` if that is zero."],
]);
const SYMBOLS = new Map(Object.entries({ add: "+", sub: "-", mul: "*", div: "/" }));

/** @param {Operation} operation */
function operatorDoc({ rust, parameters, results: [result = ""] }) {
  const method = /^<.*>::(\w+)$/.exec(rust.replaceAll(" ", ""))?.[1];
  if (!method) return undefined;
  const [a, b] = parameters.map(({ name }) => name);
  const isVector = /\d$/.test(result);
  const rounding = method === "mul" || method === "div" ? "rounded and " : "";
  const limit = result === "angle" ? "wrapped to a turn" : "saturated";
  const expression = method === "neg" ? `-${a}` : `${a} ${SYMBOLS.get(method)} ${b}`;
  return `\`${expression}\`, ${isVector ? "with each component " : ""}${rounding}${limit}.`;
}

/**
 * Returns the function that gives an operation's documentation, in JavaScript's names.
 * @param {Operation[]} table
 */
export function documenter(table) {
  const functions = coreFunctions();
  /** @param {Operation} operation */
  const pathOf = ({ rust }) => /[A-Z]\w+::\w+/.exec(rust.replaceAll(" ", ""))?.[0] ?? "";
  const jsNames = new Map(table.map((each) => [pathOf(each), camelCase(each.name)]));

  /**
   * @param {Operation} operation
   * @param {string} none What the function returns in place of `None`.
   */
  return (operation, none) => {
    const [type, method] = pathOf(operation).split("::");
    // Other scalars take `min` and `max` from `Ord`.
    const found = functions.get(pathOf(operation)) ?? functions.get(`Fixed::${method}`);
    const written = WRITTEN.get(operation.name) ?? operatorDoc(operation);
    const doc = written ?? found?.doc;
    if (!doc) throw new Error(`${operation.name} has no documentation: ${operation.rust} was not found in the core`);
    const renamed = new Map(written ? [] : found?.parameters.map((name, i) => [name, operation.parameters[i]?.name]));
    /** @param {string} word */
    const translate = (word) => renamed.get(word) ?? (word === "None" ? none : word);
    /** @param {string} rustPath */
    const jsName = (rustPath) => `\`${jsNames.get(rustPath.replace("Self", type ?? "")) ?? rustPath.split("::")[1]}\``;
    return doc
      .replaceAll(/\[[^\]]+\]\((\w+::\w+)\)|\[`(\w+::\w+)`\]/g, (_, linked, named) => jsName(linked ?? named))
      .replaceAll(/\[(`[^`]+`)\](\([^)]*\))?/g, "$1")
      .replaceAll(/`[^`]+`/g, (code) => camelCase(code.replaceAll(/(?<![.\w])\w+/g, translate)));
  };
}
