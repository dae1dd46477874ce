// Completes the names of the API, and imports the ones that need it.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { insertCompletionText } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorView } from "@codemirror/view";
import type { ApiItem, ApiModule } from "../model.ts";
import { IMPORTS } from "../sandbox/limits.ts";

function info(signatureHtml: string, docHtml: string): () => Node {
  return () => {
    const element = document.createElement("div");
    element.className = "docs-completion";
    // Both come from the package's own declarations, at build time.
    element.innerHTML = `<code>${signatureHtml}</code>${docHtml}`;
    return element;
  };
}

function addImport(view: EditorView, name: string, specifier: string): void {
  const imports = [...view.state.doc.toString().matchAll(new RegExp(`^import \\{([^}]*)\\} from ["']${specifier}["']`, "gm"))];
  if (imports.some(([, names = ""]) => names.split(/\W+/).includes(name))) return;
  const [first] = imports;
  const from = first ? first.index + "import {".length : 0;
  view.dispatch({ changes: { from, insert: first ? ` ${name},` : `import { ${name} } from "${specifier}";\n` } });
}

function importing(name: string, specifier: string, rest: Omit<Completion, "label">): Completion {
  return {
    label: name,
    detail: specifier,
    ...rest,
    apply(view, _, from, to) {
      view.dispatch(insertCompletionText(view.state, name, from, to));
      addImport(view, name, specifier);
    },
  };
}

function member({ id, name, kind, signature, signatureHtml, docHtml }: ApiItem): Completion {
  // Parameter names say most in the least room; the types are in the panel beside the list.
  const parameters = signature.match(/(?<=[(,] ?)[\w.]+(?=\??:)/g) ?? [];
  const detail = kind === "function" ? `(${parameters.join(", ")})` : signature.slice(id.length);
  return { label: name, type: kind, detail, info: info(signatureHtml, docHtml), boost: kind === "function" ? 1 : 0 };
}

function index(modules: ApiModule[]) {
  const members = new Map<string, Completion[]>();
  const names: Completion[] = [];
  for (const { specifier, namespace, docHtml, items } of modules) {
    if (!specifier || !IMPORTS.includes(specifier)) continue;
    for (const item of items) {
      const owner = item.id.slice(0, -item.name.length - 1);
      if (!owner) {
        names.push(importing(item.name, specifier, { type: item.kind, info: info(item.signatureHtml, item.docHtml), boost: -1 }));
        continue;
      }
      const isInstance = items.some(({ kind, name }) => kind === "class" && name.toLowerCase() === owner.toLowerCase());
      if (!members.has(owner) && !isInstance) {
        names.push(importing(owner, specifier, { type: "namespace", info: namespace ? info(owner, docHtml) : undefined }));
      }
      members.set(owner, [...(members.get(owner) ?? []), member(item)]);
    }
  }
  return { members, names };
}

let indexed: Promise<ReturnType<typeof index>> | undefined;

export async function completeApi(context: CompletionContext): Promise<CompletionResult | null> {
  if (/Comment|String|Definition/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
  const typed = context.matchBefore(/(\w*\.)?\w*/);
  if (!typed || (!typed.text && !context.explicit)) return null;
  const { members, names } = await (indexed ??= import("virtual:docs/api").then((api) => index(api.default)));
  const dot = typed.text.indexOf(".");
  const options = dot < 0 ? names : members.get(typed.text.slice(0, dot));
  return options ? { from: typed.from + dot + 1, options, validFor: /^\w*$/ } : null;
}
