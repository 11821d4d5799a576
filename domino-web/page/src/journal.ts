/** What has happened in the round on the table, in words. */
import type { GameEvent, View } from "domino-engine";

import { html, setChildren } from "./dom.js";
import type { Match } from "./match.js";
import { eventInWords } from "./words.js";

const SCORING = ["awarded", "voided", "wiped", "corner-reached", "round-ended", "match-ended"];

function eventsOfRound(match: Match, view: View): GameEvent[] {
  let round = 0;
  return match.game.events(view.observer).filter((event) => {
    if (event.kind === "round-started") round = event.round;
    return round === view.round && event.kind !== "dealt";
  });
}

export class Journal {
  readonly element = html("div", { class: "journal", role: "log", tabindex: 0 });
  #lines: string[] = [];

  constructor() {
    this.element.ariaLabel = "What has happened";
  }

  /** Adds only what is new, since a screen reader reads out all that is added. */
  show(match: Match, view: View): void {
    const events = eventsOfRound(match, view);
    const lines = events.map((event) => eventInWords(event, match));
    const differs = this.#lines.findIndex((line, place) => line !== lines[place]);
    const kept = differs < 0 ? this.#lines.length : differs;
    if (differs >= 0) setChildren(this.element, ...[...this.element.children].slice(0, kept));
    events.slice(kept).forEach(({ kind }, place) => {
      const item = html("div", { class: SCORING.includes(kind) && "scoring" }, lines[kept + place]);
      this.element.append(item);
    });
    this.#lines = lines;
    this.element.scrollTop = this.element.scrollHeight;
  }
}
