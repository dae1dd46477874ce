import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript, typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { highlightCode, tags } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { completeApi } from "./completion.ts";

/** The classes of highlight.js, so that code looks the same in an editor and in the text. */
const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "hljs-keyword" },
  { tag: tags.string, class: "hljs-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "hljs-number" },
  { tag: tags.comment, class: "hljs-comment" },
  { tag: [tags.typeName, tags.className], class: "hljs-type" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "hljs-title function_" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", maxHeight: "2000px" },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-scroller": { font: "inherit", fontVariantLigatures: "none" },
  ".cm-content": { padding: "12px 0", caretColor: "var(--text)" },
  // A wrapped line hangs, so that it does not read as a new one.
  ".cm-line": { padding: "0 10px 0 calc(4ch + 8px)", textIndent: "-4ch" },
  ".cm-gutters": { background: "none", border: "none", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "34px", padding: "0 6px" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--border)" },
  ".cm-tooltip": {
    background: "var(--surface)",
    border: "1px solid var(--border-strong)",
    borderRadius: "var(--radius-small)",
    boxShadow: "0 8px 24px rgb(0 0 0 / 0.14)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxWidth: "min(340px, 80vw)", maxHeight: "17em", padding: "4px", font: "inherit" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "2px 8px", borderRadius: "4px", lineHeight: "1.6" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent-soft)", color: "var(--text)" },
  ".cm-completionMatchedText": { color: "var(--accent)", fontWeight: "650", textDecoration: "none" },
  ".cm-completionDetail": { color: "var(--muted)", fontStyle: "normal" },
  ".cm-tooltip.cm-completionInfo": { padding: "10px 12px", whiteSpace: "normal" },
});

interface EditorProps {
  label: string;
  code: string;
  onChange(code: string): void;
  onRun(): void;
}

function LiveEditor(props: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const run = () => {
      latest.current.onRun();
      return true;
    };
    const editor = new EditorView({
      parent: parent.current!,
      doc: props.code,
      extensions: [
        // Tab does not indent, so that it still leaves the editor.
        keymap.of([{ key: "Mod-Enter", run }, { key: "Tab", run: acceptCompletion }]),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets(), autocompletion({ icons: false })],
        [javascript({ typescript: true }), typescriptLanguage.data.of({ autocomplete: completeApi })],
        [syntaxHighlighting(colours), highlightSpecialChars(), theme, EditorView.lineWrapping],
        EditorView.contentAttributes.of({ "aria-label": props.label, tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && latest.current.onChange(update.state.doc.toString())),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const { doc } = view.current!.state;
    if (doc.toString() !== props.code) view.current!.dispatch({ changes: { from: 0, to: doc.length, insert: props.code } });
  }, [props.code]);

  return <div ref={parent} class="docs-editor" />;
}

function Listing({ code, onSeen }: { code: string; onSeen(): void }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && onSeen());
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  const lines: ComponentChild[][] = [[]];
  const putText = (text: string, classes: string) => lines.at(-1)!.push(<span class={classes}>{text}</span>);
  highlightCode(code, typescriptLanguage.parser.parse(code), colours, putText, () => lines.push([]));
  return <div ref={element} class="docs-editor docs-listing">{lines.map((line) => <div>{line}</div>)}</div>;
}

/**
 * Out of sight CodeMirror draws only some lines and guesses its height, which would hide code from the
 * browser's search and move anchors. So the manual's own code is a plain listing until it comes into view.
 */
export function Editor({ isOriginal, ...props }: EditorProps & { isOriginal: boolean }) {
  const [seen, setSeen] = useState(false);
  const live = useRef(false);
  live.current ||= seen || !isOriginal;
  return live.current ? <LiveEditor {...props} /> : <Listing code={props.code} onSeen={() => setSeen(true)} />;
}
