import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { href } from "../../lib/router.ts";
import { absolute } from "../../lib/share.ts";
import { Button, CopyButton, Notice } from "../../ui/index.ts";
import type { ExampleSource } from "../model.ts";
import { MAX_CODE } from "../sandbox/limits.ts";
import { run, type Run } from "../sandbox/run.ts";
import { Editor } from "./Editor.tsx";
import { encodeSnippet } from "./link.ts";
import { Output } from "./Output.tsx";
import "./playground.css";
import { useSnippet } from "./useSnippet.ts";

const SHORTCUT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl+Enter";

function useRun() {
  const [result, setResult] = useState<Run & { code: string }>();
  const [running, setRunning] = useState(false);
  const latest = useRef<AbortController>(null);
  const stop = () => latest.current?.abort();
  useEffect(() => stop, []);

  async function start(code: string) {
    stop();
    const controller = (latest.current = new AbortController());
    setRunning(true);
    const outcome = await run(code, controller.signal);
    if (latest.current !== controller) return;
    setResult({ ...outcome, code });
    setRunning(false);
  }

  function clear() {
    stop();
    latest.current = null;
    setResult(undefined);
    setRunning(false);
  }
  return { result, running, start, stop, clear };
}

/** An editor and its output. Edits are kept in the URL, under `parameter`. */
export function Example({ source, parameter }: { source: ExampleSource; parameter: string }) {
  const { code, edit, loads, isFromLink, problem, isInUrl } = useSnippet(parameter, source.code);
  const { result, running, start, stop, clear } = useRun();
  const isOriginal = code === source.code;

  // Only the manual's own code runs unasked.
  // Before the first paint, so that it cannot clear a run that a quick click began.
  useLayoutEffect(() => {
    if (isOriginal && (isFromLink || !isInUrl)) void start(code);
    else clear();
  }, [loads]);

  function reset() {
    edit(source.code);
    void start(source.code);
  }

  const link = async () => absolute(href("docs/playground", { code: await encodeSnippet(code) }));
  const status = running ? "Running…" : result && result.code !== code ? `Edited. ${SHORTCUT} runs it.` : "Edit the code, and run it.";

  return (
    <section class="docs-example" aria-label={`Example: ${source.title}`} data-state={running ? "running" : (result?.ending ?? "idle")}>
      <div class="docs-example-bar">
        <Button variant="primary" icon="play" title={SHORTCUT} onClick={() => start(code)}>Run</Button>
        {running && <Button onClick={stop}>Stop</Button>}
        <span class="muted" role="status">{status}</span>
        {!isOriginal && <Button variant="quiet" icon="restart" onClick={reset}>Reset</Button>}
        {code.length <= MAX_CODE && <CopyButton text={link}>Copy link</CopyButton>}
      </div>
      <Editor label={`Code of ${source.title}`} code={code} isOriginal={isOriginal} onChange={edit} onRun={() => start(code)} />
      <div class="docs-output" role="group" aria-label="Output" tabIndex={0}>
        {problem && <Notice tone="bad">{problem}</Notice>}
        {result && <Output run={result} />}
        {!result && !running && !problem && (
          <Notice tone="accent">
            {isFromLink ? "This code came with the link. " : ""}
            Press Run to try it in a sandbox that cannot reach this page, your files or the network.
          </Notice>
        )}
      </div>
    </section>
  );
}
