// The Rust side of the API reference, from the committed description of every operation.
import { readFileSync } from "node:fs";
import path from "node:path";
import type { ApiItem, ApiModule } from "../model.ts";
import { documented } from "./highlight.ts";

interface Operation {
  /** As in `fmath eval`. */
  name: string;
  function: string;
  doc: string;
  variant_of: string | null;
}

/** `angle_delta.from_degrees` and `angleDelta.fromDegrees` are one operation. */
const keyOf = (name: string) => name.replaceAll("_", "").toLowerCase();

function rustOnly({ name, function: rust, doc }: Operation): ApiItem {
  const signature = `fmath eval: ${name}`;
  return { id: rust, name: rust, kind: "function", signature, signatureHtml: signature, ...documented(doc) };
}

/** Gives each function its Rust name, and adds a module for the operations that only Rust has by that name. */
export function withRust(checkout: string, modules: ApiModule[]): ApiModule[] {
  const { operations }: { operations: Operation[] } = JSON.parse(readFileSync(path.join(checkout, "fmath-ops/api.json"), "utf8"));
  const items = new Map(modules.flatMap(({ namespace, slug, items }) => (namespace || slug === "collision" ? items : [])).map((item) => [keyOf(item.id), item]));
  const others: ApiItem[] = [];
  for (const operation of operations.filter(({ variant_of }) => !variant_of)) {
    const item = items.get(keyOf(operation.name));
    if (item) item.rust = operation.function;
    else others.push(rustOnly(operation));
  }
  const doc = "Operations of the Rust crate that have no function of their own in the npm package.";
  return [...modules, { slug: "rust", title: "Rust only", items: others, ...documented(doc) }];
}
