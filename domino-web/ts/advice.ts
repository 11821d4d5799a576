import * as check from "./arguments.js";
import type { ThinkingOptions } from "./bots.js";
import { parse } from "./data.js";
import * as engine from "./engine.js";
import { call } from "./errors.js";
import { fileOf, type Rules } from "./rules.js";
import { Search } from "./search.js";
import type { Move, Tile } from "./types.js";
import { View } from "./view.js";

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface AdvisedMove {
  move: Move;
  /** The chance that its side wins the match, from 0 to 1. */
  win: Estimate;
  /** What its side gains on the others by the end of the round. */
  points: Estimate;
  /** How much less its chance is than the best move's. */
  behind: Estimate;
  /** Whether it may be as good as the best move. */
  close: boolean;
}

export interface Advice {
  /** Every legal move, the best first. */
  moves: AdvisedMove[];
  best: AdvisedMove;
  tooCloseToCall: boolean;
  /** Whether the round was solved, and not sampled. */
  exact: boolean;
  worlds: number;
  nodes: number;
}

function adviceOf(search: engine.Search): Advice {
  const advice = parse<Omit<Advice, "best">>(search.advice());
  return { ...advice, best: advice.moves[0] as AdvisedMove };
}

/** Advice a slice at a time. It takes a million nodes and the seed 0 unless told otherwise. */
export class AdviceSearch extends Search<Advice> {
  constructor(view: View, options: ThinkingOptions = {}) {
    const given = check.settings(options, ["seed", "nodes"]);
    const nodes = check.optional(given.nodes, check.nodesOf);
    const seed = check.seedOf(given.seed ?? 0);
    super(
      View.use(view, (handle) => engine.Search.advising(handle, nodes, seed)),
      adviceOf,
    );
  }

  /** The advice so far, whose intervals narrow as the search goes. */
  get advice(): Advice {
    return this.answer;
  }
}

/** Ranks every legal move by its chance of winning the match, from what one seat can see. */
export function advise(view: View, options: ThinkingOptions = {}): Advice {
  const search = new AdviceSearch(view, options);
  search.run();
  return search.advice;
}

export interface TrumpAdvice {
  contract: Move;
  /** The points that the bidder's side takes. */
  points: Estimate;
  /** The chance of making a bid. One of 42 or more needs every trick. */
  chance(bid: number): Estimate;
}

export interface HandAdvice {
  trumps: TrumpAdvice[];
  /** The trump that is likeliest to make a bid. */
  best(bid: number): TrumpAdvice;
}

type TrumpData = [contract: Move, points: Estimate, chanceByBid: Estimate[]];

function trumpAdviceOf([contract, points, chanceByBid]: TrumpData): TrumpAdvice {
  const place = (bid: number) => Math.min(check.whole(bid, "a bid"), chanceByBid.length - 1);
  return { contract, points, chance: (bid) => chanceByBid[place(bid)] as Estimate };
}

/** For a hand of Texas 42, the chance of making each bid under each trump. */
export function adviseHand(
  hand: readonly Tile[],
  options: { deals?: number; seed?: number | bigint } = {},
): HandAdvice {
  const given = check.settings(options, ["deals", "seed"]);
  const deals = check.optional(given.deals, (count) => check.whole(count, "deals"));
  const seed = check.seedOf(given.seed ?? 0);
  const advice = call(() => engine.advise_hand(check.json(hand, "the hand"), deals, seed));
  const trumps = parse<TrumpData[]>(advice).map(trumpAdviceOf);
  const best = (bid: number) =>
    trumps.reduce((a, b) => (b.chance(bid).value > a.chance(bid).value ? b : a));
  return { trumps, best };
}

/** Each side's chance of winning a layout game from these scores, between two rounds. */
export function chances(
  rules: Rules | string,
  scores: readonly number[],
  options: { leader?: number; roundsPlayed?: number } = {},
): number[] {
  const given = check.settings(options, ["leader", "roundsPlayed"]);
  const leader = check.optional(given.leader, (side) => check.whole(side, "the leader"));
  const played = check.whole(given.roundsPlayed ?? 0, "roundsPlayed");
  const sides = check.json(scores, "the scores");
  return parse(call(() => engine.chances(fileOf(rules), sides, leader, played)));
}
