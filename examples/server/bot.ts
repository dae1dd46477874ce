// A client that plays by itself, on a connection made slow on purpose.
import { setTimeout as sleep } from "node:timers/promises";
import { fixed, quat, unit3, vec3 } from "fmath-wasm";
import { WebSocket } from "ws";
import { Client, type ClientOptions } from "./client.ts";
import { type Game, type Input, LEFT, NO_BUTTONS, RIGHT, type Step, step, THRUST, TICK_RATE } from "./game.ts";
import { CLOSE, MAX_MESSAGE_BYTES, ProtocolError } from "./protocol.ts";

export interface BotOptions extends Omit<ClientOptions, "send"> {
  url: string;
  /** Each message, each way, is held back for between half of this and all of it. */
  latencyMs?: number;
  /** Aborting it cuts the connection without a goodbye. */
  signal?: AbortSignal;
}

export interface BotResult {
  client: Client;
  /** How the connection was closed. */
  code: number;
  reason: string;
}

/** The rules with a planted fault: 1 raw is added to player 0's `position.x` at the end of `tick`. */
export function faultyStep(tick: number): Step {
  return (game, inputs) => {
    step(game, inputs);
    const { position } = game.players[0];
    if (game.tick === tick) position.x = fixed.add(position.x, fixed.EPSILON);
  };
}

/** Charges at the next player. */
function chooseInput({ players }: Game, slot: number): Input {
  const { position, facing } = players[slot];
  const toTarget = vec3.sub(vec3.create(), players[(slot + 1) % players.length].position, position);
  const right = quat.rotateUnit(unit3.create(), facing, unit3.RIGHT);
  return THRUST | (vec3.dotUnit(toTarget, right) > fixed.ZERO ? RIGHT : LEFT);
}

/** Runs each action late, but in order, as TCP would deliver it. */
function delayLine(latencyMs: number): (action: () => void) => void {
  let last = Promise.resolve();
  return (action) => {
    const due = sleep((latencyMs * (1 + Math.random())) / 2);
    last = last.then(() => due).then(action);
  };
}

/** Calls `tick` at the tick rate until the returned function is called. Time lost in a stall is not made up. */
function runAtTickRate(tick: () => boolean): () => void {
  let due = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    while (due <= now) due = (tick() ? due : now) + 1000 / TICK_RATE;
  }, 500 / TICK_RATE);
  return () => clearInterval(timer);
}

/** Plays one match. Rejects if it cannot connect, or if the server breaks the protocol. */
export function runBot({ url, latencyMs = 0, signal, ...options }: BotOptions): Promise<BotResult> {
  const socket = new WebSocket(url, { maxPayload: MAX_MESSAGE_BYTES, handshakeTimeout: 5000 });
  const [outgoing, incoming] = [delayLine(latencyMs), delayLine(latencyMs)];
  signal?.addEventListener("abort", () => socket.terminate());

  return new Promise((resolve, reject) => {
    socket.on("error", reject);
    socket.on("open", () => {
      const client = new Client({ ...options, send: (text) => outgoing(() => socket.send(text)) });
      let held = NO_BUTTONS;
      const stop = runAtTickRate(() => {
        const { playing } = client;
        // Like a person, it reacts only now and then. Choosing an input is no part of the simulation, so it may be random.
        if (playing && Math.random() < 0.15) held = chooseInput(playing.rollback.predicted, playing.start.slot);
        return client.tick(held);
      });
      socket.on("message", (data) =>
        incoming(() => {
          try {
            client.receive(data.toString());
          } catch (error) {
            socket.close(CLOSE.refused, error instanceof ProtocolError ? error.message : "internal error");
            reject(error);
          }
        }),
      );
      socket.on("close", (code, reason) => {
        stop();
        incoming(() => resolve({ client, code, reason: reason.toString() }));
      });
    });
  });
}
