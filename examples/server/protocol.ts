// The messages, as JSON text. Each side checks what it receives against these schemas.
import * as z from "zod";
import { ALL_BUTTONS, MAX_PLAYERS } from "./game.ts";

/** A client may run this many ticks past the last one that it has confirmed. Then it waits. */
export const MAX_PREDICTION = 8;

/** The trace that a client sends after a desync covers this many ticks. */
export const TRACE_TICKS = 60;

export const MAX_MESSAGE_BYTES = 256 * 1024;

/** A trace is sent in pieces of this many characters, which fit a message however JSON escapes them. */
export const TRACE_PIECE = 32 * 1024;

/** Room for the largest state that a trace can hold, which takes 4 MiB, and for the ticks before it. */
export const MAX_TRACE_LENGTH = 5 * 1024 * 1024;

/** WebSocket close codes. The reason that goes with one is a sentence for the player. */
export const CLOSE = { finished: 1000, shutdown: 1001, refused: 4000, desync: 4001 } as const;

const u32 = z.uint32();
const input = z.int().min(0).max(ALL_BUTTONS);
const hash = z.string().regex(/^[0-9a-f]{16}$/);
const name = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,23}$/u);
const header = z.object({ formatVersion: u32, mathFingerprint: u32, buildId: u32, tickRate: u32 });

export const clientMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hello"), name, header }),
  z.object({ type: z.literal("input"), tick: u32, input }),
  z.object({ type: z.literal("hash"), tick: u32, hash }),
  z.object({ type: z.literal("trace"), text: z.string().max(TRACE_PIECE) }),
]);

export const serverMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("start"), header, slot: u32, players: z.int().min(1).max(MAX_PLAYERS), seed: u32, ticks: u32 }),
  z.object({ type: z.literal("confirm"), tick: u32, inputs: z.array(input).max(MAX_PLAYERS), hash }),
]);

export type ClientMessage = z.infer<typeof clientMessage>;
export type ServerMessage = z.infer<typeof serverMessage>;
export type Start = Extract<ServerMessage, { type: "start" }>;

/** The other side broke the protocol. The message never quotes what it sent. */
export class ProtocolError extends Error {}

export function decode<Message>(schema: z.ZodType<Message>, text: string): Message {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const field = error instanceof z.ZodError ? error.issues[0].path.join(".") : "";
    throw new ProtocolError(field ? `malformed message: bad ${field}` : "malformed message: not a JSON object");
  }
}
