// Writes the TypeScript function for each operation of the table.
//
// Each is written out whole, with no shared wrapper, because an engine inlines a call into wasm
// only where the call site always has the same target.
import { documenter } from "./rustdoc.mjs";
import { camelCase } from "./table.mjs";

/** @typedef {import("./table.mjs").Operation} Operation */

/**
 * @typedef {object} Shape
 * @property {string} ts Its TypeScript type.
 * @property {string} [refusal] The function of `check.ts` that rejects a bad argument.
 * @property {string[]} [fields] Its properties, if it is an object.
 * @property {string} [put] The function of `results.ts` that fills such an object.
 * @property {boolean} [unsigned]
 */

const XYZ = ["x", "y", "z"];

/** @type {Record<string, Shape>} By the table's name of a type, or of several results. */
const SHAPES = {
  int: { ts: "number", refusal: "notI32" },
  uint: { ts: "number", refusal: "notU32", unsigned: true },
  bool: { ts: "boolean" },
  wide: { ts: "bigint" },
  fixed: { ts: "Fixed", refusal: "notFixed" },
  unit: { ts: "Unit", refusal: "notUnit" },
  angle: { ts: "Angle", refusal: "notAngle", unsigned: true },
  angle_delta: { ts: "AngleDelta", refusal: "notAngleDelta" },
  vec2: { ts: "FVec2", refusal: "notFVec2", fields: ["x", "y"], put: "put2" },
  vec3: { ts: "FVec3", refusal: "notFVec3", fields: XYZ, put: "put3" },
  unit2: { ts: "UnitVec2", refusal: "notUnitVec2", fields: ["x", "y"], put: "put2" },
  unit3: { ts: "UnitVec3", refusal: "notUnitVec3", fields: XYZ, put: "put3" },
  quat: { ts: "FQuat", refusal: "notFQuat", fields: [...XYZ, "w"], put: "put4" },
  rng: {
    ts: "Rng",
    refusal: "notRng",
    fields: ["stateLow", "stateHigh", "incrementLow", "incrementHigh"],
    put: "putRng",
  },
  wide_vec3: { ts: "WideVec3", put: "putWide3" },
  "unit unit": { ts: "SinCos", put: "putSinCos" },
  "angle angle angle": { ts: "Euler", put: "putEuler" },
  "angle unit3": { ts: "AngleAxis", put: "putAngleAxis" },
};

/**
 * Sums that are faster in JavaScript than through a call. One that overflows still goes to Rust.
 * @type {Record<string, string>}
 */
const INLINE = {
  "fixed.add": "+",
  "fixed.sub": "-",
  "vec2.add": "+",
  "vec2.sub": "-",
  "vec3.add": "+",
  "vec3.sub": "-",
};

/** Constructors that return a new object, and so have no `out`. */
const CONSTRUCTORS = new Set(["vec2.from_ints", "vec3.from_ints"]);

/** @param {string} type */
function shapeOf(type) {
  const shape = SHAPES[type];
  if (!shape) throw new Error(`fmath-wasm/build/bindings.mjs has no shape for "${type}"`);
  return shape;
}

/** @param {Operation} operation */
const exportName = ({ name }) => name.replace(".", "_");

/**
 * The checked words of each parameter.
 * @param {Operation} operation
 */
function argumentWords({ name: operation, parameters }) {
  return parameters.map(({ name, type }) => {
    const { fields, refusal, unsigned } = shapeOf(type);
    const values = fields?.map((field) => `${camelCase(name)}?.${field}`) ?? [camelCase(name)];
    return values.map(
      (value) => `${unsigned ? "unsigned" : "signed"}(${value}, "${camelCase(operation)}", ${refusal})`,
    );
  });
}

/**
 * The expression that gives a scalar result from its word.
 * @param {Shape} shape
 * @param {string} word
 */
function scalar(shape, word) {
  if (shape.ts === "bigint") return "wide()";
  if (shape.ts === "boolean") return `${word} !== 0`;
  return `(${word}${shape.unsigned ? " >>> 0" : ""}) as never`;
}

/**
 * @param {Operation} operation
 * @param {Shape} shape
 */
function inlineBody(operation, { fields, put }) {
  const [left = [], right = []] = argumentWords(operation);
  const sums = left.map((_, i) => `s${i}`);
  const call = `${exportName(operation)}(${[...left.map((_, i) => `a${i}`), ...right.map((_, i) => `b${i}`)].join(", ")})`;
  const fits = sums.map((sum) => `(${sum} | 0) === ${sum}`).join(" && ");
  const lines = left.map(
    (a, i) => `const a${i} = ${a}, b${i} = ${right[i]}, s${i} = a${i} ${INLINE[operation.name]} b${i};`,
  );
  if (!fields) return [...lines, `return (${fits} ? s0 | 0 : ${call}) as never;`];
  const stores = fields.map((field, i) => `out.${field} = (s${i} | 0) as never;`);
  return [...lines, `if (!(${fits})) return ${call}, ${put}(out);`, ...stores, "return out;"];
}

