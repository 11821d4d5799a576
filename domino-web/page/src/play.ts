/** The screen of a match. */
import type { Move, Stage, View } from "domino-engine";

import { adviceTable } from "./advice-table.js";
import { button, download, html, setChildren, showDialog } from "./dom.js";
import { Hand } from "./hand.js";
import { Journal } from "./journal.js";
import { LayoutTable } from "./layout-table.js";
import type { Match } from "./match.js";
import { pegBoard } from "./peg-board.js";
import { facts, seatCards } from "./seats.js";
import { adviceOn, botMove } from "./thinker.js";
import { tilesOf } from "./tiles.js";
import { tilesOfMove, TrickTable } from "./trick-table.js";
import { moveInWords, showRules } from "./words.js";

const HINT_NODES = 500_000;
/** Long enough to see each bot's move. */
const BOT_MILLISECONDS = 750;
const WAKING_MILLISECONDS = 500;
const PROMPTS: Partial<Record<Stage, string>> = {
  auction: "Bid or pass.",
  discard: "Choose a tile to put down.",
  contract: "Name trumps.",
  split: "Split your tiles into two hands.",
};

export class PlayScreen {
  readonly element = html("div", { class: "playing" });
  readonly #seats = html("ul", { class: "seats", "aria-label": "The players and their scores" });
  readonly #board = html("div", { class: "board" });
  readonly #facts = html("p", { class: "facts" });
  readonly #status = html("p", { class: "status", role: "status" });
  readonly #actions = html("div", { class: "actions" });
  readonly #journal = new Journal();
  readonly #undo = button("Undo", () => this.#step(() => this.match.undo()));
  readonly #hint = button("Hint", () => void this.#showHint());
  readonly #table: LayoutTable | TrickTable;
  readonly #hand = new Hand({
    chose: () => this.#showChoices(),
    confirmed: () => this.#playIfOnly(this.#hand.moves),
    dropped: (x, y) => this.#drop(x, y),
  });
  /** Whose hand is shown. Among several people, it is nobody's until one asks for theirs. */
  #viewer: number | null;
  /** Withdraws the thinking about a position when it changes. */
  #turn = new AbortController();

  constructor(
    private readonly match: Match,
    left: AbortSignal,
    private readonly reload: () => void,
  ) {
    const { game, seating } = match;
    this.#viewer = seating.people.length === 1 ? (seating.people[0] ?? null) : null;
    this.#table = game.rules.family === "layout" ? new LayoutTable() : new TrickTable();
    const header = html(
      "header",
      {},
      html("a", { class: "button", href: "#", "aria-label": "All games" }, "‹"),
      html("h1", {}, seating.title),
      button("Rules", () => showRules(game.rules, seating.title)),
      button("Save", () => download(`${game.rules.variant.name}.json`, game.toJson())),
      this.#undo,
      this.#hint,
    );
    const felt = html("div", { class: "felt" }, this.#facts, this.#table.element);
    const controls = html("div", { class: "controls" }, this.#hand.element, this.#status);
    controls.append(this.#actions);
    this.element.append(header, this.#seats, this.#board, felt, this.#journal.element, controls);
    this.element.classList.toggle("coloured", Number(game.rules.options["set"]) > 6);
    this.element.classList.toggle("crowded", game.rules.players > 4);
    this.element.onkeydown = (event) => {
      if (event.key === "Escape") this.#hand.clear();
      if (event.key === "Enter" && event.repeat) event.preventDefault();
    };
    left.addEventListener("abort", () => this.#turn.abort());
    addEventListener("resize", () => this.#showTable(), { signal: left });
    addEventListener("storage", () => match.isStale && reload(), { signal: left });
    // The table is measured, so it has to be in the document first.
    queueMicrotask(() => this.#show());
  }

  get #view(): View {
    return this.match.view(this.#viewer);
  }

  #step(change: () => void): void {
    if (this.match.isStale) return this.reload();
    change();
    const { match } = this;
    const isAnothersTurn = match.isPerson(match.toMove) && match.toMove !== this.#viewer;
    // Everyone looks at the screen between rounds, so the next hand must not be showing.
    const isShared = match.seating.people.length > 1;
    if (isShared && (isAnothersTurn || match.isBetweenRounds)) this.#viewer = null;
    this.#show();
  }

  #play(move: Move): void {
    this.#step(() => this.match.play(move));
  }

  #show(): void {
    const { match } = this;
    const view = this.#view;
    this.#turn.abort();
    this.#turn = new AbortController();
    setChildren(this.#seats, ...seatCards(view, match.names));
    setChildren(this.#board, pegBoard(view));
    this.#facts.textContent = facts(view);
    this.#undo.disabled = !match.canUndo;
    this.#hint.disabled = !this.#isViewersTurn;
    this.#hand.show(view);
    this.#journal.show(match, view);
    this.#showTable();
    if (match.toMove !== null && !match.isPerson(match.toMove)) void this.#letBotMove();
  }

  /** Puts the focus on the next thing to press, if it is nowhere useful. */
  #keepFocus(): void {
    if (!document.activeElement?.matches("body, h1")) return;
    this.element.querySelector<HTMLElement>(".hand .legal, .actions :is(button, a)")?.focus();
  }

  #showTable(): void {
    this.#showChoices();
    this.#table.show(this.#view, this.match.names, (seat) =>
      seat === this.#viewer ? this.#hand.element : this.#seats.children[seat],
    );
  }

  get #isViewersTurn(): boolean {
    return this.#viewer !== null && this.match.toMove === this.#viewer;
  }

  #showChoices(): void {
    const [status, ...actions] = this.#choices();
    if (this.#status.textContent !== status) this.#status.textContent = status;
    setChildren(this.#actions, ...actions);
    if (this.#table instanceof LayoutTable) {
      this.#table.showLandings(this.#view, this.#hand.moves, (moves) => this.#playIfOnly(moves));
    }
    this.#keepFocus();
  }

  /** A button that wakes after a moment, so that a double tap on a move does not press it too. */
  #deliberateButton(label: string, change: () => void): HTMLElement {
    const pressed = button(label, () => this.#step(change), { class: "primary", disabled: true });
    setTimeout(() => {
      pressed.disabled = false;
      this.#keepFocus();
    }, WAKING_MILLISECONDS);
    return pressed;
  }

  /** What to tell the player, and what they can press. */
  #choices(): [string, ...HTMLElement[]] {
    const { match } = this;
    if (match.isBetweenRounds) {
      return ["The round is over.", this.#deliberateButton("Next round", () => match.goOn())];
    }
    if (match.game.isOver) {
      const winners = match.game.winners.map((side) => match.sideName(side));
      const result = winners.length === 1 ? `Won by ${winners.join()}.` : "Nobody wins alone.";
      const review = html("a", { class: "button primary", href: `#review=${match.id}` }, "Review");
      return [`The match is over. ${result}`, review];
    }
    if (match.toMove === null) return ["This file has no key to deal with, so it ends here."];
    const name = match.names[match.toMove] ?? "";
    if (!match.isPerson(match.toMove)) return [`${name} is thinking…`];
    if (!this.#isViewersTurn) {
      const show = () => (this.#viewer = match.toMove);
      return [`Hand over to ${name}.`, this.#deliberateButton(`Show ${name}’s tiles`, show)];
    }
    const legal = this.#view.legalMoves();
    const others = legal.filter((move) => tilesOf(move).length === 0 || move.includes("/"));
    const buttons = [...this.#hand.moves, ...others].map((move) => this.#moveButton(move));
    const prompt = PROMPTS[this.#view.stage ?? "trick"] ?? this.#hand.prompt;
    return [`Your turn, ${name}. ${prompt}`, ...buttons];
  }

  #moveButton(move: Move): HTMLElement {
    const words = moveInWords(move, this.match.names);
    const label = /^\d[^@]*$/.test(move) ? `Play ${words}` : words;
    const pressed = button(label.replace(/^Bid /, ""), () => this.#play(move), {
      "aria-label": label,
    });
    if (move.includes("/")) setChildren(pressed, ...tilesOfMove(move, true));
    return pressed;
  }

  /** Where several moves remain, their buttons decide. */
  #playIfOnly([move, ...others]: Move[]): void {
    if (move !== undefined && others.length === 0) this.#play(move);
    else this.#actions.querySelector("button")?.focus();
  }

  #drop(x: number, y: number): void {
    const { left, right, top, bottom } = this.#table.element.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) return;
    if (this.#table instanceof LayoutTable) this.#table.drop(x, y);
    else this.#playIfOnly(this.#hand.moves);
  }

  async #letBotMove(): Promise<void> {
    const { game, seating } = this.match;
    const { signal } = this.#turn;
    const pause = new Promise((resume) => setTimeout(resume, BOT_MILLISECONDS));
    const move = await botMove(game.view(game.toMove), seating.level, signal);
    await pause;
    if (!signal.aborted) this.#play(move);
  }

  async #showHint(): Promise<void> {
    const waiting = html("p", { role: "status" }, "Thinking…");
    const dialog = showDialog("Hint", waiting);
    const advice = await adviceOn(this.#view, HINT_NODES, this.#turn.signal);
    const play = (move: Move) => {
      dialog.close();
      this.#play(move);
    };
    waiting.replaceWith(adviceTable(advice, this.match.names, play));
  }
}
