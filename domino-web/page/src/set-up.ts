/** The screen before a match: who plays, and under what rules. Its address holds those rules. */
import { type BotLevel, Game, Rules } from "domino-engine";

import { button, download, html, reasonOf, setChildren, showDialog } from "./dom.js";
import { Match } from "./match.js";
import { RulesForm } from "./rules-form.js";
import { credit, showRules } from "./words.js";

const LEVELS: BotLevel[] = ["casual", "greedy", "skilled", "expert", "master"];

export function addressOf(rules: Rules): string {
  const { title, author, description } = rules;
  const credits = Object.entries({ title, author, description }).filter(([, text]) => text);
  const file = { variant: rules.variant.name, ...Object.fromEntries(credits), ...rules.overrides };
  return `#rules=${encodeURIComponent(JSON.stringify(file))}`;
}

export function levelField() {
  const select = html("select", {}, ...LEVELS.map((name) => html("option", {}, name)));
  select.value = "skilled";
  const element = html("div", { class: "fields" }, html("label", {}, "The bots’ level", select));
  return { element, chosen: () => select.value as BotLevel };
}

function seatRow(seat: number) {
  const name = html("input", { "aria-label": `Name in seat ${seat + 1}`, maxlength: 20 });
  const kinds = ["Person", "Bot"].map((kind) => html("option", {}, kind));
  const kind = html("select", { "aria-label": `Who sits in seat ${seat + 1}` }, ...kinds);
  const suggestName = () => {
    name.placeholder = `${kind.value === "Bot" ? "Bot" : "Player"} ${seat + 1}`;
  };
  kind.value = seat === 0 ? "Person" : "Bot";
  kind.oninput = suggestName;
  suggestName();
  return { element: html("li", { class: "fields" }, kind, name), kind, name };
}

function share(rules: Rules): void {
  const value = new URL(addressOf(rules), location.href).href;
  const link = html("input", { readonly: true, value, "aria-label": "The link" });
  const save = button("Download a rules file", () => {
    download(`${rules.variant.name}.toml`, rules.toToml());
  });
  const about = html("p", {}, "Whoever opens this link can play these rules.");
  showDialog("Share", about, html("div", { class: "fields" }, link, save));
  link.select();
}

export function setUpScreen(file: string): HTMLElement {
  let rules = Rules.fromText(file);
  const rows = Array.from({ length: 8 }, (_, seat) => seatRow(seat));
  const heading = html("h1");
  const about = html("p", { class: "about" });
  const seats = html("ol", { class: "seating" });
  const level = levelField();
  const refusal = html("p", { class: "refusal", role: "alert" });

  const start = () => {
    const seated = rows.slice(0, rules.players);
    const people = seated.flatMap(({ kind }, seat) => (kind.value === "Person" ? [seat] : []));
    try {
      const game = new Game(rules);
      game.names = seated.map(({ name }) => name.value.trim() || name.placeholder);
      const title = rules.title ?? rules.variant.title;
      const match = Match.start(game, { title, people, level: level.chosen() });
      location.hash = `play=${match.id}`;
    } catch (error) {
      refusal.textContent = reasonOf(error);
    }
  };
  const actions = [
    button("Play", start, { class: "primary" }),
    button("Rules", () => showRules(rules)),
    button("Share", () => share(rules)),
  ];

  const show = (result: Rules | string) => {
    const isRefused = typeof result === "string";
    refusal.textContent = isRefused ? result : "";
    for (const action of actions) action.disabled = isRefused;
    if (isRefused) return;
    rules = result;
    const { variant, title, author, description } = rules;
    heading.textContent = title ?? variant.title;
    about.textContent = `${description ?? variant.summary} ${credit(author ?? variant.inventor)}`;
    if (rules.sides < rules.players) about.append(" Odd seats play against even ones.");
    setChildren(seats, ...rows.slice(0, rules.players).map((row) => row.element));
  };
  const form = new RulesForm(rules, (result) => {
    show(result);
    history.replaceState(null, "", addressOf(rules));
  });
  show(rules);

  const summary = html("summary", {}, "Change the rules, or invent a game");
  return html(
    "div",
    { class: "sheet narrow" },
    html("header", {}, heading, html("a", { class: "button", href: "#" }, "All games")),
    about,
    form.players,
    seats,
    level.element,
    html("details", {}, summary, form.credits, form.options),
    html("footer", {}, refusal, ...actions),
  );
}
