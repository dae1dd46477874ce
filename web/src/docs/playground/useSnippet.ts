// An example's code, kept in step with one parameter of the URL.
import { useEffect, useRef, useState } from "preact/hooks";
import { setParams, useRoute } from "../../lib/router.ts";
import { messageOf } from "../../lib/serve.ts";
import { MAX_CODE } from "../sandbox/limits.ts";
import { decodeSnippet, encodeSnippet } from "./link.ts";

/** Edits outlive a visit to another page, such as the API reference. */
const drafts = new Map<string, string>();

interface Snippet {
  code: string;
  /** Counts the times that navigation replaced the code. */
  loads: number;
  isFromLink?: boolean;
  /** Why the link in the URL cannot be opened. */
  problem?: string;
}

export function useSnippet(parameter: string, original: string) {
  const linked = useRoute().params.get(parameter);
  const [snippet, setSnippet] = useState<Snippet>({ code: drafts.get(parameter) ?? original, loads: 0 });
  /** What we last put in the URL ourselves, which needs no decoding. */
  const written = useRef<string | null>(null);
  const writing = useRef<AbortController>(null);
  useEffect(() => () => writing.current?.abort(), []);

  useEffect(() => {
    if (linked === written.current) return undefined;
    written.current = linked;
    writing.current?.abort();
    if (linked === null) {
      const code = drafts.get(parameter) ?? original;
      return setSnippet((old) => ({ code, loads: old.loads + Number(code !== old.code || old.problem !== undefined) }));
    }
    let current = true;
    decodeSnippet(linked).then(
      (code) => current && setSnippet(({ loads }) => ({ code: code.replace(/\r\n?/g, "\n"), loads: loads + 1, isFromLink: true })),
      (error) => current && setSnippet((old) => ({ ...old, problem: messageOf(error) })),
    );
    return () => (current = false);
  }, [linked]);

  function edit(code: string): void {
    if (code === snippet.code) return;
    setSnippet(({ loads }) => ({ code, loads }));
    drafts.set(parameter, code);
    writing.current?.abort();
    const { signal } = (writing.current = new AbortController());
    // Browsers limit how often the address may change.
    setTimeout(async () => {
      if (signal.aborted) return;
      const value = code === original || code.length > MAX_CODE ? null : await encodeSnippet(code);
      if (signal.aborted) return;
      written.current = value;
      setParams({ [parameter]: value }, { replace: true });
    }, 300);
  }

  return { ...snippet, edit, isInUrl: linked !== null };
}
