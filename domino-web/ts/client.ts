import { text } from "./arguments.js";
import * as engine from "./engine.js";
import { call } from "./errors.js";
import { type GameEvent, parseEvents } from "./events.js";
import { View } from "./view.js";

const viewOf = (handle?: engine.View) => handle && View.of(handle);

/** Follows one game as one observer, from a server's deltas, whatever language wrote them. */
export class Client {
  readonly #handle = engine.Client.start();
  #view?: View;
  #finishedView?: View;

  /**
   * Applies a message, and returns the events that are new: none for one that is repeated.
   * On a `GapError`, ask the server for the delta since `revision`.
   */
  apply(message: string): GameEvent[] {
    const before = this.revision;
    const events = parseEvents(call(() => this.#handle.apply(text(message, "a message"))));
    if (this.revision !== before) {
      this.#view = undefined;
      this.#finishedView = undefined;
    }
    return events;
  }

  /** The revision of its view, to send with a move or a request; 0 before the first message. */
  get revision(): number {
    return Number(this.#handle.revision());
  }

  /** The game as the last message left it: the same object until a message changes the game. */
  get view(): View | null {
    this.#view ??= viewOf(this.#handle.view());
    return this.#view ?? null;
  }

  /** The last round that has ended, on which to animate the move that ended it. */
  get finishedView(): View | null {
    this.#finishedView ??= viewOf(this.#handle.finished_view());
    return this.#finishedView ?? null;
  }
}