/**
 * The result type and the statements of an operation's function.
 * @param {Operation} operation
 * @param {Shape} shape Of its result, without a generator's new state.
 * @param {boolean} draws Whether it advances the generator that is its first parameter.
 * @returns {[string, string[]]}
 */
function body(operation, shape, draws) {
  const call = `${exportName(operation)}(${argumentWords(operation).flat().join(", ")})`;
  const before = [
    `${call};`,
    ...(draws ? [`putRng(${operation.parameters[0]?.name}, ${shape.fields?.length ?? 1});`] : []),
  ];
  if (INLINE[operation.name]) return [shape.ts, inlineBody(operation, shape)];
  if (CONSTRUCTORS.has(operation.name)) {
    const fields = shape.fields?.map((field, i) => `${field}: result[${i}] as never`);
    return [shape.ts, [...before, `return { ${fields?.join(", ")} };`]];
  }
  if (shape.put && operation.optional) return ["boolean", [`return ${call} !== 0 && (${shape.put}(out), true);`]];
  if (shape.put) return [shape.ts, [...before, `return ${shape.put}(out);`]];
  if (operation.optional)
    return [`${shape.ts} | undefined`, [`return ${call} ? ${scalar(shape, "result[0]")} : undefined;`]];
  if (draws || shape.ts === "bigint") return [shape.ts, [...before, `return ${scalar(shape, "result[0]")};`]];
  return [shape.ts, [`return ${scalar(shape, call)};`]];
}

/**
 * @param {Operation} operation
 * @param {ReturnType<typeof documenter>} document
 */
function method(operation, document) {
  const draws = operation.parameters[0]?.type === "rng";
  const shape = shapeOf(operation.results.slice(0, draws ? -1 : undefined).join(" "));
  const hasOut = shape.put !== undefined && !CONSTRUCTORS.has(operation.name);
  const parameters = operation.parameters.map(({ name, type }) => {
    const { ts, fields } = shapeOf(type);
    return `${camelCase(name)}: ${fields && type !== "rng" ? `Readonly<${ts}>` : ts}`;
  });
  const [returns, statements] = body(operation, shape, draws);
  const doc = document(operation, hasOut ? "false" : "undefined").split("\n");
  if (hasOut && operation.optional) doc.push("", "Returns whether there is a result. If not, `out` is left as it was.");
  const signature = [...(hasOut ? [`out: ${shape.ts}`] : []), ...parameters].join(", ");
  const head = `${camelCase(operation.name).split(".")[1]}(${signature}): ${returns}`;
  return {
    // Unquoted, `new` would declare a constructor.
    declaration: ["/**", ...doc.map((line) => ` * ${line}`), " */", `${head.replace(/^new\b/, '"new"')};`],
    definition: [`${head} {`, ...statements.map((statement) => `  ${statement}`), "},"],
  };
}

/**
 * @param {string} name
 * @param {ReturnType<typeof method>[]} methods
 */
function namespace(name, methods) {
  const type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Operations`;
  /** @param {"declaration" | "definition"} part */
  const lines = (part) => methods.flatMap((each) => each[part]).map((line) => `  ${line}`);
  return [
    `\nexport interface ${type} {`,
    ...lines("declaration"),
    `}\n\nexport const ${name}Operations: ${type} = {`,
    ...lines("definition"),
    "};",
  ];
}

/**
 * The source of `ts/generated/operations.ts`: one object of functions for each namespace.
 * Operations on text and lists are written by hand.
 * @param {Operation[]} table
 */
export function bindings(table) {
  const document = documenter(table);
  const generated = table.filter(({ parameters, results }) =>
    [...parameters.map(({ type }) => type), ...results].every((type) => type !== "text" && !type.startsWith("[")),
  );
  /** @param {Operation} operation */
  const namespaceOf = ({ name }) => camelCase(name).split(".")[0];
  /** @param {"ts" | "refusal" | "put"} key */
  const names = (key) => [...new Set(Object.values(SHAPES).flatMap((shape) => shape[key] ?? []))];
  return [
    "// Written by fmath-wasm/build/bindings.mjs from the table of operations.",
    `import { signed, unsigned, ${names("refusal").join(", ")} } from "../check.js";`,
    `import { result, wasm } from "../math/module.js";`,
    `import { wide, ${names("put").join(", ")} } from "../math/results.js";`,
    `import type { ${names("ts")
      .filter((name) => /^[A-Z]/.test(name))
      .join(", ")} } from "../types.js";`,
    ...generated.map((operation) => `const ${exportName(operation)} = wasm.${exportName(operation)};`),
    ...[...new Set(generated.map(namespaceOf))].flatMap((name) => {
      const methods = generated.filter((each) => namespaceOf(each) === name).map((each) => method(each, document));
      return namespace(name, methods);
    }),
    "",
  ].join("\n");
}
