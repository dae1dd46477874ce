// A player's side of the protocol. It knows no socket and no clock, so it runs in a browser as it is.
import { type SessionHeader, session } from "fmath-wasm";
import { Recorder } from "fmath-wasm/trace";
import { describe, type Game, HEADER, type Input, type Step, step } from "./game.ts";
import { type ClientMessage, decode, ProtocolError, serverMessage, type Start, TRACE_PIECE, TRACE_TICKS } from "./protocol.ts";
import { Rollback } from "./rollback.ts";

export interface ClientOptions {
  name: string;
  /** Sends text to the server, in order. */
  send(text: string): void;
  /** Another header or other rules, to see what happens to a build that differs. */
  header?: SessionHeader;
  step?: Step;
}

interface Playing {
  start: Start;
  rollback: Rollback;
  recorder: Recorder<Game>;
}

export class Client {
  readonly #options: Required<ClientOptions>;
  #playing?: Playing;
  #desynced = false;

  /** Says hello, so make it once the socket is open. */
  constructor(options: ClientOptions) {
    this.#options = { ...options, header: options.header ?? HEADER, step: options.step ?? step };
    this.#send({ type: "hello", name: options.name, header: this.#options.header });
  }

  /** Who we are in the match and its states, once it has started. Draw `rollback.predicted`. */
  get playing(): Readonly<Playing> | undefined {
    return this.#playing;
  }

  /** Plays one tick. Returns false, and does nothing, while it has to wait for the server. */
  tick(input: Input): boolean {
    if (!this.#playing || this.#desynced) return false;
    const { rollback, start } = this.#playing;
    if (!rollback.canPredict || rollback.predicted.tick === start.ticks) return false;
    rollback.predict(input);
    this.#send({ type: "input", tick: rollback.predicted.tick, input });
    return true;
  }

  /** Takes text from the server. Throws a `ProtocolError` if the server is not one that we can play with. */
  receive(text: string): void {
    const message = decode(serverMessage, text);
    if (message.type === "start") this.#start(message);
    else if (!this.#desynced) this.#confirm(message.tick, message.inputs, message.hash);
  }

  #start(start: Start): void {
    const { name, header } = this.#options;
    const mismatch = session.check(header, start.header);
    if (mismatch) throw new ProtocolError(mismatch.message);
    if (this.#playing || start.slot >= start.players) throw new ProtocolError("unexpected start");
    const rollback = new Rollback(start, this.#options.step);
    const initial = rollback.confirmed;
    // A desync is noticed at its first tick, and the server has the states before that.
    const recorder = new Recorder({ device: name, session: header, describe, initial, keepStates: 1 });
    this.#playing = { start, rollback, recorder };
  }

  #confirm(tick: number, inputs: Input[], serverHash: string): void {
    if (!this.#playing) throw new ProtocolError("a tick was confirmed before the start");
    const { rollback, recorder, start } = this.#playing;
    if (tick !== rollback.confirmed.tick + 1 || tick > rollback.predicted.tick || inputs.length !== start.players) {
      throw new ProtocolError(`unexpected confirmation of tick ${tick}`);
    }
    rollback.confirm(inputs);
    const hash = recorder.record(tick, inputs, rollback.confirmed);
    this.#send({ type: "hash", tick, hash });
    if (hash === serverHash) return;

    this.#desynced = true;
    // The first line is the header. Every earlier hash matched, so the last ticks are all that the server needs.
    const [head, ...ticks] = recorder.lines(tick);
    const trace = [head, ...ticks.slice(-TRACE_TICKS)].join("");
    // A piece that is not full, perhaps an empty one, is the last.
    for (let at = 0; at <= trace.length; at += TRACE_PIECE) this.#send({ type: "trace", text: trace.slice(at, at + TRACE_PIECE) });
  }

  #send(message: ClientMessage): void {
    this.#options.send(JSON.stringify(message));
  }
}
