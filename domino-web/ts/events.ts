import { parse } from "./data.js";
import type { Laid, Move, Outcome, Tile } from "./types.js";

type Award = { side: number; points: number; reasons: string[]; label?: string };

/** What happens in games of both families. */
type SharedEvent =
  | { kind: "round-started"; round: number; leader: number; exchanged?: boolean }
  | { kind: "dealt"; seat: number; size: number; tiles: Tile[] | null; faceUp?: boolean }
  | ({ kind: "awarded"; score: number } & Award)
  | { kind: "round-ended"; end: string; winner: number | null }
  | { kind: "revealed"; seat: number; tiles: Tile[]; move?: Move }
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
  | ({ kind: "voided"; limit: number; tooSmall?: boolean } & Award)
  | { kind: "corner-reached"; side: number; corner: number }
  | { kind: "wiped"; side: number; lost: number };

type TrickEvent =
  | { kind: "moved"; seat: number; move: Move }
  | { kind: "auction-won"; seat: number; bid: number }
  | { kind: "widow-taken"; seat: number; tile: Tile | null }
  | { kind: "trick-taken"; seat: number; worth: number };

/** One thing that happened, with its `text` in English. Later releases may add kinds. */
export type GameEvent = (SharedEvent | LayoutEvent | TrickEvent) & { text: string };

/** An event as a message has it, where the families give one kind different keys. */
interface EventData {
  kind: string;
  award?: Award;
  reason?: string;
  laid?: Laid;
  move?: Move;
}

/**
 * Adds the tile, which messages leave to the placement.
 * @internal
 */
export function withTile(laid: Laid): Laid {
  const numbers = laid.placement.split(/[-@]/, 2).map(Number);
  return { ...laid, tile: numbers.sort((a, b) => b - a).join("-") };
}

function eventOf([text, { award, reason, laid, ...rest }]: [string, EventData]): GameEvent {
  return {
    ...rest,
    ...award,
    ...(reason && { reasons: [reason] }),
    ...(laid && { laid: withTile(laid) }),
    ...(rest.kind === "revealed" && rest.move && { tiles: rest.move.split(/[+/]/) }),
    text,
  } as GameEvent;
}

/** @internal */
export function parseEvents(json: string): GameEvent[] {
  return parse<[string, EventData][]>(json).map(eventOf);
}
