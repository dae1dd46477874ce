// Sumo: push the others off a round platform. The server and every client run this same file.
// It may use nothing but its arguments: no clock, no Math.random and no floats.
import { angle, fixed, type FQuat, type FVec3, quat, rng, type Rng, session, unit3, vec3 } from "fmath-wasm";
import type { Dump } from "fmath-wasm/trace";

export const TICK_RATE = 60;
export const MAX_PLAYERS = 8;

/** Change it with every change to the rules or the protocol, for instance to 32 bits of the commit. */
const BUILD_ID = 2;
export const HEADER = session.create(BUILD_ID, TICK_RATE);

/** A player's input for one tick: the sum of the buttons held. */
export type Input = number;
export const LEFT = 1;
export const RIGHT = 2;
export const THRUST = 4;
export const NO_BUTTONS = 0;
export const ALL_BUTTONS = LEFT | RIGHT | THRUST;

export interface Player {
  position: FVec3;
  velocity: FVec3;
  facing: FQuat;
  falls: number;
}

export interface Game {
  tick: number;
  random: Rng;
  players: Player[];
}

/** Advances `game` by one tick, given one input for each player. */
export type Step = (game: Game, inputs: readonly Input[]) => void;

const DT = fixed.fromFraction(1, TICK_RATE);
const PLATFORM_RADIUS = fixed.fromInt(8);
const SPAWN_RADIUS = fixed.fromInt(6);
const TOUCHING = fixed.parse("1.5");
const SPEED_GAIN = fixed.fromFraction(18, TICK_RATE);
const SHOVE = fixed.parse("4.5");
const DAMPING = fixed.parse("0.97");
const TURN_RIGHT = quat.angleAxis(quat.create(), angle.fromDegrees(4), unit3.UP);
const TURN_LEFT = quat.conjugate(quat.create(), TURN_RIGHT);

// Scratch values, always written before they are read, so that a tick allocates nothing.
const direction = unit3.create();
const push = vec3.create();

function spawn(player: Player, random: Rng): void {
  quat.angleAxis(player.facing, rng.angle(random), unit3.UP);
  unit3.scale(player.position, quat.rotateUnit(direction, player.facing, unit3.BACK), SPAWN_RADIUS);
  vec3.copy(player.velocity, vec3.ZERO);
}

export function createGame(playerCount: number, seed: number): Game {
  const random = rng.create(seed);
  const players = Array.from({ length: playerCount }, () => {
    const player = { position: vec3.create(), velocity: vec3.create(), facing: quat.create(), falls: 0 };
    spawn(player, random);
    return player;
  });
  return { tick: 0, random, players };
}

function move({ position, velocity, facing }: Player, input: Input): void {
  if (input & LEFT) quat.mul(facing, facing, TURN_LEFT);
  if (input & RIGHT) quat.mul(facing, facing, TURN_RIGHT);
  if (input & THRUST) {
    quat.rotateUnit(direction, facing, unit3.FORWARD);
    vec3.add(velocity, velocity, unit3.scale(push, direction, SPEED_GAIN));
  }
  vec3.mulTowardZero(velocity, velocity, DAMPING);
  vec3.mulAdd(position, velocity, DT, position);
}

function collide(a: Player, b: Player): void {
  if (vec3.withinDistance(a.position, b.position, TOUCHING) && vec3.directionTo(direction, a.position, b.position)) {
    unit3.scale(push, direction, SHOVE);
    vec3.sub(a.velocity, a.velocity, push);
    vec3.add(b.velocity, b.velocity, push);
  }
}

export const step: Step = (game, inputs) => {
  const { players } = game;
  for (let i = 0; i < players.length; i++) {
    for (let j = i + 1; j < players.length; j++) collide(players[i], players[j]);
  }
  for (let i = 0; i < players.length; i++) {
    move(players[i], inputs[i]);
    if (!vec3.withinDistance(players[i].position, vec3.ZERO, PLATFORM_RADIUS)) {
      players[i].falls++;
      spawn(players[i], game.random);
    }
  }
  game.tick++;
};

/** Restores `out` to the state of `from`. A field left out here shows only after a rollback. */
export function copyGame(out: Game, from: Game): void {
  out.tick = from.tick;
  rng.copy(out.random, from.random);
  for (let i = 0; i < from.players.length; i++) {
    vec3.copy(out.players[i].position, from.players[i].position);
    vec3.copy(out.players[i].velocity, from.players[i].velocity);
    quat.copy(out.players[i].facing, from.players[i].facing);
    out.players[i].falls = from.players[i].falls;
  }
}

/** The one description of the state, from which both the hash and the trace come. */
export function describe(game: Game, dump: Dump): void {
  dump.one("world", game, { tick: "u32", random: "rng" });
  dump.kind("player", game.players.entries(), { position: "vec3", velocity: "vec3", facing: "quat", falls: "i32" });
}
