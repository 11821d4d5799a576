/** Magic squares, solved by hand. */
import { type Cell, SquarePuzzle, type Tile } from "domino-engine";

import { button, html, reasonOf, setChildren, svg } from "./dom.js";
import * as storage from "./storage.js";
import { flatTile, numbersOf, uprightTile } from "./tiles.js";

const KEY = "square";
/** The sums that double-six makes readily, for each side. */
const SUMS = { 4: [8, 16], 6: [14, 22] } as const;

function savedPuzzle(): SquarePuzzle {
  try {
    return SquarePuzzle.fromText(storage.read(KEY) ?? "");
  } catch {
    return new SquarePuzzle();
  }
}

function newPuzzle(side: 4 | 6): SquarePuzzle {
  const [least, most] = SUMS[side];
  return SquarePuzzle.generate(side, least + Math.floor(Math.random() * (most - least + 1)));
}

function drawing({ grid, placements }: SquarePuzzle): SVGElement {
  const tiles = placements.map(({ cells: [first, second], numbers }) => {
    const x = 50 * (first.column + second.column + 1);
    const y = 50 * (first.row + second.row + 1);
    const turn = (Math.atan2(second.row - first.row, second.column - first.column) * 180) / Math.PI;
    return svg("g", { transform: `translate(${x} ${y}) rotate(${turn})` }, flatTile(numbers));
  });
  const size = 100 * (grid.length + 0.6);
  return svg("svg", { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" }, ...tiles);
}

const total = (line: (number | null | undefined)[]) =>
  line.reduce<number>((sum, number) => sum + (number ?? 0), 0);

export function squareScreen(): HTMLElement {
  let puzzle = savedPuzzle();
  let tile: Tile | undefined;
  let firstCell: Cell | undefined;
  const goal = html("p");
  const board = html("div", { class: "square" });
  const tray = html("div", { class: "hand", role: "group", "aria-label": "The tiles to lay" });
  const status = html("p", { class: "status", role: "status" });

  function prompt(): string {
    if (puzzle.tilesLeft.length === 0) {
      puzzle.check();
      return "Solved!";
    }
    if (tile === undefined) return "Choose a tile, or a cell to take its tile back.";
    const [high, low] = numbersOf(tile);
    return firstCell ? `Now a cell beside it for the ${low}.` : `Choose a cell for the ${high}.`;
  }

  /** Makes a change, and then tells what to do next or why it was refused. */
  function step(change: () => void): void {
    try {
      change();
      status.textContent = prompt();
    } catch (error) {
      status.textContent = reasonOf(error);
    }
    storage.write(KEY, puzzle.toJson());
    show();
  }

  function afresh(change: () => void): void {
    tile = undefined;
    firstCell = undefined;
    step(change);
  }

  function press(cell: Cell): void {
    const chosen = tile;
    const first = firstCell;
    if (chosen === undefined) afresh(() => puzzle.remove(cell));
    else if (!first) step(() => (firstCell = cell));
    else afresh(() => puzzle.place({ cells: [first, cell], numbers: numbersOf(chosen) }));
  }

  function show(): void {
    const focused = document.activeElement?.id;
    const { grid, sum } = puzzle;
    const side = grid.length;
    const sumOf = (name: string, line: (number | null | undefined)[]) => {
      const attributes = { class: total(line) === sum && "right", title: name };
      return html("span", attributes, String(total(line)));
    };
    const rows = grid.flatMap((numbers, row) => {
      const cells = numbers.map((number, column) =>
        button(null, () => press({ row, column }), {
          id: `cell-${row}-${column}`,
          "aria-label": `Row ${row + 1}, column ${column + 1}: ${number ?? "empty"}`,
          "aria-pressed": String(firstCell?.row === row && firstCell.column === column),
        }),
      );
      return [...cells, sumOf(`Row ${row + 1}`, numbers)];
    });
    const columns = grid.map((_, at) =>
      sumOf(
        `Column ${at + 1}`,
        grid.map((row) => row[at]),
      ),
    );
    const falling = grid.map((row, at) => row[at]);
    const rising = grid.map((row, at) => row[side - 1 - at]);
    goal.textContent =
      `Make every row, column and diagonal add up to ${sum}. ` +
      `The diagonals now make ${total(falling)} and ${total(rising)}.`;
    board.style.setProperty("--side", String(side));
    setChildren(board, ...rows, ...columns, drawing(puzzle));

    const tiles = puzzle.tilesLeft.map((each) =>
      button(uprightTile(each), () => afresh(() => (tile = each)), {
        id: `tile-${each}`,
        "aria-label": each,
        "aria-pressed": String(each === tile),
      }),
    );
    tray.style.setProperty("--tiles", "8");
    setChildren(tray, html("div", {}, ...tiles));
    if (focused) document.getElementById(focused)?.focus();
  }

  step(() => undefined);
  const actions = [
    button("Hint", () => afresh(() => puzzle.place(puzzle.hint())), { class: "primary" }),
    button("New 4 × 4", () => afresh(() => (puzzle = newPuzzle(4)))),
    button("New 6 × 6", () => afresh(() => (puzzle = newPuzzle(6)))),
  ];
  const back = html("a", { class: "button", href: "#" }, "All games");
  return html(
    "div",
    { class: "sheet narrow" },
    html("header", {}, html("h1", {}, "Magic squares"), back),
    goal,
    board,
    tray,
    status,
    html("div", { class: "actions" }, ...actions),
  );
}
