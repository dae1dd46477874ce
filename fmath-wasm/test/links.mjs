// Finds the links in a folder's Markdown that lead out of it, or to a heading that is not there.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Slugger from "github-slugger";
import { marked } from "marked";

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => void found.push(token));
  return found.filter(({ type }) => types.includes(type));
}

function anchorsOf(page) {
  const slugger = new Slugger();
  return tokensOf(page, "heading").map(({ text }) => slugger.slug(text));
}

export function brokenLinks(folder) {
  const pages = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".md"));
  return pages.flatMap((page) =>
    tokensOf(path.join(folder, page), "link", "image").flatMap(({ href }) => {
      if (URL.canParse(href)) return [];
      const [file, anchor] = href.split("#");
      const target = file ? path.join(folder, path.dirname(page), file) : path.join(folder, page);
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : [`${page}: ${href}`];
    }),
  );
}
