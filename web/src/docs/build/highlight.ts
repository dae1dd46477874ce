import hljs from "highlight.js";
import { marked } from "marked";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]!);
}

/** `code` as HTML, coloured if the language is known. */
export function highlight(code: string, language: string): string {
  return hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escapeHtml(code);
}

/** A doc comment, as Markdown and as HTML. */
export const documented = (doc: string) => ({ doc, docHtml: marked.parse(doc, { async: false }) });
