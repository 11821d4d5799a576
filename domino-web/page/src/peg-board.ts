/** The cribbage board of a game that is pegged as it is played. */
import type { View } from "domino-engine";

import { svg } from "./dom.js";

const STREET = 30;
const HOLE = 12;
const LANE = 13;

function holeAt(score: number, side: number, sides: number) {
  // The last hole stays on the last street, as on a real board.
  const street = Math.floor(Math.max(0, score - 2) / STREET);
  const along = score - street * STREET;
  const gaps = Math.ceil(along / 5);
  return { cx: HOLE * (along + 1) + 5 * gaps, cy: LANE * (1 + side + street * (sides + 0.5)) };
}

export function pegBoard(view: View): SVGElement | null {
  const { sides, options } = view.rules;
  const { target, corners, hops, play_points: points = "none", below_zero: belowZero } = options;
  if (typeof target !== "number" || target > 121 || points === "none" || belowZero) return null;
  const among = (list: unknown, score: number) => Array.isArray(list) && list.includes(score);

  const holes = view.scores.flatMap((_, side) =>
    Array.from({ length: target }, (_, place) => {
      const score = place + 1;
      const isCorner = score === target || among(corners, score);
      const kind = isCorner ? "corner" : among(hops, score) && "hop";
      return svg("circle", { ...holeAt(score, side, sides), r: 2.2, class: kind });
    }),
  );
  const pegs = view.scores.map((score, side) => {
    const place = holeAt(Math.min(score, target), side, sides);
    return svg("circle", { ...place, r: 6, class: `peg side-${side}` });
  });
  const width = holeAt(STREET + 1, 0, sides).cx + HOLE;
  const height = holeAt(target, sides - 1, sides).cy + LANE;
  const label = `The peg board: ${view.scores.join(" to ")}`;
  const wood = svg("rect", { width, height, rx: 8 });
  const attributes = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label };
  return svg("svg", attributes, wood, ...holes, ...pegs);
}
