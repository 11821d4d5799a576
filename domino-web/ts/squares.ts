import { json, seedOrRandom, settings, text, whole } from "./arguments.js";
import { parse } from "./data.js";
import * as engine from "./engine.js";
import { call } from "./errors.js";
import { Resident } from "./resident.js";
import type { Tile } from "./types.js";

/** Counted from 0 at the top left. */
export interface Cell {
  row: number;
  column: number;
}

/** A tile that shows `numbers[0]` in `cells[0]`, and `numbers[1]` in the cell beside it. */
export interface SquarePlacement {
  cells: [Cell, Cell];
  numbers: [number, number];
}

type State = [sum: number, grid: (number | null)[][], SquarePlacement[], left: Tile[]];

const load = (text: string) => engine.Square.from_json(text);

/** Tiles to lay so that the rows, the columns and both diagonals have the same sum. */
export class SquarePuzzle {
  #resident: Resident<engine.Square>;

  /** A puzzle of 8 or 18 tiles, or without them the known one. */
  constructor(tiles?: readonly Tile[]) {
    const handle = call(() => engine.Square.start(json(tiles, "the tiles")));
    this.#resident = new Resident(handle, load);
  }

  static #of(make: () => engine.Square): SquarePuzzle {
    const puzzle = new SquarePuzzle();
    puzzle.#resident = new Resident(call(make), load);
    return puzzle;
  }

  /** A puzzle from the double-six set, with a `side` of 4 or 6. */
  static generate(side: number, sum: number, options: { seed?: number | bigint } = {}) {
    const seed = seedOrRandom(settings(options, ["seed"]).seed);
    return SquarePuzzle.#of(() =>
      engine.Square.generate(whole(side, "the side"), whole(sum, "the sum"), seed),
    );
  }

  /** Reads what `toJson` wrote. */
  static fromText(file: string): SquarePuzzle {
    return SquarePuzzle.#of(() => load(text(file, "a puzzle")));
  }

  get #state(): State {
    return parse(this.#resident.use((puzzle) => puzzle.state()));
  }

  get sum(): number {
    return this.#state[0];
  }

  /** The numbers by row, with null for an empty cell. */
  get grid(): (number | null)[][] {
    return this.#state[1];
  }

  get placements(): SquarePlacement[] {
    return this.#state[2];
  }

  get tilesLeft(): Tile[] {
    return this.#state[3];
  }

  /** Lays any tile that fits, right or wrong. */
  place(placement: SquarePlacement): void {
    const given = json(placement, "the placement");
    this.#resident.use((puzzle) => puzzle.place(given));
  }

  /** Takes back the tile on a cell, if there is one. */
  remove(cell: Cell): SquarePlacement | null {
    const given = json(cell, "the cell");
    return parse(this.#resident.use((puzzle) => puzzle.remove(given)));
  }

  /** A placement that leads to a solution. It throws a `PuzzleError` at a dead end. */
  hint(): SquarePlacement {
    return parse(this.#resident.use((puzzle) => puzzle.hint()));
  }

  /** Throws a `PuzzleError` that names the first wrong line, unless the square is solved. */
  check(): void {
    this.#resident.use((puzzle) => puzzle.check());
  }

  toJson(): string {
    return this.#resident.use((puzzle) => puzzle.to_json());
  }
}
