import { runPackage } from "../lib/tools.mjs";

export const order = 10;

export default function lint() {
  return runPackage("oxlint", "oxlint", ["--deny-warnings"]);
}
