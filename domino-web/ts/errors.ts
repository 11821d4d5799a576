import { parse } from "./data.js";
import type { Move, Phase, Stage, Tile } from "./types.js";

/** Anything that the engine refuses. A refusal changes nothing. */
export class DominoError extends Error {
  override name = "DominoError";
}

/** An unknown variant or option, or a value or a mix of options that cannot be played. */
export class RulesError extends DominoError {
  override name = "RulesError";
}

/** Text that is not a tile or a bot's level. */
export class ParseError extends DominoError {
  override name = "ParseError";
}

/** A move that cannot be made. It has those fields that its message names, and null for the rest. */
export class IllegalMoveError extends DominoError {
  override name = "IllegalMoveError";
  /** The kind of refusal, such as `not-your-turn`. It never changes, so an app can translate it. */
  code = "";
  seat: number | null = null;
  tile: Tile | null = null;
  phase: Phase | null = null;
  end: string | null = null;
  number: number | null = null;
  closed: string | null = null;
  choices: Move[] | null = null;
  stage: Stage | null = null;
  move: Move | null = null;
  tiles: Tile[] | null = null;
  best: Tile[] | null = null;
  given: number | null = null;
  needed: number | null = null;
  high: number | null = null;
}

/** A manual deal that the rules do not allow. */
export class DealError extends DominoError {
  override name = "DealError";
}

/** A manual roll that is not due, or that no dice can show. */
export class RollError extends DominoError {
  override name = "RollError";
}

/** There is nothing to undo, or no such move or round. */
export class HistoryError extends DominoError {
  override name = "HistoryError";
}

/** A file or a position that cannot be read, or that no play could give. */
export class LoadError extends DominoError {
  override name = "LoadError";
}

/** A message that is damaged, or is for another game or observer. */
export class MessageError extends DominoError {
  override name = "MessageError";
  /** `gap`, `other-game`, `other-observer` or `malformed`; after `mismatch`, start a new client. */
  code = "";
}

/** A client has missed a message: ask the server for the delta since its revision. */
export class GapError extends MessageError {
  override name = "GapError";
}

/** A secret that cannot be given yet, or that fails its check. */
export class SecretError extends DominoError {
  override name = "SecretError";
}

/** Tiles that make no square, a tile that does not fit, or a dead end. */
export class PuzzleError extends DominoError {
  override name = "PuzzleError";
}

const CLASSES = {
  DealError,
  DominoError,
  GapError,
  HistoryError,
  IllegalMoveError,
  LoadError,
  MessageError,
  ParseError,
  PuzzleError,
  RollError,
  RulesError,
  SecretError,
};

type Failure = [keyof typeof CLASSES, string, object | null];

/**
 * Calls the module, and turns the text that it throws into a typed error.
 * @internal
 */
export function call<T>(action: () => T): T {
  try {
    return action();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const [name, message, fields] = parse<Failure>(thrown);
    throw Object.assign(new CLASSES[name](message), fields);
  }
}
