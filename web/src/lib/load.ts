// The site's own files, each fetched once a visit, so that the page goes on working offline.

/** Given a signal, the caller stops waiting when it aborts. */
export type Loader<T> = (signal?: AbortSignal) => Promise<T>;

/** Keeps what `load` gives. The next call tries again after a failure, or after every caller has given up waiting. */
function once<T>(load: (signal: AbortSignal) => Promise<T>): Loader<T> {
  let current: { value: Promise<T>; download: AbortController; waiting: number; isDone: boolean } | undefined;
  return (signal) => {
    if (!current || current.download.signal.aborted) {
      const download = new AbortController();
      const attempt = { value: load(download.signal), download, waiting: 0, isDone: false };
      current = attempt;
      attempt.value.then(() => (attempt.isDone = true), () => download.abort());
    }
    const attempt = current;
    attempt.waiting++;
    signal?.addEventListener("abort", () => --attempt.waiting === 0 && !attempt.isDone && attempt.download.abort());
    return attempt.value;
  };
}

/** A file or a worker did not load, or the worker broke. Trying again may work. */
export class LoadError extends Error {}

async function fetchBlob(url: string, what: string, signal: AbortSignal): Promise<Blob> {
  const failed = (cause: string) => new LoadError(`${what} did not load: ${cause}`);
  const lost = () => Promise.reject(failed("the site cannot be reached"));
  const response = await fetch(url, { signal }).catch(lost);
  if (!response.ok) throw failed(`the server answered ${response.status}`);
  return response.blob().catch(lost);
}

/** `what` names the file in a message. */
export const siteFile = (url: string, what: string): Loader<Blob> => once((signal) => fetchBlob(url, what, signal));

/** A module for workers to share. Compiling it as a stream would need the host to know wasm's media type. */
export const wasmModule = (url: string): Loader<WebAssembly.Module> =>
  once(async (signal) => WebAssembly.compile(await (await fetchBlob(url, "The WebAssembly module", signal)).arrayBuffer()));
