/** A finished match, with what each of a person's choices cost. */
import { type Advice, HistoryError, type Move, type View } from "domino-engine";

import { adviceTable, percent } from "./advice-table.js";
import { button, html, showDialog } from "./dom.js";
import { LayoutTable } from "./layout-table.js";
import type { Match } from "./match.js";
import { facts } from "./seats.js";
import { adviceOn } from "./thinker.js";
import { tilesOfMove, TrickTable } from "./trick-table.js";
import { moveInWords } from "./words.js";

const NODES = 150_000;

function rowFor(view: View, move: Move, advice: Advice, names: string[]): HTMLElement {
  const played = advice.moves.find((advised) => advised.move === move) ?? advice.best;
  const words = `${names[view.toMove ?? 0] ?? ""}: ${moveInWords(move, names)}`;
  const showPosition = () => {
    const table = view.rules.family === "layout" ? new LayoutTable() : new TrickTable();
    const felt = html("div", { class: "felt" }, html("p", { class: "facts" }, facts(view)));
    const held = view.hand() ?? [];
    const hand = html("div", { class: "held", role: "img", "aria-label": held.join(", ") });
    felt.append(table.element);
    hand.append(...tilesOfMove(held.join("+"), view.rules.isChinese));
    showDialog(words, felt, hand, adviceTable(advice, names));
    table.show(view, names, () => undefined);
  };
  const best = moveInWords(advice.best.move, names);
  return html(
    "tr",
    { class: !played.close && "mistake" },
    html("td", {}, String(view.round)),
    html("th", { scope: "row" }, button(words, showPosition)),
    html("td", {}, percent(played.win.value)),
    html("td", {}, played.close ? "Good" : `${best} was ${percent(played.behind.value)} better`),
  );
}

async function fill(match: Match, rows: HTMLElement, status: HTMLElement, left: AbortSignal) {
  const { game, names } = match;
  for (const [count, { seat, move }] of game.moves.entries()) {
    if (!match.isPerson(seat) && match.seating.people.length > 0) continue;
    const view = game.afterMoves(count).view(seat);
    if (view.legalMoves().length < 2) continue;
    rows.append(rowFor(view, move, await adviceOn(view, NODES, left), names));
  }
  const good = rows.querySelectorAll("tr:not(.mistake)").length;
  status.textContent = `${good} of ${rows.children.length} choices were the best, or close to it.`;
}

export function reviewScreen(match: Match, left: AbortSignal): HTMLElement {
  // It shows each person's hand.
  if (!match.game.isOver) throw new HistoryError("a match can be reviewed once it is over");
  const status = html("p", { role: "status" }, "Going through the match…");
  const rows = html("tbody");
  const headings = ["Round", "Move", "Chance", "Verdict"].map((text) => html("th", {}, text));
  const back = html("a", { class: "button", href: `#play=${match.id}` }, "The table");
  void fill(match, rows, status, left);
  return html(
    "div",
    { class: "sheet narrow" },
    html("header", {}, html("h1", {}, `Review: ${match.seating.title}`), back),
    html("p", { class: "quiet" }, "Each choice is judged by what its player could see."),
    status,
    html("table", {}, html("thead", {}, html("tr", {}, ...headings)), rows),
  );
}
