// What the bundler supplies. See fmath-wasm/build/bundle.mjs.

/** The entry's compiled wasm: decoded from inline text, or imported from a file in workerd. */
declare module "fmath:module" {
  const compiled: WebAssembly.Module;
  export default compiled;
}

/** Whether this is the build that the `fmath-validate` condition selects. */
declare const VALIDATE: boolean;
