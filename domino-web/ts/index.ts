export { AdviceSearch, advise, adviseHand, chances } from "./advice.js";
export type { Advice, AdvisedMove, Estimate, HandAdvice, TrumpAdvice } from "./advice.js";
export { Bot } from "./bots.js";
export type { BotLevel, BotSearch, ThinkingOptions } from "./bots.js";
export { rankHand, tileName } from "./chinese.js";
export { Client } from "./client.js";
export {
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
} from "./errors.js";
export type { GameEvent } from "./events.js";
export { Game } from "./game.js";
export type { GameOptions } from "./game.js";
export type * from "./geometry.js";
export { Rules, variants } from "./rules.js";
export type { OptionInfo, OptionValue, Variant } from "./rules.js";
export { SquarePuzzle } from "./squares.js";
export type { Cell, SquarePlacement } from "./squares.js";
export type * from "./types.js";
export { View } from "./view.js";
