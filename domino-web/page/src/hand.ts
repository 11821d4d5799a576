/** A person's hand, whose tiles are chosen by tap, key or drag. */
import type { Move, Tile, View } from "domino-engine";

import { html, setChildren } from "./dom.js";
import { tileLabel, tilesOf, uprightTile } from "./tiles.js";

const DRAG_PIXELS = 10;

interface Listener {
  /** The choice of tiles has changed. */
  chose(): void;
  /** The one chosen tile was pressed again. */
  confirmed(): void;
  dropped(x: number, y: number): void;
}

export class Hand {
  readonly element = html("div", { class: "hand", role: "group", "aria-label": "Your tiles" });
  readonly #chosen = new Map<HTMLElement, Tile>();
  #legal: Move[] = [];

  constructor(private readonly listener: Listener) {}

  show(view: View): void {
    const seat = typeof view.observer === "number" ? view.seats[view.observer] : undefined;
    const rows = seat?.rows ?? [seat?.hand ?? []];
    this.#legal = view.legalMoves().filter((move) => !move.includes("/"));
    this.#chosen.clear();
    this.element.style.setProperty("--tiles", String(rows[0]?.length));
    this.element.style.setProperty("--rows", String(rows.length));
    const lines = rows.map((row) => {
      const tiles = row.map((tile) => (tile ? this.#button(tile, view) : html("span")));
      return html("div", {}, ...tiles);
    });
    setChildren(this.element, ...lines);
  }

  /** The legal moves that use just the chosen tiles. */
  get moves(): Move[] {
    const chosen = [...this.#chosen.values()].sort().join();
    return this.#legal.filter((move) => chosen && tilesOf(move).sort().join() === chosen);
  }

  get takesSeveral(): boolean {
    return this.#legal.some((move) => tilesOf(move).length > 1);
  }

  /** What to do next, in words. */
  get prompt(): string {
    const sizes = new Set(this.#legal.map((move) => tilesOf(move).length).filter(Boolean));
    if (sizes.size === 0) return "";
    if (this.moves.length > 0) return "Choose the move.";
    if (!this.takesSeveral) return "Choose a tile.";
    return sizes.size > 1 ? "Choose the tiles to lead." : `Choose ${[...sizes].join()} tiles.`;
  }

  clear(): void {
    for (const button of this.#chosen.keys()) button.ariaPressed = "false";
    this.#chosen.clear();
    this.listener.chose();
  }

  #button(tile: Tile, view: View): HTMLElement {
    const { isChinese } = view.rules;
    const isLegal = this.#legal.some((move) => tilesOf(move).includes(tile));
    const hasLegal = this.#legal.some((move) => tilesOf(move).length > 0);
    const isTrump = view.trumps.includes(tile);
    const classes = [isLegal ? "legal" : hasLegal && "dimmed", isTrump && "trump"];
    const button = html("button", {
      type: "button",
      class: classes.filter(Boolean).join(" "),
      "aria-label": tileLabel(tile, isChinese) + (isTrump ? ", a trump" : ""),
      "aria-disabled": String(!isLegal),
      "aria-pressed": "false",
    });
    button.append(uprightTile(tile, isChinese));
    if (isLegal) this.#listen(button, tile);
    return button;
  }

  #choose(button: HTMLElement, tile: Tile): void {
    if (!this.takesSeveral) this.clear();
    this.#chosen.set(button, tile);
    button.ariaPressed = "true";
    this.listener.chose();
  }

  #press(button: HTMLElement, tile: Tile): void {
    if (!this.#chosen.has(button)) {
      this.#choose(button, tile);
    } else if (this.takesSeveral) {
      this.#chosen.delete(button);
      button.ariaPressed = "false";
      this.listener.chose();
    } else {
      this.listener.confirmed();
    }
  }

  #listen(button: HTMLElement, tile: Tile): void {
    let start: PointerEvent | null = null;
    let isDragged = false;
    button.onpointerdown = (event) => {
      start = event;
      isDragged = false;
      button.setPointerCapture(event.pointerId);
    };
    button.onpointermove = ({ x, y }) => {
      if (!start || (!isDragged && Math.hypot(x - start.x, y - start.y) < DRAG_PIXELS)) return;
      if (!isDragged) this.#choose(button, tile);
      isDragged = true;
      button.style.translate = `${x - start.x}px ${y - start.y}px`;
    };
    button.onpointerup = button.onpointercancel = ({ type, x, y }) => {
      start = null;
      button.style.translate = "";
      if (isDragged && type === "pointerup") this.listener.dropped(x, y);
    };
    button.onclick = ({ detail }) => {
      // A drag ends in a click too. One from the keyboard has no `detail`.
      if (!isDragged || detail === 0) this.#press(button, tile);
    };
  }
}
