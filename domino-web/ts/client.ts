import { text } from "./arguments.js";
import { parseEvents } from "./data.js";
import * as engine from "./engine.js";
import { call } from "./errors.js";
import type { Event } from "./events.js";
import { View } from "./view.js";

/** Follows one game as one observer, from a server's deltas, whatever language wrote them. */
export class Client {
  readonly #handle = engine.Client.start();

  /**
   * Applies a message, and returns the events that are new: none for one that is repeated.
   * On a `GapError`, ask the server for the delta since `revision`.
   */
  apply(message: string): Event[] {
    return parseEvents(call(() => this.#handle.apply(text(message, "a message"))));
  }

  /** The revision of its view, to send with a move or a request; 0 before the first message. */
  get revision(): number {
    return Number(this.#handle.revision());
  }

  /** The game as the last message left it. */
  get view(): View | null {
    const handle = this.#handle.view();
    return handle ? View.of(handle) : null;
  }

  /** The last round that has ended, on which to animate the move that ended it. */
  get finishedView(): View | null {
    const handle = this.#handle.finished_view();
    return handle ? View.of(handle) : null;
  }
}
