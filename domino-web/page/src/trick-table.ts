/** The table of a trick game: the auction, the tricks, or the splits of Pai Gow. */
import { type Move, rankHand, type Turn, type View } from "domino-engine";

import { html, setChildren } from "./dom.js";
import { tilesOf, uprightTile } from "./tiles.js";
import { moveInWords } from "./words.js";

const isCall = ({ move }: Turn) => /^(pass|bid|plunge|splash)/.test(move);

/** A move's tiles, with a gap between the two hands of a split. */
export function tilesOfMove(move: Move, isChinese: boolean): HTMLElement[] {
  return move.split("/").map((hand) => {
    const tiles = hand.split("+").map((part) => tilesOf(part)[0] ?? null);
    return html("span", { class: "group" }, ...tiles.map((tile) => uprightTile(tile, isChinese)));
  });
}

/** What the two hands of a split that is shown are worth, and which of them beat the banker's. */
function verdict(view: View, { seat, move }: Turn): string {
  const ranks = (split: Move) => split.split("/").map((hand) => rankHand(tilesOf(hand)));
  if (!move.includes("/") || move.includes("?")) return "";
  const bankers = view.moves.find((turn) => turn.seat === view.leader && turn.seat !== seat);
  const toBeat = bankers ? ranks(bankers.move) : [];
  const hands = ranks(move).map(({ name, strength }, place) => {
    const other = toBeat[place];
    return other ? `${name} ${strength > other.strength ? "wins" : "loses"}` : name;
  });
  return hands.join(", ");
}

export class TrickTable {
  readonly element = html("div", { class: "tricks" });
  #movesShown = Infinity;

  show(view: View, names: string[]): void {
    const { moves, tricks, bid, contract } = view;
    const hasNewMove = moves.length > this.#movesShown;
    this.#movesShown = moves.length;

    const play = ({ seat, move }: Turn, winner?: number) => {
      const label = `${names[seat] ?? ""}: ${moveInWords(move, names)}`;
      return html(
        "li",
        { class: seat === winner ? "play winning" : "play" },
        html(
          "div",
          { role: "img", "aria-label": label },
          ...tilesOfMove(move, view.rules.isChinese),
        ),
        html("span", { "aria-hidden": "true" }, names[seat]),
        html("div", {}, verdict(view, { seat, move })),
      );
    };
    const part = (title: string, kind: string, items: HTMLElement[]) =>
      items.length > 0 &&
      html("section", { class: kind }, html("h2", {}, title), html("ul", {}, ...items));

    const calls = moves.filter(isCall).map(({ seat, move }) => {
      return html("li", {}, `${names[seat] ?? ""} `, html("strong", {}, moveInWords(move, names)));
    });
    const splits = moves.filter(({ move }) => move.includes("/")).map((turn) => play(turn));
    const lastTwo = tricks.slice(-2).map(({ moves, winner, worth, complete }, place, shown) => {
      const title = complete ? `${names[winner] ?? ""} took ${worth}` : "This trick";
      const plays = moves.map((turn) => play(turn, winner));
      return part(title, place + 1 < shown.length ? "earlier" : "current", plays);
    });
    const terms = bid && contract && `${names[bid.seat] ?? ""} bid ${bid.value}. `;
    const trumps = contract?.startsWith("trump:") && contract !== "trump:none" ? " are trumps" : "";
    setChildren(
      this.element,
      part("The auction", "auction", calls),
      terms && html("p", { class: "terms" }, `${terms}${moveInWords(contract, names)}${trumps}.`),
      part("The hands", "splits", splits),
      ...lastTwo,
    );
    if (hasNewMove) [...this.element.querySelectorAll(".play")].at(-1)?.classList.add("new");
  }
}
