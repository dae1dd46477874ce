// The sandbox's frame, which holds the package. It is downloaded once, and again only if it is lost.
import frameUrl from "virtual:docs/sandbox";

const LOAD_SECONDS = 30;
const ANSWER_SECONDS = 5;

type Frame = HTMLIFrameElement | undefined;

let latest: Promise<Frame> = Promise.resolve(undefined);

const happensWithin = (seconds: number, listen: (happened: () => void) => void) =>
  new Promise<boolean>((resolve) => {
    listen(() => resolve(true));
    setTimeout(resolve, seconds * 1000, false);
  });

/** A failed download also fires `load`, and code that runs out of memory ends its frame unseen. Only asking tells. */
async function ifAlive(frame: Frame): Promise<Frame> {
  if (!frame) return undefined;
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(null, "*", [port2]);
  const answered = await happensWithin(ANSWER_SECONDS, (happened) => (port1.onmessage = happened));
  port1.close();
  if (!answered) frame.remove();
  return answered ? frame : undefined;
}

async function open(): Promise<Frame> {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, title: "Sandbox for examples", src: frameUrl });
  frame.setAttribute("sandbox", "allow-scripts");
  document.body.append(frame);
  await happensWithin(LOAD_SECONDS, (happened) => frame.addEventListener("load", happened));
  return ifAlive(frame);
}

/** A frame that is ready to run code, unless none can be downloaded. */
export async function liveFrame(): Promise<Window | undefined> {
  latest = latest.then(async (frame) => (await ifAlive(frame)) ?? open());
  return (await latest)?.contentWindow ?? undefined;
}
