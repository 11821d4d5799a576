import { json, refuse, seatOf, text } from "./arguments.js";
import { frozen, parse } from "./data.js";
import * as engine from "./engine.js";
import { call } from "./errors.js";
import type { Geometry, GeometryOptions, TileSpot } from "./geometry.js";
import { Resident } from "./resident.js";
import { Rules } from "./rules.js";
import type * as types from "./types.js";
import type { Move, Observer, Tile } from "./types.js";

interface ViewData {
  observer: { seat: number } | "spectator" | "referee";
  phase: types.Phase;
  round: number;
  leader: number | null;
  toMove: number | null;
  scores: number[];
  seats: types.Seat[];
  legalMoves: Move[];
  roundEnd: string | null;
  outcome: types.Outcome | null;
  table?: types.Laid[];
  ends?: types.End[];
  count?: number;
  dice?: [number, number] | null;
  boneyardSize?: number;
  stage?: types.Stage | null;
  moves?: types.Turn[];
  steps?: (({ kind: "move" } & types.Turn) | { kind: "roll" })[];
  bid?: types.Bid | null;
  contract?: Move | null;
  widow?: Tile | null;
  points?: number[];
  multiplier?: number;
}

type TrickData = [moves: [number, Move][], winner: number, worth: number, complete: boolean];

const load = (text: string) => engine.View.from_text(text);

/**
 * What one observer knows of the current round. It holds no hidden tile and never changes.
 *
 * What only the other family of games has is null or empty.
 */
export class View {
  readonly #resident: Resident<engine.View>;
  #parsed?: ViewData;
  #rules?: Rules;

  private constructor(handle: unknown) {
    if (!(handle instanceof engine.View)) refuse("a view", "from a game or a client", handle);
    this.#resident = new Resident(handle, load);
  }

  /** @internal */
  static of(handle: engine.View): View {
    return new View(handle);
  }

  /** @internal */
  static use<T>(view: View, action: (handle: engine.View) => T): T {
    const given: unknown = view;
    if (!(given instanceof View)) refuse("the view", "a View, as from game.view(seat)", given);
    return view.#resident.use(action);
  }

  /** Reads what `toJSON` wrote, or a scoresheet. A whole game gives the view of the seat to move. */
  static fromText(file: string): View {
    return new View(call(() => load(text(file, "a file"))));
  }

  /** The view of a position's line. */
  static fromPosition(line: string): View {
    return new View(call(() => engine.View.from_position(text(line, "a position"))));
  }

  get #data(): ViewData {
    return (this.#parsed ??= frozen(parse<ViewData>(this.toJSON())));
  }

  get rules(): Rules {
    return (this.#rules ??= Rules.fromText(this.#resident.use((view) => view.rules())));
  }

  get observer(): Observer {
    const { observer } = this.#data;
    return typeof observer === "object" ? observer.seat : observer;
  }

  get phase(): types.Phase {
    return this.#data.phase;
  }

  /** Counted from 1; 0 before the first deal. */
  get round(): number {
    return this.#data.round;
  }

  /** The seat that moves first in this round, or is its banker. */
  get leader(): number | null {
    return this.#data.leader;
  }

  get toMove(): number | null {
    return this.#data.toMove;
  }

  /** By side. */
  get scores(): readonly number[] {
    return this.#data.scores;
  }

  get seats(): readonly types.Seat[] {
    return this.#data.seats;
  }

  /** The moves of this round. */
  get moves(): readonly types.Turn[] {
    const { moves, steps = [] } = this.#data;
    const made = steps.filter((step) => step.kind === "move");
    return moves ?? made.map(({ seat, move }) => ({ seat, move }));
  }

  /** How the round on the table ended, if it has. */
  get roundEnd(): string | null {
    return this.#data.roundEnd;
  }

  get outcome(): types.Outcome | null {
    return this.#data.outcome;
  }

  /** The tiles that this observer has not seen. */
  get unseen(): Tile[] {
    return parse(this.#resident.use((view) => view.unseen()));
  }

  /** The tiles that have been laid, in order. */
  get table(): readonly types.Laid[] {
    return this.#data.table ?? [];
  }

  get ends(): readonly types.End[] {
    return this.#data.ends ?? [];
  }

  /** The sum of the ends. */
  get count(): number | null {
    return this.#data.count ?? null;
  }

  get dice(): readonly [number, number] | null {
    return this.#data.dice ?? null;
  }

  get boneyardSize(): number {
    return this.#data.boneyardSize ?? 0;
  }

  get stage(): types.Stage | null {
    return this.#data.stage ?? null;
  }

  /** The highest bid so far. */
  get bid(): types.Bid | null {
    return this.#data.bid ?? null;
  }

  /** The trumps, as in `trump:5`, or `nello`. */
  get contract(): Move | null {
    return this.#data.contract ?? null;
  }

  get trumps(): Tile[] {
    return parse(this.#resident.use((view) => view.trumps()));
  }

  /** The widow of Moon, if this observer has seen it. */
  get widow(): Tile | null {
    return this.#data.widow ?? null;
  }

  /** The tricks of this round, the unfinished one last. */
  get tricks(): types.Trick[] {
    const tricks = parse<TrickData[]>(this.#resident.use((view) => view.tricks()));
    return tricks.map(([turns, winner, worth, complete]) => {
      return { moves: turns.map(([seat, move]) => ({ seat, move })), winner, worth, complete };
    });
  }

  /** The points that each side has taken in this round of 42. */
  get points(): readonly number[] {
    return this.#data.points ?? [];
  }

  /** What multiplies the payments to and from the banker of Tien Gow. */
  get multiplier(): number {
    return this.#data.multiplier ?? 1;
  }

  /** A seat's tiles, or the observer's own; null where they are hidden. */
  hand(seat?: number): readonly Tile[] | null {
    const owner = seat ?? this.observer;
    const found = this.seats[seatOf(owner)];
    return found ? found.hand : refuse("a seat", `below ${this.seats.length}`, owner);
  }

  /** None unless this observer sees the hand of the seat to move. */
  legalMoves(): Move[] {
    return [...this.#data.legalMoves];
  }

  /** The legal move that a person's text names, in its usual notation. */
  readMove(move: string): Move {
    return this.#resident.use((view) => view.read_move(text(move, "a move")));
  }

  /** Where each tile and open end lies. A trick game has no geometry. */
  geometry(options: GeometryOptions = {}): Geometry {
    const given = json(options, "the options");
    return parse(this.#resident.use((view) => view.geometry(given)));
  }

  /** Where the tile of a legal move would lie; null for a draw or a pass. */
  landing(move: Move, options: GeometryOptions = {}): TileSpot | null {
    const given = json(options, "the options");
    return parse(this.#resident.use((view) => view.landing(text(move, "a move"), given)));
  }

  /** Throws a `SecretError` unless `secret` is behind `commitment`, and gives this round's deal. */
  checkDeal(commitment: string, secret: string): void {
    this.#resident.use((view) => {
      view.check_deal(text(commitment, "a commitment"), text(secret, "a secret"));
    });
  }

  /** The position of a layout game as one line; null unless a round is in play. */
  toPosition(): string | null {
    return this.#resident.use((view) => view.to_position()) ?? null;
  }

  /** The view as one line of JSON, to post to a Worker or to send. */
  toJSON(): string {
    return this.#resident.use((view) => view.to_json());
  }
}
