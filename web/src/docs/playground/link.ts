// A snippet in a link: `1.` and then its UTF-8, compressed with zlib, in base64url. zlib's checksum shows damage.
import { MAX_CODE } from "../sandbox/limits.ts";

const VERSION = 1;
/** One UTF-16 unit takes three bytes at most. */
const MAX_BYTES = 3 * MAX_CODE;

const DAMAGED = "This link is cut off or damaged. Ask for it again.";
const TOO_LONG = `This link holds more than the ${MAX_CODE.toLocaleString("en")} characters that a snippet may have.`;

export async function encodeSnippet(code: string): Promise<string> {
  const packed = await new Response(new Blob([code]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Stops as soon as the text is too long, however much more there would be. */
async function inflate(base64: string): Promise<string> {
  const packed = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(new TextDecoderStream()).getReader();
  let code = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    code += chunk.value;
    if (code.length > MAX_CODE) return reader.cancel().then(() => code, () => code);
  }
  return code;
}

/** Rejects with a sentence for the user. */
export async function decodeSnippet(text: string): Promise<string> {
  const [, version, base64 = ""] = /^(\d{1,6})\.(.*)$/s.exec(text) ?? [];
  if (Number(version) > VERSION) throw new Error("This link was made by a newer version of fmath. Open it there.");
  if (Number(version) !== VERSION) throw new Error(DAMAGED);
  if (base64.length > 2 * MAX_BYTES) throw new Error(TOO_LONG);
  const code = await inflate(base64).catch(() => Promise.reject(new Error(DAMAGED)));
  if (code.length > MAX_CODE) throw new Error(TOO_LONG);
  return code;
}
