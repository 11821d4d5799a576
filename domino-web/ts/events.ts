import type { Laid, Move, Outcome, Tile } from "./types.js";

export interface Award {
  side: number;
  points: number;
  reasons: string[];
}

/** What happens in games of both families. */
type SharedEvent =
  | { kind: "round-started"; round: number; leader: number; exchanged?: boolean }
  | { kind: "dealt"; seat: number; size: number; tiles: Tile[] | null; faceUp?: boolean }
  | { kind: "round-ended"; end: string; winner: number | null }
  | { kind: "match-ended"; outcome: Outcome }
  | { kind: "resigned" | "forfeited"; seat: number }
  | { kind: "abandoned" }
  | { kind: "undone"; events: number };

type LayoutEvent =
  | { kind: "rolled"; seat: number; dice: [number, number] }
  | { kind: "placed"; laid: Laid; count: number }
  | { kind: "drew"; seat: number; tile: Tile | null; faceUp: boolean }
  | { kind: "passed"; seat: number }
  | { kind: "marked"; seat: number; on: boolean }
  | { kind: "awarded"; award: Award; score: number }
  | { kind: "voided"; award: Award; limit: number; tooSmall?: boolean }
  | { kind: "corner-reached"; side: number; corner: number }
  | { kind: "revealed"; seat: number; tiles: Tile[] }
  | { kind: "wiped"; side: number; lost: number };

type TrickEvent =
  | { kind: "moved" | "revealed"; seat: number; move: Move }
  | { kind: "auction-won"; seat: number; bid: number }
  | { kind: "widow-taken"; seat: number; tile: Tile | null }
  | { kind: "trick-taken"; seat: number; worth: number }
  | { kind: "awarded"; side: number; points: number; reason: string; score: number };

/** One thing that happened, with its `text` in English. Later releases may add kinds. */
export type Event = (SharedEvent | LayoutEvent | TrickEvent) & { text: string };
