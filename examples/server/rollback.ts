// Prediction and rollback with two states: the last confirmed one, and the one on screen.
import { copyGame, createGame, type Game, type Input, NO_BUTTONS, type Step } from "./game.ts";
import { MAX_PREDICTION, type Start } from "./protocol.ts";

export class Rollback {
  /** Simulated with everyone's real inputs. Only this state is ever hashed. */
  readonly confirmed: Game;
  /** Up to `MAX_PREDICTION` ticks ahead, on the guess that the others keep holding their buttons. */
  readonly predicted: Game;
  /** How often a guess was wrong. */
  rollbacks = 0;

  readonly #slot: number;
  readonly #step: Step;
  /** Our own inputs for the ticks after the confirmed one. */
  readonly #pending: Input[] = [];
  #guess: Input[];

  constructor({ players, seed, slot }: Start, step: Step) {
    this.confirmed = createGame(players, seed);
    this.predicted = createGame(players, seed);
    this.#slot = slot;
    this.#step = step;
    this.#guess = Array.from({ length: players }, () => NO_BUTTONS);
  }

  get canPredict(): boolean {
    return this.#pending.length < MAX_PREDICTION;
  }

  /** Runs one tick ahead with our own input. */
  predict(input: Input): void {
    this.#pending.push(input);
    this.#stepPredicted(input);
  }

  /** Takes the real inputs of the oldest predicted tick, and replays the later ones if we guessed wrong. */
  confirm(inputs: readonly Input[]): void {
    this.#step(this.confirmed, inputs);
    this.#guess[this.#slot] = this.#pending.shift() ?? NO_BUTTONS;
    if (inputs.every((input, slot) => input === this.#guess[slot])) return;

    this.rollbacks++;
    this.#guess = [...inputs];
    copyGame(this.predicted, this.confirmed);
    for (const input of this.#pending) this.#stepPredicted(input);
  }

  #stepPredicted(input: Input): void {
    this.#guess[this.#slot] = input;
    this.#step(this.predicted, this.#guess);
  }
}
