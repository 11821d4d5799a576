import { nodesOf, optional, seedOrRandom, settings, text } from "./arguments.js";
import { parse } from "./data.js";
import * as engine from "./engine.js";
import { call } from "./errors.js";
import { Search } from "./search.js";
import type { Move } from "./types.js";
import { View } from "./view.js";

export type BotLevel = "random" | "casual" | "greedy" | "skilled" | "expert" | "master";

export interface ThinkingOptions {
  /** The same seed gives the same answers. */
  seed?: number | bigint;
  /** How much to think, up to a thousand million. */
  nodes?: number;
}

/** A bot's thinking about one move. */
export class BotSearch extends Search<Move> {
  /** @internal */
  constructor(handle: engine.Search) {
    super(handle, (search) => parse(search.best()));
  }

  /** The best move so far. */
  get best(): Move {
    return this.answer;
  }
}

/** An opponent for any game. It is given a view, so it cannot cheat. Keep one for a whole match. */
export class Bot {
  readonly #handle: engine.Bot;

  constructor(level: BotLevel, options: ThinkingOptions = {}) {
    const { seed, nodes } = settings(options, ["seed", "nodes"]);
    this.#handle = call(() =>
      engine.Bot.start(text(level, "a level"), seedOrRandom(seed), optional(nodes, nodesOf)),
    );
  }

  /** Its move, from the view of the seat to move. */
  choose(view: View): Move {
    const search = this.search(view);
    search.run();
    return search.best;
  }

  /** The same, a slice at a time. */
  search(view: View): BotSearch {
    return new BotSearch(View.use(view, (handle) => this.#handle.search(handle)));
  }
}
