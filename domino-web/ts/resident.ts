import { call } from "./errors.js";

interface Handle {
  free(): void;
  to_json(): string;
}

const MOST_RESIDENT = 512;

/** The objects that are in the module's memory, the least recently used first. */
const residents = new Set<{ moveOut(): void }>();

/**
 * An object in the module's memory, which moves out as JSON when many others have been used since.
 *
 * The garbage collector cannot free that memory during a loop, so without this a loop that makes
 * games or views would fill it.
 */
export class Resident<T extends Handle> {
  #state: T | string;
  readonly #load: (json: string) => T;

  constructor(handle: T, load: (json: string) => T) {
    this.#state = handle;
    this.#load = load;
    this.#touch();
  }

  use<R>(action: (handle: T) => R): R {
    return call(() => {
      if (typeof this.#state === "string") this.#state = this.#load(this.#state);
      this.#touch();
      return action(this.#state);
    });
  }

  moveOut(): void {
    const handle = this.#state;
    if (typeof handle === "string") return;
    this.#state = handle.to_json();
    handle.free();
    residents.delete(this);
  }

  #touch(): void {
    residents.delete(this);
    residents.add(this);
    if (residents.size > MOST_RESIDENT) residents.values().next().value?.moveOut();
  }
}
