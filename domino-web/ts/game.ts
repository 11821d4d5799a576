import * as check from "./arguments.js";
import { parse } from "./data.js";
import * as engine from "./engine.js";
import { call, DominoError } from "./errors.js";
import { type GameEvent, parseEvents } from "./events.js";
import { Resident } from "./resident.js";
import { fileOf, Rules } from "./rules.js";
import type { Deal, Move, Observer, Outcome, Phase, Turn } from "./types.js";
import { View } from "./view.js";

/** With no `seed`, `key` or `manual`, the game takes a random key. */
export interface GameOptions {
  /** The same seed gives the same deals in every language. Players can guess a small one. */
  seed?: number | bigint;
  /** 32 secret bytes. */
  key?: Uint8Array;
  /** Whether the host supplies each deal and roll. */
  manual?: boolean;
  /** The scores to start from, by side. */
  scores?: readonly number[];
}

type Standing = [Phase, round: number, toMove: number | null, scores: number[], Outcome | null];

function dealerOf({ seed, key, manual }: GameOptions): [seed?: bigint, key?: Uint8Array] {
  if ([seed, key, manual || undefined].filter((given) => given !== undefined).length > 1) {
    throw new DominoError("give only one of seed, key and manual");
  }
  if (manual) return [];
  if (seed !== undefined) return [check.seedOf(seed)];
  const bytes: unknown = key ?? check.randomBytes(32);
  if (!(bytes instanceof Uint8Array) || bytes.length !== 32) {
    check.refuse("a key", "a Uint8Array of 32 bytes", bytes);
  }
  return [undefined, bytes];
}

/**
 * A match of any game, with its full history.
 *
 * It is the referee: it knows every hand, and so do its saved form and the events that its steps
 * return. Give a player only `view(seat)`, `events(seat)` or `deltaSince`.
 */
export class Game {
  readonly #resident: Resident<engine.Game>;
  #rules?: Rules;
  #givesRevisions = false;

  constructor(rules: Rules | string, options: GameOptions = {}) {
    const given: unknown = rules;
    const handle = given instanceof engine.Game ? given : Game.#start(rules, options);
    this.#resident = new Resident(handle, (json) => this.#reload(json));
  }

  /** A game saves its revisions only once it has given one out, and its file does not say that. */
  #reload(json: string): engine.Game {
    const game = engine.Game.from_text(json);
    if (this.#givesRevisions) game.revision();
    return game;
  }

