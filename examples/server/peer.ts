// One connection, as the server sees it.
import type { WebSocket } from "ws";
import { type ClientMessage, CLOSE, clientMessage, decode, MAX_MESSAGE_BYTES, ProtocolError, type ServerMessage } from "./protocol.ts";

/** How long a dropped client has to read why. `ws` would wait 30 s for its answer. */
const GOODBYE_MS = 1000;

export class Peer {
  /** Empty until it has said hello. */
  name = "";
  /** May throw a `ProtocolError`, which ends this connection and no other. */
  onMessage: (message: ClientMessage) => void = () => {};
  /** Called once, however the connection ends. No message follows it. */
  onGone: (reason: string) => void = () => {};

  readonly #socket: WebSocket;
  readonly #timeoutMs: number;
  #timer?: NodeJS.Timeout;
  #gone = false;

  constructor(socket: WebSocket, timeoutMs: number) {
    this.#socket = socket;
    this.#timeoutMs = timeoutMs;
    socket.on("message", (data) => this.#receive(data.toString()));
    socket.on("close", () => this.#end("disconnected"));
    // Without a listener, an oversized or broken frame would end the process. `ws` closes the socket itself.
    socket.on("error", (error) => this.#end(error.message));
    // Pongs are the only output that a client could pile up by not reading.
    socket.on("ping", () => socket.bufferedAmount > MAX_MESSAGE_BYTES && socket.terminate());
  }

  send(message: ServerMessage): void {
    if (!this.#gone) this.#socket.send(JSON.stringify(message));
  }

  /** Drops the peer unless `stopWaiting` is called in time. A wait that is already running keeps its deadline. */
  waitFor(what: string): void {
    if (this.#gone) return;
    this.#timer ??= setTimeout(() => this.close(CLOSE.refused, `timed out waiting for ${what}`), this.#timeoutMs);
  }

  stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Whether it has left or been dropped. Its socket may stay for `GOODBYE_MS` more. */
  get gone(): boolean {
    return this.#gone;
  }

  /** WebSocket allows a `reason` of 123 bytes at most. */
  close(code: number, reason: string): void {
    if (this.#gone) return;
    this.#socket.close(code, reason);
    this.#end(reason);
  }

  #receive(text: string): void {
    if (this.#gone) return;
    try {
      this.onMessage(decode(clientMessage, text));
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      this.close(CLOSE.refused, error.message);
    }
  }

  #end(reason: string): void {
    if (this.#gone) return;
    this.#gone = true;
    this.stopWaiting();
    setTimeout(() => this.#socket.terminate(), GOODBYE_MS).unref();
    this.onGone(reason);
  }
}
