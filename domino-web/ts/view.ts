import { geometryOptions, refuse, seatOf, text } from "./arguments.js";
import { frozen, parse } from "./data.js";
import * as engine from "./engine.js";
import { call } from "./errors.js";
import { withTile } from "./events.js";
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
  roundWinner?: number | null;
  cornerOwners?: (number | null)[];
  table?: types.Laid[];
  ends?: types.TableEnd[];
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

type PreviewData = [scores: number[], gain: number, endsRound: boolean, wins: boolean];

const load = (text: string) => engine.View.from_text(text);

function dataOf(json: string): ViewData {
  const data = parse<ViewData>(json);
  return frozen({ ...data, table: data.table?.map(withTile) });
}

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

  /** Reads what `toJson` wrote, or a scoresheet. A whole game gives the view of the seat to move. */
  static fromText(file: string): View {
    return new View(call(() => load(text(file, "a file"))));
  }

  /** The view of a position's line. */
  static fromPosition(line: string): View {
    return new View(call(() => engine.View.from_position(text(line, "a position"))));
  }

  get #data(): ViewData {
    return (this.#parsed ??= dataOf(this.toJson()));
  }

  #seat(seat: number): types.Seat {
    return this.seats[seatOf(seat)] ?? refuse("a seat", `below ${this.seats.length}`, seat);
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

  get isOver(): boolean {
    return this.phase === "over";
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

  /** The side that won that round of a layout game. */
  get roundWinner(): number | null {
    return this.#data.roundWinner ?? null;
  }

  get outcome(): types.Outcome | null {
    return this.#data.outcome;
  }

  /** The sides that have won; none until the match is over. */
  get winners(): readonly number[] {
    return this.outcome?.winners ?? [];
  }

  /** The side that holds each corner of a race. */
  get cornerOwners(): readonly (number | null)[] {
    return this.#data.cornerOwners ?? [];
  }

  /** The tiles that this observer has not seen. */
  get unseen(): Tile[] {
    return parse(this.#resident.use((view) => view.unseen()));
  }

  /** The tiles that have been laid, in order. */
  get table(): readonly types.Laid[] {
    return this.#data.table ?? [];
  }

  get ends(): readonly types.TableEnd[] {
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

  /** A seat's tiles, or the observer's own; null where they are hidden, or it has no seat. */
  hand(seat?: number): readonly Tile[] | null {
    const owner = seat ?? this.observer;
    const hasNoSeat = owner === this.observer && typeof owner === "string";
    return hasNoSeat ? null : this.#seat(owner as number).hand;
  }

  /** The tiles that everyone has seen a seat to lack, as when it passed. */
  lacks(seat: number): Tile[] {
    this.#seat(seat);
    return parse(this.#resident.use((view) => view.lacks(seat)));
  }

  /** None unless this observer sees the hand of the seat to move. */
  legalMoves(): Move[] {
    return [...this.#data.legalMoves];
  }

  /** The legal move that a person's text names, in its usual notation. */
  readMove(move: string): Move {
    return this.#resident.use((view) => view.read_move(text(move, "a move")));
  }

  /** What a legal move of a layout game would score, without making it. */
  preview(move: Move): types.Preview {
    const preview = this.#resident.use((view) => view.preview(text(move, "a move")));
    const [scores, gain, endsRound, wins] = parse<PreviewData>(preview);
    return { scores, gain, endsRound, wins };
  }

  /** Where each tile and open end lies. A trick game has no geometry. */
  geometry(options: GeometryOptions = {}): Geometry {
    const given = geometryOptions(options);
    return parse(this.#resident.use((view) => view.geometry(given)));
  }

  /** Where the tile of a legal move would lie; null for a draw or a pass. */
  landing(move: Move, options: GeometryOptions = {}): TileSpot | null {
    const given = geometryOptions(options);
    return parse(this.#resident.use((view) => view.landing(text(move, "a move"), given)));
  }

  /** This round's whole deal, or a `SecretError` if the secret fails the commitment or the view. */
  checkDeal(commitment: string, secret: string): types.Deal {
    const hash = text(commitment, "a commitment");
    return parse(this.#resident.use((view) => view.check_deal(hash, text(secret, "a secret"))));
  }

  /** The position of a layout game as one line; null unless a round is in play. */
  toPosition(): string | null {
    return this.#resident.use((view) => view.to_position()) ?? null;
  }

  /** The view as one line of JSON, to post to a Worker or to send. */
  toJson(): string {
    return this.#resident.use((view) => view.to_json());
  }
}
