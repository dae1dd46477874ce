// One match on the server: it confirms a tick once every player's input is in, and checks their hashes.
import { randomInt } from "node:crypto";
import { Recorder } from "fmath-wasm/trace";
import type { Desync } from "./desync.ts";
import { createGame, describe, type Game, HEADER, type Input, NO_BUTTONS, step } from "./game.ts";
import type { Peer } from "./peer.ts";
import { type ClientMessage, CLOSE, MAX_PREDICTION, MAX_TRACE_LENGTH, ProtocolError, TRACE_PIECE, TRACE_TICKS } from "./protocol.ts";

export interface MatchResult {
  ticks: number;
  hash: string;
  /** `agreed` is whether the player stayed to the end and matched the server's hash on every tick. */
  players: { name: string; falls: number; agreed: boolean }[];
}

export interface MatchListener {
  left(name: string, reason: string): void;
  desynced(desync: Desync): void;
  ended(result: MatchResult): void;
}

interface Seat {
  peer: Peer;
  present: boolean;
  /** Inputs for the ticks after the confirmed one. */
  inputs: Input[];
  /** The last tick whose hash matched. */
  agreedTick: number;
  /** Set from a wrong hash until the trace arrives. */
  desync?: Omit<Desync, "reason">;
  /** The pieces of its trace so far. */
  received: string;
}

const isPlaying = (seat: Seat) => seat.present && !seat.desync;

export class Match {
  readonly #seats: Seat[];
  readonly #ticks: number;
  readonly #listener: MatchListener;
  readonly #game: Game;
  readonly #recorder: Recorder<Game>;

  constructor(peers: Peer[], ticks: number, listener: MatchListener) {
    const seed = randomInt(2 ** 32);
    this.#seats = peers.map((peer) => ({ peer, present: true, inputs: [], agreedTick: 0, received: "" }));
    this.#ticks = ticks;
    this.#listener = listener;
    this.#game = createGame(peers.length, seed);
    // A wrong hash can be `MAX_PREDICTION` ticks old when it arrives.
    const keepStates = TRACE_TICKS + MAX_PREDICTION;
    this.#recorder = new Recorder({ device: "server", session: HEADER, describe, initial: this.#game, keepStates });

    for (const [slot, seat] of this.#seats.entries()) {
      seat.peer.onMessage = (message) => this.#receive(seat, message);
      seat.peer.onGone = (reason) => this.#leave(seat, reason);
      seat.peer.send({ type: "start", header: HEADER, slot, players: peers.length, seed, ticks });
    }
    this.#advance();
  }

  #receive(seat: Seat, message: ClientMessage): void {
    if (message.type === "input" && !seat.desync) {
      this.#takeInput(seat, message.tick, message.input);
    } else if (message.type === "hash" && !seat.desync) {
      this.#checkHash(seat, message.tick, message.hash);
    } else if (message.type === "trace" && seat.desync) {
      this.#takeTrace(seat, seat.desync, message.text);
    } else {
      throw new ProtocolError(`unexpected ${message.type}`);
    }
  }

  #takeInput(seat: Seat, tick: number, input: Input): void {
    if (tick !== this.#game.tick + seat.inputs.length + 1 || tick > this.#ticks) {
      throw new ProtocolError(`input for tick ${tick} is out of order`);
    }
    // This one rule bounds the queue, and leaves no way to play on without sending hashes.
    if (tick > seat.agreedTick + MAX_PREDICTION) throw new ProtocolError(`input for tick ${tick} is too far ahead`);
    seat.inputs.push(input);
    seat.peer.stopWaiting();
    this.#advance();
  }

  #checkHash(seat: Seat, tick: number, hash: string): void {
    if (tick !== seat.agreedTick + 1 || tick > this.#game.tick) {
      throw new ProtocolError(`hash for tick ${tick} is out of order`);
    }
    if (hash === this.#recorder.hash(tick)) {
      seat.agreedTick = tick;
      if (tick === this.#ticks) seat.peer.close(CLOSE.finished, "the match is over");
    } else {
      seat.desync = { name: seat.peer.name, tick, serverTrace: this.#recorder.text(tick) };
      seat.peer.stopWaiting();
      seat.peer.waitFor("a trace");
      this.#advance();
    }
  }

  #takeTrace(seat: Seat, desync: NonNullable<Seat["desync"]>, piece: string): void {
    seat.received += piece;
    if (seat.received.length > MAX_TRACE_LENGTH) throw new ProtocolError("the trace is too long");
    if (piece.length < TRACE_PIECE) {
      desync.clientTrace = seat.received;
      seat.peer.close(CLOSE.desync, `out of sync at tick ${desync.tick}`);
    } else {
      seat.peer.stopWaiting();
      seat.peer.waitFor("the rest of a trace");
    }
  }

  #leave(seat: Seat, reason: string): void {
    seat.present = false;
    if (seat.desync) this.#listener.desynced({ ...seat.desync, reason });
    else if (seat.agreedTick < this.#ticks) this.#listener.left(seat.peer.name, reason);

    if (this.#seats.some(({ present }) => present)) return this.#advance();
    this.#listener.ended(this.#result());
    this.#recorder.dispose();
  }

  /** Confirms every tick that it can, then starts the clock on those who hold up the next. */
  #advance(): void {
    const playing = this.#seats.filter(isPlaying);
    while (playing.length > 0 && playing.every(({ inputs }) => inputs.length > 0)) {
      // Whoever has left stays in the game and presses nothing, so leaving needs no message of its own.
      const inputs = this.#seats.map((seat) => seat.inputs.shift() ?? NO_BUTTONS);
      step(this.#game, inputs);
      const { tick } = this.#game;
      const hash = this.#recorder.record(tick, inputs, this.#game);
      for (const { peer } of playing) peer.send({ type: "confirm", tick, inputs, hash });
    }
    for (const { peer, inputs } of playing) {
      if (inputs.length === 0) peer.waitFor(this.#game.tick < this.#ticks ? "an input" : "the last hash");
    }
  }

  #result(): MatchResult {
    const { tick, players } = this.#game;
    return {
      ticks: tick,
      hash: this.#recorder.hash(tick)!,
      players: this.#seats.map(({ peer, agreedTick }, slot) => ({
        name: peer.name,
        falls: players[slot].falls,
        agreed: agreedTick === this.#ticks,
      })),
    };
  }
}
