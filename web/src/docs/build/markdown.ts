// Renders one page of the manual as GitHub does, with its links turned into routes.
import path from "node:path/posix";
import Slugger from "github-slugger";
import { Marked, Renderer, type Token, type Tokens } from "marked";
import type { Block, Heading, Page, PageSummary, Passage } from "../model.ts";
import { escapeHtml, highlight } from "./highlight.ts";

export interface RenderedPage extends Page, PageSummary {
  passages: Passage[];
  /** Files that the page shows, from the top of the checkout. `assetMark(index)` stands for each one's URL. */
  assets: string[];
  /** Source files that it names or links to. Each gets a page under `source/`. */
  sources: string[];
}

type IsSource = (file: string) => boolean;

export const assetMark = (index: number) => `__DOCS_ASSET_${index}__`;

const isExternal = (href: string) => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(href);
const fromCheckout = (file: string) => path.posix.join(file.startsWith("/") ? "." : "docs", decodeURIComponent(file));

/** What a reader sees of some Markdown. */
function plainText(token: Token): string {
  if (token.type === "html") return "";
  if (token.type === "list") return token.items.map(plainText).join(" ");
  if (token.type === "table") {
    const cells: Tokens.TableCell[] = [...token.header, ...token.rows.flat()];
    return cells.map((cell) => cell.tokens.map(plainText).join("")).join(" · ");
  }
  if ("tokens" in token && token.tokens) return token.tokens.map(plainText).join("");
  return "text" in token ? token.text : " ";
}

/** Rust examples are doctests, whose `# ` lines are scaffolding. */
const withoutHiddenLines = (code: string) => code.replace(/^ *#( .*)?(\n|$)/gm, "").trimEnd();

class PageRenderer extends Renderer {
  readonly assets: string[] = [];
  readonly sources: string[] = [];
  readonly anchors = new Map<Token, string>();
  readonly #slug: string;
  readonly #slugger = new Slugger();
  readonly #isSource: IsSource;
  /** The folders that the page has named so far, the latest first. A bare file name is looked for in them. */
  readonly #folders: string[] = [];
  #isInLink = false;

  constructor(slug: string, isSource: IsSource) {
    super();
    this.#slug = slug;
    this.#isSource = isSource;
  }

  #source(file: string, html: string): string {
    this.sources.push(file);
    return `<a href="#/docs/source/${escapeHtml(file)}">${html}</a>`;
  }

  #route(slug: string, anchor: string): string {
    return `#/docs/${encodeURIComponent(slug)}${anchor && `?${new URLSearchParams({ h: anchor })}`}`;
  }

  #asset(file: string): string {
    return assetMark(this.assets.push(fromCheckout(file)) - 1);
  }

  override heading(token: Tokens.Heading): string {
    const id = this.#slugger.slug(plainText(token));
    this.anchors.set(token, id);
    const text = this.parser.parseInline(token.tokens);
    const content = text.includes("<a ") ? text : `<a class="docs-anchor" href="${this.#route(this.#slug, id)}">${text}</a>`;
    return `<h${token.depth} data-anchor="${escapeHtml(id)}" tabindex="-1">${content}</h${token.depth}>`;
  }

  override link({ href, tokens }: Tokens.Link): string {
    this.#isInLink = true;
    const text = this.parser.parseInline(tokens);
    this.#isInLink = false;
    if (isExternal(href)) return `<a href="${escapeHtml(href)}" rel="noreferrer">${text}</a>`;
    const [file = "", anchor = ""] = href.split("#");
    const slug = file ? /^docs\/([^/]+)\.md$/.exec(fromCheckout(file))?.[1] : this.#slug;
    if (slug) return `<a href="${this.#route(slug, decodeURIComponent(anchor))}">${text}</a>`;
    if (/\.(svg|png|jpe?g|gif|webp)$/i.test(file)) return `<a href="${this.#asset(file)}">${text}</a>`;
    return this.#source(fromCheckout(file), text);
  }

  override image({ href, text }: Tokens.Image): string {
    // The site makes no outside request.
    if (isExternal(href)) return escapeHtml(text);
    return `<img src="${this.#asset(href)}" alt="${escapeHtml(text)}">`;
  }

  override html({ text }: Tokens.HTML | Tokens.Tag): string {
    return text.replace(/\b(src|srcset)="([^"]*)"/g, (_, attribute: string, file: string) =>
      isExternal(file) ? "" : `${attribute}="${this.#asset(file)}"`,
    );
  }

  override code({ text, lang = "" }: Tokens.Code): string {
    const [language = ""] = lang.split(/[\s,]/);
    const html = highlight(language === "rust" ? withoutHiddenLines(text) : text, language);
    return `<pre tabindex="0"><code>${html}</code></pre>`;
  }

  // In a table, the browser would squeeze a sentence to one word a line and break `--flag` at its dashes.
  override tablecell(token: Tokens.TableCell): string {
    const { length } = token.tokens.map(plainText).join("");
    return super.tablecell(token).replace(/^<td/, `<td class="${length > 40 ? "long" : length > 20 ? "" : "short"}"`);
  }

  override codespan(token: Tokens.Codespan): string {
    const { text } = token;
    const html = text.length <= 24 ? `<code class="short">${escapeHtml(text)}</code>` : super.codespan(token);
    if (text.endsWith("/")) this.#folders.unshift(text);
    // A bare `package.json` is the reader's own, and not the one at the top of this repository.
    const file = (text.includes("/") ? [text] : this.#folders.map((folder) => folder + text)).find(this.#isSource);
    return file && !this.#isInLink ? this.#source(file, html) : html;
  }

  override table(token: Tokens.Table): string {
    return `<div class="docs-table" tabindex="0">${super.table(token)}</div>`;
  }
}

export function renderPage(slug: string, markdown: string, isSource: IsSource): RenderedPage {
  const marked = new Marked();
  const renderer = new PageRenderer(slug, isSource);
  const tokens = marked.lexer(markdown.replace(/^\uFEFF/, ""));
  const firstText = (type: string) => tokens.filter((token) => token.type === type).map(plainText)[0];
  const title = firstText("heading") ?? slug;
  const [summary = ""] = (firstText("paragraph") ?? "").replace(/\s+/g, " ").split(/(?<=[.!?]) /);

  const blocks: Block[] = [];
  const headings: Heading[] = [];
  const passages: Passage[] = [];
  const exampleIds = new Slugger();
  const startPassage = (anchor: string, heading: string) => {
    passages.push({ path: slug, anchor, title: heading, page: title, text: "" });
  };
  if (tokens[0]?.type !== "heading") startPassage("", title);

  for (const token of tokens) {
    if (token.type === "code" && token.lang === "ts live") {
      const section = passages.at(-1)!;
      blocks.push({ example: { id: exampleIds.slug(section.anchor), title: section.title, code: token.text } });
    } else {
      const html = marked.parser([token], { ...marked.defaults, renderer });
      const last = blocks.at(-1);
      if (last && "html" in last) last.html += html;
      else blocks.push({ html });
    }
    if (token.type === "heading") {
      const heading = { id: renderer.anchors.get(token)!, text: plainText(token), depth: token.depth };
      headings.push(heading);
      startPassage(heading.id, heading.text);
    } else {
      passages.at(-1)!.text += `${plainText(token)} `;
    }
  }
  for (const passage of passages) passage.text = passage.text.replace(/\s+/g, " ").trim();
  return { slug, title, summary, headings, blocks, passages, assets: renderer.assets, sources: renderer.sources };
}
