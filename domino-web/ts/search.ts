import { nodesOf, refuse } from "./arguments.js";
import type * as engine from "./engine.js";
import { call } from "./errors.js";

/** A fraction of a millisecond. */
const NODES_BETWEEN_CLOCKS = 4096;

/** A search that goes a slice at a time, and ends on the same answer whatever the slices. */
export abstract class Search<Answer> {
  /** The module's search is freed as soon as it finishes, and only its answer is kept. */
  #state: { handle: engine.Search } | { answer: Answer };
  readonly #read: (handle: engine.Search) => Answer;

  /** @internal */
  protected constructor(handle: engine.Search, read: (handle: engine.Search) => Answer) {
    this.#state = { handle };
    this.#read = read;
  }

  get finished(): boolean {
    return "answer" in this.#state;
  }

  /** @internal */
  protected get answer(): Answer {
    return "answer" in this.#state ? this.#state.answer : this.#read(this.#state.handle);
  }

  /** Thinks for about this many nodes, and says whether the search has finished. */
  advance(nodes: number): boolean {
    const slice = nodesOf(nodes);
    if ("answer" in this.#state) return true;
    const { handle } = this.#state;
    if (!call(() => handle.advance(slice))) return false;
    this.#state = { answer: this.#read(handle) };
    handle.free();
    return true;
  }

  /** Thinks for about this many milliseconds, or to the end, and says whether it has finished. */
  run(milliseconds = Infinity): boolean {
    const given: unknown = milliseconds;
    if (typeof given !== "number" || !(given >= 0)) refuse("the time", "0 or more", given);
    const deadline = performance.now() + milliseconds;
    while (!this.advance(NODES_BETWEEN_CLOCKS)) {
      if (performance.now() >= deadline) return false;
    }
    return true;
  }
}
