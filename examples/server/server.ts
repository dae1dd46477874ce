// Accepts connections, checks each one's header, and starts a match whenever enough players wait.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { session } from "fmath-wasm";
import { WebSocketServer } from "ws";
import { type Desync, type DesyncReport, explain, save } from "./desync.ts";
import { HEADER } from "./game.ts";
import { Match, type MatchResult } from "./match.ts";
import { Peer } from "./peer.ts";
import { CLOSE, MAX_MESSAGE_BYTES, ProtocolError } from "./protocol.ts";

export type ServerEvent =
  | { type: "refused"; reason: string }
  | { type: "joined"; name: string }
  | { type: "left"; name: string; reason: string }
  | { type: "started"; names: string[] }
  | ({ type: "desync" } & DesyncReport)
  | { type: "saved"; folder: string }
  | { type: "not-saved"; reason: string }
  | ({ type: "ended" } & MatchResult);

export interface ServerOptions {
  /** Loopback unless given. */
  host?: string;
  /** 0 picks a free one. */
  port: number;
  /** In each match. */
  players: number;
  ticks: number;
  /** Where the traces of a desync go. */
  traceFolder: string;
  /** The web pages that may connect, such as `http://localhost:5173`. None unless given. */
  origins?: string[];
  /** How long a client may keep the server waiting. */
  timeoutMs?: number;
  onEvent(event: ServerEvent): void;
}

export interface Server {
  url: string;
  /** Says goodbye to every client, and waits until all traces are on disk. */
  close(): Promise<void>;
}

const MAX_CONNECTIONS = 256;
/** Anyone can claim a desync, and must not be able to fill the disk that way. */
const MAX_SAVED_DESYNCS = 100;

export async function startServer(options: ServerOptions): Promise<Server> {
  const { host = "127.0.0.1", port, origins = [], timeoutMs = 5000, onEvent } = options;
  const lobby = new Set<Peer>();
  const peers = new Set<Peer>();
  const saves: Promise<void>[] = [];

  function report(desync: Desync): void {
    onEvent({ type: "desync", ...explain(desync) });
    if (saves.length === MAX_SAVED_DESYNCS) return onEvent({ type: "not-saved", reason: "too many desyncs in this run" });
    saves.push(
      save(desync, options.traceFolder).then(
        (folder) => onEvent({ type: "saved", folder }),
        (error: Error) => onEvent({ type: "not-saved", reason: error.message }),
      ),
    );
  }

  function join(peer: Peer): void {
    lobby.add(peer);
    peer.onMessage = ({ type }) => {
      throw new ProtocolError(`unexpected ${type} before the start`);
    };
    peer.onGone = (reason) => {
      lobby.delete(peer);
      onEvent({ type: "left", name: peer.name, reason });
    };
    onEvent({ type: "joined", name: peer.name });
    if (lobby.size < options.players) return;

    const players = [...lobby];
    lobby.clear();
    onEvent({ type: "started", names: players.map(({ name }) => name) });
    new Match(players, options.ticks, {
      left: (name, reason) => onEvent({ type: "left", name, reason }),
      desynced: report,
      ended: (result) => onEvent({ type: "ended", ...result }),
    });
  }

  function greet(peer: Peer): void {
    peer.waitFor("a hello");
    peer.onGone = (reason) => onEvent({ type: "refused", reason });
    peer.onMessage = (message) => {
      if (message.type !== "hello") throw new ProtocolError("expected a hello");
      const mismatch = session.check(HEADER, message.header);
      if (mismatch) throw new ProtocolError(mismatch.message);
      peer.stopWaiting();
      peer.name = message.name;
      join(peer);
    };
  }

  // `ws` could make this itself, but would not let us end a connection that never asks for a WebSocket.
  const http = createServer((_, response) => response.writeHead(426).end());
  const handshakes = new Map<Socket, NodeJS.Timeout>();
  function stopTiming(connection: Socket): void {
    clearTimeout(handshakes.get(connection));
    handshakes.delete(connection);
  }
  http.on("connection", (connection) => {
    handshakes.set(connection, setTimeout(() => connection.destroy(), timeoutMs));
    connection.on("close", () => stopTiming(connection));
  });

  const sockets = new WebSocketServer({
    server: http,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient({ origin }, answer) {
      // A browser lets any site open a WebSocket to loopback. It does say which site, and other programs say nothing.
      if (origin !== undefined && !origins.includes(origin)) answer(false, 403);
      else answer([...peers].filter(({ gone }) => !gone).length < MAX_CONNECTIONS, 503);
    },
  });
  sockets.on("connection", (socket, request) => {
    stopTiming(request.socket);
    const peer = new Peer(socket, timeoutMs);
    peers.add(peer);
    socket.on("close", () => peers.delete(peer));
    greet(peer);
  });
  http.listen(port, host);
  await once(sockets, "listening");

  const { address, family, port: boundPort } = sockets.address() as AddressInfo;
  return {
    url: `ws://${family === "IPv6" ? `[${address}]` : address}:${boundPort}`,
    async close() {
      for (const peer of peers) peer.close(CLOSE.shutdown, "the server is shutting down");
      for (const connection of handshakes.keys()) connection.destroy();
      await new Promise((closed) => http.close(closed));
      await Promise.all(saves);
    },
  };
}
