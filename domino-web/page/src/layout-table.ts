/** The table of a layout game. Its tiles stay in the document, so that they can glide. */
import type { GeometryOptions, Move, Point, TileSpot, TrainRow, View } from "domino-engine";

import { prefersStillness, setChildren, svg } from "./dom.js";
import { flatTile, tilesOf } from "./tiles.js";

function placed({ centre, rotation }: TileSpot): string {
  return `translate(${centre.x}px, ${centre.y}px) rotate(${rotation}deg)`;
}

function line([from, to]: [Point, Point]): SVGElement {
  return svg("path", { class: "connector", d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
}

function rowOf(row: TrainRow, names: string[]): SVGElement {
  const { left, top, right, bottom } = row.bounds;
  const name = row.owner === null ? "Mexican" : (names[row.owner] ?? "");
  const notes = [row.marked && "open", row.openDouble && "double", row.hidden && `+${row.hidden}`];
  const box = { x: left + 8, y: top + 8, width: right - left - 16, height: bottom - top - 16 };
  const x = left + 30;
  const y = (top + bottom) / 2;
  return svg(
    "g",
    { class: row.marked ? "row marked" : "row" },
    svg("rect", { ...box, rx: 20 }),
    svg("text", { x, y: y - 8 }, name.length > 9 ? `${name.slice(0, 8)}…` : name),
    svg("text", { x, y: y + 52, class: "note" }, notes.filter(Boolean).join(" ")),
  );
}

export class LayoutTable {
  readonly #marks = svg("g");
  readonly #laid = svg("g");
  readonly #landings = svg("g");
  readonly #camera = svg("g", { class: "camera" }, this.#marks, this.#laid, this.#landings);
  readonly element = svg("svg", { class: "layout", role: "img" }, this.#camera);
  readonly #tiles = new Map<string, SVGGElement>();
  #options: GeometryOptions = {};
  /** The tiles are laid afresh only when this changes. */
  #shape = "";

  /** `sourceOf` gives the element from which a seat's new tile comes. */
  show(view: View, names: string[], sourceOf: (seat: number) => Element | undefined): void {
    const isFresh = this.#measure(view);
    const { tiles, ends, bounds, frame = bounds, rows = [] } = view.geometry(this.#options);
    const scale = (this.#options.screen?.[0] ?? 1) / (frame.right - frame.left);
    this.#camera.classList.toggle("still", isFresh);
    this.#camera.style.transform = `scale(${scale}) translate(${-frame.left}px, ${-frame.top}px)`;

    const connectors = [...tiles, ...ends].flatMap(({ connector }) =>
      connector ? [connector] : [],
    );
    const endMarks = ends.map(({ centre: { x, y }, number, closed }) =>
      svg(
        "g",
        { class: closed ? "end closed" : "end" },
        svg("circle", { cx: x, cy: y, r: 36 }),
        svg("text", { x, y: y + 16 }, String(number)),
      ),
    );
    const rowMarks = rows.map((row) => rowOf(row, names));
    setChildren(this.#marks, ...rowMarks, ...connectors.map(line), ...endMarks);

    for (const [tile, element] of this.#tiles) {
      if (!isFresh && tiles.some((spot) => spot.tile === tile)) continue;
      element.remove();
      this.#tiles.delete(tile);
    }
    for (const spot of tiles) {
      const seat = view.table.find(({ placement }) => tilesOf(placement)[0] === spot.tile)?.seat;
      this.#lay(spot, isFresh || typeof seat !== "number" ? undefined : sourceOf(seat));
    }

    const open = ends.filter(({ closed }) => !closed).map(({ number }) => number);
    const label = `The table has ${view.table.length} tiles. Open ends: ${open.join(", ") || "none"}.`;
    this.element.setAttribute("aria-label", label);
  }

  #measure(view: View): boolean {
    const shape = `${view.round} ${view.observer} ${innerWidth} ${innerHeight}`;
    if (shape === this.#shape) return false;
    const width = Math.max(100, this.element.clientWidth);
    const height = Math.max(100, this.element.clientHeight);
    this.#shape = shape;
    this.#options = { screen: [width, height], trainRows: true };
    this.element.setAttribute("viewBox", `0 0 ${width} ${height}`);
    return true;
  }

  #lay(spot: TileSpot, source: Element | undefined): void {
    const known = this.#tiles.get(spot.tile);
    const element = known ?? flatTile(spot.numbers);
    element.style.transform = placed(spot);
    if (known) return;
    this.#tiles.set(spot.tile, element);
    this.#laid.append(element);
    const toTable = this.#camera.getScreenCTM()?.inverse();
    if (!source || !toTable || prefersStillness()) return;
    const { x, y, width, height } = source.getBoundingClientRect();
    const centre = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toTable);
    const start = { transform: placed({ ...spot, centre, rotation: 90 }) };
    element.animate([start, { transform: placed(spot) }], { duration: 350, easing: "ease-out" });
  }

  /** Shows where each of these moves would lie. */
  showLandings(view: View, moves: Move[], chosen: (moves: Move[]) => void): void {
    const bySpot = new Map<string, { spot: TileSpot; moves: Move[] }>();
    for (const move of moves) {
      const spot = view.landing(move, this.#options);
      if (!spot) continue;
      const key = `${spot.centre.x} ${spot.centre.y}`;
      bySpot.set(key, { spot, moves: [...(bySpot.get(key)?.moves ?? []), move] });
    }
    const landings = [...bySpot.values()].map(({ spot, moves }) => {
      const landing = svg("g", { class: "landing", onclick: () => chosen(moves) });
      landing.append(flatTile(spot.numbers));
      landing.style.transform = placed(spot);
      return landing;
    });
    setChildren(this.#landings, ...landings);
  }

  /** Chooses the landing place that is nearest to a point of the screen. */
  drop(x: number, y: number): void {
    const distance = (landing: Element) => {
      const box = landing.getBoundingClientRect();
      return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
    };
    const [nearest] = [...this.#landings.children].sort((a, b) => distance(a) - distance(b));
    nearest?.dispatchEvent(new MouseEvent("click"));
  }
}
