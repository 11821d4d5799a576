/** A tile with its high number first, as in `6-4`. */
export type Tile = string;

/** A move in its notation, as in `3-5@R`, `draw`, `bid:31` or `down:5-1`. */
export type Move = string;

/** Whose eyes: a seat's, nobody's, or those of the referee, who sees every tile. */
export type Observer = number | "spectator" | "referee";

/** Tiles are laid on a table, or played to tricks as cards are. */
export type Family = "layout" | "tricks";

/** What a match is waiting for. Only a manual game waits for a deal or a roll. */
export type Phase = "deal" | "roll" | "move" | "over";

/** What kind of move is due in a trick game. */
export type Stage = "auction" | "discard" | "contract" | "trick" | "split";

/** How a match ended. Several winners are a draw, and an abandoned match has none. */
export interface Outcome {
  readonly winners: readonly number[];
  readonly reason: string;
  /** In a race for corners, how many each side holds. */
  readonly corners: readonly number[];
}

export interface Seat {
  readonly side: number;
  readonly handSize: number;
  /** Null where it is hidden. */
  readonly hand: readonly Tile[] | null;
  readonly dealt: readonly Tile[] | null;
  /** Where hands lie in rows, the front row first, with null for a tile that has gone. */
  readonly rows?: readonly (readonly (Tile | null)[])[] | null;
  /** Whether its train is open to the others. */
  readonly marked?: boolean;
  /** Its tricks or stacks, in a trick game. */
  readonly taken?: number;
}

/** A round's deal. A host that deals by hand gives only what the rules leave to chance. */
export interface Deal {
  hands: readonly (readonly Tile[])[];
  /** In the order drawn. */
  boneyard?: readonly Tile[];
  starter?: Tile | null;
  leader?: number;
}

/** What a move would do at once. Points that depend on hidden tiles are taken at their worst. */
export interface Preview {
  /** By side. */
  readonly scores: readonly number[];
  /** What the mover gains on the opponent. */
  readonly gain: number;
  readonly endsRound: boolean;
  /** Whether it wins the match. */
  readonly wins: boolean;
}

/** Where a tile joins its parent. */
export interface Joint {
  readonly parent: Tile;
  readonly face: string | { readonly toe: number };
}

/** A tile on the table. A starter has no seat. */
export interface Laid {
  readonly seat: number | null;
  readonly tile: Tile;
  readonly placement: Move;
  readonly joint: Joint | null;
  readonly crosswise: boolean;
}

/** An end of the table, and why the seat to move may not use it, if it may not. */
export interface TableEnd {
  readonly end: string;
  readonly number: number;
  readonly joint: Joint | null;
  readonly closed: string | null;
}

export interface Turn {
  readonly seat: number;
  readonly move: Move;
}

export interface Bid {
  readonly seat: number;
  readonly value: number;
  readonly kind: "ordinary" | "plunge" | "splash";
}

export interface Trick {
  readonly moves: readonly Turn[];
  /** The seat that took it, or is taking it so far. */
  readonly winner: number;
  readonly worth: number;
  readonly complete: boolean;
}
