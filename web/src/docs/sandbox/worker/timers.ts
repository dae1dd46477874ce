// An example is over when Node would exit: no timer is left, and every rejection has been heard of.

const native = { setTimeout: setTimeout.bind(self), setInterval: setInterval.bind(self), clear: clearTimeout.bind(self) };
const waiting = new Set<unknown>();
let onFewer = () => {};

function clear(timer: number): void {
  native.clear(timer);
  waiting.delete(timer);
  onFewer();
}

type Callback = (...values: unknown[]) => void;

const starter = (name: "setTimeout" | "setInterval") => (callback: Callback, delay?: number, ...values: unknown[]) => {
  if (typeof callback !== "function") throw new TypeError(`${name} takes a function`);
  const timer = native[name](() => {
    if (name === "setTimeout") clear(Number(timer));
    callback(...values);
  }, delay);
  waiting.add(timer);
  return timer;
};

/** The globals that stand in for the browser's own. */
export const timers = { setTimeout: starter("setTimeout"), setInterval: starter("setInterval"), clearTimeout: clear, clearInterval: clear };

/** Browsers report unhandled rejections late, but in order. So once one of ours is heard, all before it were. */
class Marker {
  readonly heard: () => void;

  constructor(heard: () => void) {
    this.heard = heard;
  }
}

export function onUnhandledRejection(listener: (reason: unknown) => void): void {
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    if (event.reason instanceof Marker) event.reason.heard();
    else listener(event.reason);
  });
}

/** Resolves when there is nothing left to run. It needs `onUnhandledRejection` to be listening. */
export async function idle(): Promise<void> {
  do {
    while (waiting.size > 0) await new Promise<void>((resolve) => (onFewer = resolve));
    await new Promise<void>((resolve) => native.setTimeout(() => void Promise.reject(new Marker(resolve))));
  } while (waiting.size > 0);
}
