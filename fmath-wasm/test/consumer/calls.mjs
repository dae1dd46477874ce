// Calls the package's public functions as `fmath eval` would call the core. Runs in any engine.

const FIELDS = {
  vec2: ["x", "y"],
  unit2: ["x", "y"],
  vec3: ["x", "y", "z"],
  unit3: ["x", "y", "z"],
  quat: ["x", "y", "z", "w"],
  rng: ["stateLow", "stateHigh", "incrementLow", "incrementHigh"],
};

export const camelCase = (name) => name.replaceAll(/_([a-z\d])/g, (_, letter) => letter.toUpperCase());

const isList = (type) => type.startsWith("[");
const widthOf = (type) => FIELDS[type.replaceAll(/[[\]]/g, "")]?.length ?? 1;

/** The JavaScript arguments for a case's flat numbers. */
export function argumentsOf({ parameters }, numbers) {
  const rest = [...numbers];
  return parameters.map(({ type }) => {
    if (type === "text") return String.fromCharCode(...rest.splice(0));
    if (isList(type)) return Int32Array.from(rest.splice(0, rest.shift() * widthOf(type)));
    return FIELDS[type] ? Object.fromEntries(FIELDS[type].map((field) => [field, rest.shift() | 0])) : rest.shift();
  });
}

const OUTS = {
  vec2: (m) => m.vec2.create(),
  vec3: (m) => m.vec3.create(),
  unit2: (m) => m.unit2.create(),
  unit3: (m) => m.unit3.create(),
  quat: (m) => m.quat.create(),
  rng: (m) => m.rng.create(0),
  wide_vec3: (m) => m.vec3.createWide(),
  "unit unit": (m) => m.trig.createSinCos(),
  "angle angle angle": (m) => m.quat.createEuler(),
  "angle unit3": (m) => m.quat.createAngleAxis(),
};

const draws = ({ parameters }) => parameters[0].type === "rng";

/** The arguments that come before the operation's own: none, or where its results go. */
export function outsOf(fmath, operation, values) {
  const { name, parameters, results } = operation;
  if (name === "batch.integrate" || name.endsWith(".from_ints")) return [];
  if (name.startsWith("batch.")) {
    const list = parameters.findIndex(({ type }) => isList(type));
    const count = values[list].length / widthOf(parameters[list].type);
    return results.map((type) => new (type === "[bool]" ? Uint8Array : Int32Array)(count * widthOf(type)));
  }
  const create = OUTS[results.slice(0, draws(operation) ? -1 : undefined).join(" ")];
  return create ? [create(fmath)] : [];
}

export function functionOf(fmath, { name }) {
  const [namespace, method] = camelCase(name).split(".");
  return fmath[namespace][method];
}

function flatten(value) {
  if (typeof value === "object") return Object.values(value).flatMap(flatten);
  // `fmath eval` never prints this, so one -0 changes the hash.
  if (Object.is(value, -0)) return ["-0"];
  return [typeof value === "boolean" ? Number(value) : value];
}

const unsignedWords = (generator) => Object.values(generator).map((word) => word >>> 0);

/** The line that `fmath eval` prints for this case. */
export function answer(fmath, operation, numbers) {
  const values = argumentsOf(operation, numbers);
  const outs = outsOf(fmath, operation, values);
  let returned;
  try {
    returned = functionOf(fmath, operation)(...outs, ...values);
  } catch (error) {
    if (error instanceof RangeError) return "error";
    throw error;
  }
  if (isList(operation.results[0])) {
    const arrays = outs.length > 0 ? outs : [returned];
    return arrays.flatMap((array, i) => [array.length / widthOf(operation.results[i]), ...array]).join(" ");
  }
  if (operation.optional && returned === (outs.length > 0 ? false : undefined)) return "none";
  if (outs.length > 0 && returned !== (operation.optional ? true : outs[0])) return "not its out";
  const value = outs[0] ?? returned;
  const words = operation.name === "rng.new" ? unsignedWords(value) : flatten(value);
  return [...words, ...(draws(operation) ? unsignedWords(values[0]) : [])].join(" ");
}

/** Each operation's cases, from the bytes of `corpus/inputs.bin`. */
export function readCorpus(bytes) {
  let at = "FMCORPUS".length;
  const next = () => {
    let zigzag = 0;
    for (let scale = 1, byte = 128; byte >= 128; scale *= 128) zigzag += ((byte = bytes[at++]) & 127) * scale;
    return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
  };
  const several = (read) => Array.from({ length: next() }, read);
  if (next() !== 1) throw new Error("unknown corpus version");
  return new Map(
    several(() => {
      const name = String.fromCharCode(...several(() => bytes[at++]));
      const [count] = [next(), next()];
      return [name, Array.from({ length: count }, () => several(next))];
    }),
  );
}

/** The hash of each operation over the corpus. */
export async function corpusHashes(fmath, table, corpus) {
  const hashes = {};
  for (const operation of table) {
    const text = corpus.get(operation.name).map((numbers) => `${answer(fmath, operation, numbers)}\n`);
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text.join("")));
    hashes[operation.name] = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  }
  return hashes;
}
