/** Moves, events and rules in words. */
import type { GameEvent, Move, Rules } from "domino-engine";

import { html, sentence, showDialog } from "./dom.js";
import type { Match } from "./match.js";

const SUITS = ["Blanks", "Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"];
const SIDES: Record<string, string> = { L: "the left", R: "the right" };

function endInWords(end: string, names: string[]): string {
  if (end === "M") return "the Mexican train";
  if (end.startsWith("T")) return `${names[Number(end.slice(1))] ?? end}’s train`;
  const side = SIDES[end.charAt(0)];
  if (side === undefined) return end;
  return end.length === 1 ? side : `${side} of garden ${end.slice(1)}`;
}

/** As in `Threes as trumps`. */
function trumpsInWords(contract: Move): string {
  return moveInWords(contract, []) + (contract === "trump:none" ? "" : " as trumps");
}

export function moveInWords(move: Move, names: string[]): string {
  const [tiles = "", end] = move.split("@");
  if (end !== undefined) return `${tiles} on ${endInWords(end, names)}`;
  const [word = "", detail] = move.split(":");
  if (word === "trump" && detail === "none") return "No trumps";
  if (word === "trump") return SUITS[Number(detail)] ?? "Doubles";
  if (word === "down") return `Put down ${detail ?? ""}`;
  return word === "bid" ? `Bid ${detail ?? ""}` : sentence(word).slice(0, -1);
}

/** The engine's words for an event, with the players' names. */
export function eventInWords(event: GameEvent, match: Match): string {
  const { names } = match;
  const named = event.text.replace(/\b(seat|side) (\d)|@(\S+)/g, (_, what, number, end) => {
    if (typeof end === "string") return ` on ${endInWords(end, names)}`;
    return what === "side" ? match.sideName(Number(number)) : (names[Number(number)] ?? "");
  });
  return sentence(named.replace(/trump:\w+/, (contract) => trumpsInWords(contract).toLowerCase()));
}

export function credit(inventor: string): string {
  return inventor === "traditional" ? "Traditional." : `Invented by ${inventor}.`;
}

export function showRules(rules: Rules, title = rules.title ?? rules.variant.title): void {
  const sections = rules
    .howToPlay()
    .flatMap(({ heading, text }) => [html("h3", {}, heading), html("p", {}, text)]);
  const origin = `${rules.variant.title}: ${rules.variant.summary} ${credit(rules.variant.inventor)}`;
  showDialog(title, html("p", { class: "quiet" }, origin), ...sections);
}
