// The table of operations, as the wasm crate's build script writes it.

/**
 * @typedef {object} Operation
 * @property {string} name As in `fmath eval`, such as `fixed.mul_add`.
 * @property {{ name: string, type: string }[]} parameters
 * @property {string[]} results Their types.
 * @property {boolean} optional Whether `fmath eval` can print `none`.
 * @property {string} rust The Rust expression behind it.
 */

/**
 * @param {string} text Lines such as `fixed.try_ln a:fixed -> fixed | none`, a tab, and `Fixed::try_ln`.
 * @returns {Operation[]}
 */
export function parseTable(text) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [signature = "", rust = ""] = line.split("\t");
      const [call = "", returns = "", none] = signature.split(/ -> | \| /);
      const [name = "", ...pairs] = call.split(" ");
      const parameters = pairs.map((pair) => {
        const [parameter = "", type = ""] = pair.split(":");
        return { name: parameter, type };
      });
      return { name, parameters, results: returns.split(" "), optional: none !== undefined, rust };
    });
}

/** @param {string} name */
export const camelCase = (name) => name.replaceAll(/_([a-z\d])/g, (_, letter) => letter.toUpperCase());
