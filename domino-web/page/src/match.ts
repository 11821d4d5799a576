/** A game with the people and bots at its table. It is saved after every step. */
import { type BotLevel, Game, LoadError, type Move, type View } from "domino-engine";

import * as storage from "./storage.js";

export interface Seating {
  title: string;
  /** The seats that people play. */
  people: number[];
  level: BotLevel;
}

interface Saved extends Seating {
  game: string;
  shownRound: number;
}

export function namesIn({ names, rules }: Game): string[] {
  return Array.from({ length: rules.players }, (_, seat) => names[seat] ?? `Player ${seat + 1}`);
}

export class Match {
  /** What this tab last read or wrote. */
  #stored: string | null = null;

  private constructor(
    readonly id: string,
    readonly game: Game,
    readonly seating: Seating,
    /** A round that has ended stays on the table until the player goes on. */
    private shownRound: number,
  ) {}

  static start(game: Game, seating: Seating): Match {
    const match = new Match(`match-${Date.now()}`, game, seating, game.round);
    match.save();
    return match;
  }

  /** The saved matches, the newest first. */
  static ids(): string[] {
    const ids = storage.keys().filter((key) => key.startsWith("match-"));
    return ids.sort().reverse();
  }

  static load(id: string): Match {
    const text = storage.read(id);
    if (text === null) throw new LoadError("this browser has no such match");
    let saved: Partial<Saved> | null = null;
    try {
      saved = JSON.parse(text) as Partial<Saved> | null;
    } catch {
      // Reported below.
    }
    const { game, title, people, level, shownRound } = saved ?? {};
    if (!game || !title || !Array.isArray(people) || !level || shownRound === undefined) {
      throw new LoadError("the saved match is damaged");
    }
    const match = new Match(id, Game.fromText(game), { title, people, level }, shownRound);
    match.#stored = text;
    return match;
  }

  private save(): void {
    const saved: Saved = { ...this.seating, game: this.game.toJson(), shownRound: this.shownRound };
    this.#stored = JSON.stringify(saved);
    storage.write(this.id, this.#stored);
  }

  /** Whether another tab has played on, so that a step here would undo its moves. */
  get isStale(): boolean {
    return storage.read(this.id) !== this.#stored;
  }

  isPerson(seat: number | null): boolean {
    return seat !== null && this.seating.people.includes(seat);
  }

  get names(): string[] {
    return namesIn(this.game);
  }

  /** The names of a side's players. */
  sideName(side: number): string {
    return this.names.filter((_, seat) => seat % this.game.rules.sides === side).join(" & ");
  }

  get isBetweenRounds(): boolean {
    return this.shownRound < this.game.round;
  }

  /** The seat that is to move on the table that is shown. */
  get toMove(): number | null {
    return this.isBetweenRounds ? null : this.game.toMove;
  }

  view(seat: number | null): View {
    const { game } = this;
    return this.isBetweenRounds ? game.viewAfterRound(this.shownRound, seat) : game.view(seat);
  }

  play(move: Move): void {
    this.game.play(move);
    this.save();
  }

  goOn(): void {
    this.shownRound += 1;
    this.save();
  }

  get canUndo(): boolean {
    return this.game.moves.some(({ seat }) => this.isPerson(seat));
  }

  /** Goes back to before a person's last move. */
  undo(): void {
    const kept = this.game.moves.findLastIndex(({ seat }) => this.isPerson(seat));
    while (kept >= 0 && this.game.moveCount > kept) this.game.undo();
    this.shownRound = this.game.round;
    this.save();
  }
}
