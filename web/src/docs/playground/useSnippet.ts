// An example's code, kept in step with one parameter of the URL and with the tab's draft.
import { useEffect, useRef, useState } from "preact/hooks";
import { setParams, useRoute } from "../../lib/router.ts";
import { messageOf } from "../../lib/serve.ts";
import { MAX_CODE } from "../sandbox/limits.ts";
import { type Draft, keepDraft, readDraft } from "./drafts.ts";
import { decodeSnippet, encodeSnippet } from "./link.ts";

/** Browsers limit how often the address may change. */
const WRITE_PAUSE_MS = 300;

interface Snippet {
  code: string;
  /** Counts the times that navigation replaced the code. */
  loads: number;
  isFromLink?: boolean;
  /** Why the link in the URL cannot be opened. */
  problem?: string;
}

export function useSnippet(parameter: string, original: string) {
  const { path, params } = useRoute();
  const linked = params.get(parameter);
  const editor = `${path}?${parameter}`;
  const kept = (): Draft => readDraft(editor) ?? { code: original };
  const keep = (draft: Draft) => keepDraft(editor, draft.code === original && !draft.newerThan ? undefined : draft);
  const [snippet, setSnippet] = useState<Snippet>(() => ({ code: kept().code, isFromLink: linked === null && kept().isFromLink, loads: 0 }));
  /** What we last saw in the URL or put there, which needs no decoding. */
  const known = useRef<string | null>(undefined);
  const writing = useRef<AbortController>(null);
  useEffect(() => () => writing.current?.abort(), []);

  function writeToUrl({ code, isFromLink }: Draft): void {
    writing.current?.abort();
    const { signal } = (writing.current = new AbortController());
    setTimeout(async () => {
      if (signal.aborted) return;
      const value = code === original || code.length > MAX_CODE ? null : await encodeSnippet(code);
      if (signal.aborted) return;
      known.current = value;
      setParams({ [parameter]: value }, { replace: true });
      keep({ code, isFromLink });
    }, WRITE_PAUSE_MS);
  }

  useEffect(() => {
    if (linked === known.current) return undefined;
    const isArriving = known.current === undefined;
    known.current = linked;
    writing.current?.abort();
    const draft = kept();
    if (linked === null || linked === draft.newerThan) {
      // So that a bookmark has the code, and Back finds it after a link has taken the editor.
      if (linked !== null || (isArriving && draft.code !== original)) writeToUrl(draft);
      const { code, isFromLink } = draft;
      return setSnippet((old) => ({ code, isFromLink, loads: old.loads + Number(code !== old.code || old.problem !== undefined) }));
    }
    let current = true;
    decodeSnippet(linked).then(
      (text) => {
        if (!current) return;
        const opened = { code: text.replace(/\r\n?/g, "\n"), isFromLink: true };
        keep(opened);
        setSnippet(({ loads }) => ({ ...opened, loads: loads + 1 }));
      },
      (error) => current && setSnippet((old) => ({ ...old, problem: messageOf(error) })),
    );
    return () => (current = false);
  }, [linked]);

  function edit(code: string): void {
    if (code === snippet.code) return;
    setSnippet(({ loads }) => ({ code, loads }));
    keep({ code, newerThan: linked });
    writeToUrl({ code });
  }

  return { ...snippet, edit, isInUrl: linked !== null };
}
