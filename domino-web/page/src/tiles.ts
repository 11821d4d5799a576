/** Drawing tiles. */
import { type Move, type Tile, tileName } from "domino-engine";

import { chineseTile } from "./chinese-tiles.js";
import { svg } from "./dom.js";

/** The pips of each number, as three columns of three or four places. */
const PIPS = [
  "",
  "... .o. ...",
  "o.. ... ..o",
  "o.. .o. ..o",
  "o.o ... o.o",
  "o.o .o. o.o",
  "o.o o.o o.o",
  "o.o ooo o.o",
  "ooo o.o ooo",
  "ooo ooo ooo",
  "ooo o.o o.o ooo",
  "ooo ooo o.o ooo",
  "ooo ooo ooo ooo",
];

export function numbersOf(tile: string): [number, number] {
  const [first = 0, second = 0] = tile.split("-").map(Number);
  return [first, second];
}

/** The tiles that a move uses, each with its high number first. */
export function tilesOf(move: Move): Tile[] {
  const written = move.replace(/@.*/, "").match(/\d+-\d+/g) ?? [];
  return written.map((tile) =>
    numbersOf(tile)
      .sort((a, b) => b - a)
      .join("-"),
  );
}

function half(number: number, centre: number): SVGElement {
  const columns = PIPS[number]?.split(" ") ?? [];
  const step = columns.length > 3 ? 20 : 27;
  const pips = columns.flatMap((places, column) => {
    const cx = centre + (column - (columns.length - 1) / 2) * step;
    const rows = [0, 1, 2].filter((row) => places[row] === "o");
    return rows.map((row) => svg("circle", { cx, cy: (row - 1) * 27, r: step > 20 ? 10 : 8.5 }));
  });
  return svg("g", { class: `pips pips-${number}` }, ...pips);
}

/** A tile of 200 by 100 around the origin, lying flat with its first number at the left. */
export function flatTile([left, right]: readonly [number, number]): SVGGElement {
  return svg(
    "g",
    { class: "tile" },
    svg("rect", { x: -98, y: -48, width: 196, height: 96, rx: 12 }),
    svg("path", { d: "M0-36v72" }),
    half(left, -50),
    half(right, 50),
  );
}

/** A tile that stands by itself; null is one face down. It is for the eye, and has no label. */
export function uprightTile(tile: Tile | null, isChinese = false): Element {
  if (isChinese) return chineseTile(tile === null ? [] : numbersOf(tile));
  const back = svg("rect", { class: "back", x: -98, y: -48, width: 196, height: 96, rx: 12 });
  return svg(
    "svg",
    { class: "upright", viewBox: "-50 -100 100 200", "aria-hidden": "true" },
    svg("g", { transform: "rotate(90)" }, tile === null ? back : flatTile(numbersOf(tile))),
  );
}

export function tileLabel(tile: Tile, isChinese: boolean): string {
  const names = isChinese ? tileName(tile) : null;
  return names ? `${tile}, ${names.name}` : tile;
}
