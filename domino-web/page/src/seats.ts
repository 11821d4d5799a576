/** Each seat's name, score and tiles. */
import type { Seat, View } from "domino-engine";

import { html } from "./dom.js";
import { uprightTile } from "./tiles.js";

function tilesInSight(view: View, { hand, rows }: Seat): HTMLElement[] {
  return (rows ?? [hand ?? []]).map((row) => {
    const tiles = row.map((tile) => (tile ? uprightTile(tile, view.rules.isChinese) : html("i")));
    const label = row.filter(Boolean).join(", ") || "No tiles";
    return html("div", { class: "shown", role: "img", "aria-label": label }, ...tiles);
  });
}

/** What matters most about a seat: the points or tricks that it has taken, or else its tiles. */
function holdings(view: View, { side, taken, handSize }: Seat): string {
  const points = view.points[side];
  if (points !== undefined) return `${points} taken`;
  if (view.tricks.length > 0) return `${taken ?? 0} won`;
  return handSize === 1 ? "1 tile" : `${handSize} tiles`;
}

export function seatCards(view: View, names: string[]): HTMLElement[] {
  const isBanked = view.rules.isChinese;
  return view.seats.map((seat, number) => {
    const notes = [
      holdings(view, seat),
      isBanked && number === view.leader && `banker ×${view.multiplier}`.replace(" ×1", ""),
    ];
    const isOthersInSight = seat.hand !== null && number !== view.observer && seat.handSize > 0;
    return html(
      "li",
      { class: `seat side-${seat.side}`, "aria-current": number === view.toMove && "true" },
      html("span", { class: "name" }, names[number]),
      html("strong", {}, String(view.scores[seat.side])),
      html("small", {}, notes.filter(Boolean).join(", ")),
      ...(isOthersInSight ? tilesInSight(view, seat) : []),
    );
  });
}

/** What else is on the table. */
export function facts(view: View): string {
  const { target, rounds, goal, draw = "none", play_points: points = "none" } = view.rules.options;
  const all = [
    `Round ${view.round}${typeof rounds === "number" ? ` of ${rounds}` : ""}`,
    typeof target === "number" && `to ${target}`,
    goal === "low" && "lowest wins",
    draw !== "none" && `boneyard ${view.boneyardSize}`,
    points !== "none" && `count ${view.count ?? 0}`,
    view.dice && `dice ${view.dice.join(" and ")}`,
  ];
  return all.filter(Boolean).join(" · ");
}
