/** Chinese tiles: long and black, with red and white pips and no line between the halves. */
import { svg } from "./dom.js";

type Pip = [column: number, row: number];

const pairs = (...rows: number[]) =>
  rows.flatMap((row): Pip[] => [
    [-1, row],
    [1, row],
  ]);

/** Rows count from the end of the tile. */
function pattern(number: number, isDouble: boolean): Pip[] {
  if (number === 1) return [[0, 1]];
  if (number === 3 && isDouble) return [...pairs(0), [0, 4]];
  if (number === 3) return [-1, 0, 1].map((column) => [column, 2 * column + 2]);
  if (number === 5) return [...pairs(0, 4), [0, 2]];
  return pairs(...[0, 2, 4].slice(0, number / 2));
}

/** With no numbers, it is face down. */
export function chineseTile(numbers: number[]): SVGElement {
  const isDouble = numbers[0] === numbers[1];
  const halves = numbers.map((number, place) => {
    const pips = pattern(number, isDouble).map(([column, row]) => {
      const isRed = number === 1 || number === 4 || (number === 6 && isDouble && column < 0);
      const r = number === 1 ? 21 : 14;
      return svg("circle", { class: isRed && "red", cx: 22 * column, cy: 17 * row - 96, r });
    });
    return svg("g", { transform: `rotate(${180 * place})` }, ...pips);
  });
  const body = svg("rect", { x: -47, y: -122, width: 94, height: 244, rx: 12 });
  const attributes = { class: "upright chinese", viewBox: "-50 -125 100 250" };
  return svg("svg", { ...attributes, "aria-hidden": "true" }, body, ...halves);
}
