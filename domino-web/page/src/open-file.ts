/** Opening a saved game, a transcript or a rules file. */
import { Game, LoadError, Rules } from "domino-engine";

import { button, html, reasonOf, showDialog, showProblem } from "./dom.js";
import { Match, namesIn } from "./match.js";
import { addressOf, levelField } from "./set-up.js";

const LARGEST_FILE = 8 << 20;

/** A file does not say who played which seat, and a guess could show the wrong hand. */
function askForSeats(game: Game): void {
  const { title } = game.rules.variant;
  const level = levelField();
  const seats = namesIn(game).map((name) => ({ name, box: html("input", { type: "checkbox" }) }));
  const rows = seats.map(({ name, box }) => html("label", { class: "option" }, box, name));
  const open = () => {
    const people = seats.flatMap(({ box }, seat) => (box.checked ? [seat] : []));
    location.hash = `play=${Match.start(game, { title, people, level: level.chosen() }).id}`;
  };
  const question = html("p", {}, "Which seats do people play? Bots take the others.");
  showDialog(title, question, ...rows, level.element, button("Open", open, { class: "primary" }));
}

async function open(file: File): Promise<void> {
  if (file.size > LARGEST_FILE) throw new LoadError("it is larger than 8 MiB");
  const text = await file.text();
  if (text.includes('"observer"')) throw new LoadError("it is one player's view, not a whole game");
  const isRules = /^\s*variant\s*=/m.test(text) || /^\s*\{(?![^]*"(format|rules)"\s*:)/.test(text);
  if (isRules) location.hash = addressOf(Rules.fromText(text));
  else askForSeats(Game.fromText(text));
}

export function opener(): HTMLElement[] {
  const input = html("input", { type: "file", hidden: true });
  input.onchange = async () => {
    const file = input.files?.[0];
    try {
      if (file) await open(file);
    } catch (error) {
      showProblem(`That file cannot be opened. ${reasonOf(error)}`);
    }
    input.value = "";
  };
  return [input, button("Open a file", () => input.click())];
}
