/** Each move's chance of winning. */
import type { Advice, Estimate, Move } from "domino-engine";

import { button, html } from "./dom.js";
import { moveInWords } from "./words.js";

export function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

function withInterval({ value, low, high }: Estimate): string {
  return `${percent(value)} ± ${(50 * (high - low)).toFixed(1)}`;
}

/** With `play`, each move is a button. */
export function adviceTable(advice: Advice, names: string[], play?: (move: Move) => void) {
  const rows = advice.moves.map(({ move, win, points, close }) => {
    const words = moveInWords(move, names);
    return html(
      "tr",
      { class: close && "best" },
      html("th", { scope: "row" }, play ? button(words, () => play(move)) : words),
      html("td", {}, withInterval(win)),
      html("td", {}, points.value.toFixed(1)),
    );
  });
  const headings = ["Move", "Wins the match", "Points"].map((text) => html("th", {}, text));
  const caption = advice.tooCloseToCall ? "The marked moves are too close to call." : "Best first.";
  return html(
    "table",
    {},
    html("caption", {}, caption),
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...rows),
  );
}