  static #start(rules: Rules | string, options: GameOptions): engine.Game {
    const file = fileOf(rules);
    const [seed, key] = dealerOf(check.settings(options, ["seed", "key", "manual", "scores"]));
    const scores = check.json(options.scores, "the scores");
    return call(() => engine.Game.start(file, seed, key, scores));
  }

  /** The public constructor takes a handle too, which its type does not show. */
  static #of(handle: engine.Game): Game {
    return new Game(handle as unknown as Rules);
  }

  /** Loads a saved game or a transcript, checking every deal, move and score. */
  static fromText(file: string): Game {
    return Game.#of(call(() => engine.Game.from_text(check.text(file, "a file"))));
  }

  /** A layout game that starts at a position's line. */
  static fromPosition(line: string, options: Omit<GameOptions, "scores"> = {}): Game {
    const [seed, key] = dealerOf(check.settings(options, ["seed", "key", "manual"]));
    return Game.#of(
      call(() => engine.Game.from_position(check.text(line, "a position"), seed, key)),
    );
  }

  get #standing(): Standing {
    return parse(this.#resident.use((game) => game.standing()));
  }

  #step(action: (game: engine.Game) => string): GameEvent[] {
    return parseEvents(this.#resident.use(action));
  }

  get rules(): Rules {
    return (this.#rules ??= Rules.fromText(this.#resident.use((game) => game.rules())));
  }

  get phase(): Phase {
    return this.#standing[0];
  }

  get isOver(): boolean {
    return this.phase === "over";
  }

  /** Counted from 1; 0 before the first deal. */
  get round(): number {
    return this.#standing[1];
  }

  get toMove(): number | null {
    return this.#standing[2];
  }

  /** By side. */
  get scores(): number[] {
    return this.#standing[3];
  }

  get outcome(): Outcome | null {
    return this.#standing[4];
  }

  /** The sides that have won; none until the match is over. */
  get winners(): number[] {
    return [...(this.outcome?.winners ?? [])];
  }

  legalMoves(): Move[] {
    return parse(this.#resident.use((game) => game.legal_moves()));
  }

  /** The game as a seat sees it. Null, as `toMove` is at the end, stands for a spectator. */
  view(observer: Observer | null): View {
    return View.of(this.#resident.use((game) => game.view(check.observerCode(observer))));
  }

  /** The view at the end of a round, which is how to show it once the next has been dealt. */
  viewAfterRound(round: number, observer: Observer | null): View {
    const number = check.whole(round, "a round");
    const code = check.observerCode(observer);
    return View.of(this.#resident.use((game) => game.view_after_round(number, code)));
  }

  /** Makes a move. With a `seat` or a `revision`, it refuses one that is out of turn or stale. */
  play(move: Move, guard: { seat?: number; revision?: number } = {}): GameEvent[] {
    check.settings(guard, ["seat", "revision"]);
    // A guard that is there but empty, as from a client's bad message, must not let a move through.
    const seat = "seat" in guard ? check.seatOf(guard.seat) : undefined;
    const revision = "revision" in guard ? check.revisionOf(guard.revision) : undefined;
    this.#givesRevisions ||= revision !== undefined;
    return this.#step((game) => game.play(check.text(move, "a move"), seat, revision));
  }

  /** Supplies the deal that a manual game is waiting for. */
  deal(deal: Deal): GameEvent[] {
    const given = check.json(deal, "the deal");
    return this.#step((game) => game.deal(given));
  }

  /** Supplies the roll that a manual game is waiting for. */
  roll(first: number, second: number): GameEvent[] {
    const face = (die: number) => check.whole(die, "a die", 6);
    return this.#step((game) => game.roll(face(first), face(second)));
  }

  /** Takes back the last move, with any deal that followed by itself, or else a resignation. */
  undo(): void {
    this.#resident.use((game) => game.undo());
  }

  /** The events from number `first` on, as an observer saw them. */
  events(observer: Observer | null, first = 0): GameEvent[] {
    const code = check.observerCode(observer);
    return this.#step((game) => game.events(code, check.whole(first, "an event's number")));
  }

  get eventCount(): number {
    return this.#resident.use((game) => game.event_count());
  }

  get moveCount(): number {
    return this.#resident.use((game) => game.move_count());
  }

  /** Every move of the match, tiles put down included. */
  get moves(): Turn[] {
    const moves = parse<[number, Move][]>(this.#resident.use((game) => game.moves()));
    return moves.map(([seat, move]) => ({ seat, move }));
  }

  /** A separate game, as this one stood after that many moves. */
  afterMoves(count: number): Game {
    return Game.#of(this.#resident.use((game) => game.after_moves(check.whole(count, "a count"))));
  }

  copy(): Game {
    const copy = Game.#of(this.#resident.use((game) => game.copy()));
    copy.#givesRevisions = this.#givesRevisions;
    return copy;
  }

  /** The players' names by seat, which files keep; empty if they have none. */
  get names(): string[] {
    return parse(this.#resident.use((game) => game.names()));
  }

  set names(names: readonly string[]) {
    const given = check.json(names, "the names");
    this.#resident.use((game) => game.set_names(given));
  }

  /** Up to 1 MiB of the host's own text. It is saved with the game, and never sent to a client. */
  get hostData(): string {
    return this.#resident.use((game) => game.host_data());
  }

  set hostData(data: string) {
    this.#resident.use((game) => game.set_host_data(check.text(data, "the host's data")));
  }

  /** A number for the present state, which never repeats, even after an undo. */
  get revision(): number {
    this.#givesRevisions = true;
    return Number(this.#resident.use((game) => game.revision()));
  }

  /** The message that brings a `Client` at `revision` up to date. */
  deltaSince(revision: number, observer: Observer | null): string {
    const code = check.observerCode(observer);
    const since = check.revisionOf(revision);
    const delta = this.#resident.use((game) => game.delta_since(since, code));
    this.#givesRevisions = true;
    return delta;
  }

  /** Gives up the match for a seat and its side. */
  resign(seat: number): GameEvent[] {
    return this.#step((game) => game.resign(check.seatOf(seat)));
  }

  /** The same by the host's ruling, as when a seat runs out of time. */
  forfeit(seat: number): GameEvent[] {
    return this.#step((game) => game.forfeit(check.seatOf(seat)));
  }

  /** Ends the match with no winner. */
  abandon(): GameEvent[] {
    return this.#step((game) => game.abandon());
  }

  /** A hash that fixes a round's deal. Publish it before the round. */
  commitment(round: number): string {
    return this.#resident.use((game) => game.commitment(check.whole(round, "a round")));
  }

  /** The text behind a commitment, once its round has ended. */
  secret(round: number): string {
    return this.#resident.use((game) => game.secret(check.whole(round, "a round")));
  }

  /** The text of the saved game, which is the same in every language. */
  toJson(): string {
    return this.#resident.use((game) => game.to_json());
  }

  /** The same for people to read. */
  toTranscript(): string {
    return this.#resident.use((game) => game.to_transcript());
  }

  /** The transcript through one seat's eyes, which `View.fromText` reads. */
  toScoresheet(seat: number): string {
    return this.#resident.use((game) => game.to_scoresheet(check.seatOf(seat)));
  }
}
