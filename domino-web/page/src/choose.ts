/** The first screen: the saved matches, and every game by region. */
import { Rules, type Variant, variants } from "domino-engine";

import { button, html, reasonOf, setChildren } from "./dom.js";
import { Match } from "./match.js";
import { opener } from "./open-file.js";
import { addressOf } from "./set-up.js";
import * as storage from "./storage.js";
import { showRules } from "./words.js";

function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

function groupOf({ region, inventor }: Variant): string {
  return region === "Invented" ? `Invented by ${inventor}` : region;
}

function card(variant: Variant): HTMLElement {
  const href = addressOf(new Rules(variant.name));
  const rules = button("Rules", () => showRules(new Rules(variant.name)), {
    "aria-label": `Rules of ${variant.title}`,
  });
  const link = html("a", { href }, html("strong", {}, variant.title), variant.summary);
  return html("li", { class: "card" }, link, rules);
}

function catalogue(): HTMLElement[] {
  const cards = new Map(variants().map((variant) => [variant, card(variant)]));
  const groups = [...new Set(variants().map(groupOf))];
  groups.sort((a, b) => Number(a.startsWith("Invented")) - Number(b.startsWith("Invented")));
  const list = html("div");
  const search = html("input", { type: "search", placeholder: "Train, 42…" });
  const region = html("select", {}, html("option", { value: "" }, "Everywhere"));
  region.append(...groups.map((group) => html("option", {}, group)));

  const show = () => {
    const wanted = plain(search.value);
    const isFound = (variant: Variant) =>
      [variant.name, variant.title, variant.summary, groupOf(variant), ...variant.aliases].some(
        (text) => plain(text).includes(wanted),
      );
    const sections = groups.flatMap((group) => {
      const found = [...cards].filter(([each]) => groupOf(each) === group && isFound(each));
      if (found.length === 0 || ![group, ""].includes(region.value)) return [];
      const items = found.map(([, item]) => item);
      return [html("h2", {}, group), html("ul", { class: "cards" }, ...items)];
    });
    setChildren(
      list,
      ...sections,
      sections.length === 0 && html("p", {}, "No game is called that."),
    );
  };
  search.oninput = show;
  region.oninput = show;
  show();
  const filters = [html("label", {}, "Search", search), html("label", {}, "From", region)];
  return [html("div", { class: "fields" }, ...filters), list];
}

function savedMatch(id: string): HTMLElement {
  let about: [string, string];
  try {
    const { game, seating } = Match.load(id);
    const stage = game.isOver ? "Finished" : `Round ${game.round}`;
    about = [seating.title, `${stage}: ${game.scores.join(" to ")}`];
  } catch (error) {
    about = ["A saved match", reasonOf(error)];
  }
  const link = html("a", { href: `#play=${id}` }, html("strong", {}, about[0]), about[1]);
  const item = html("li", { class: "card" }, link);
  const discard = () => {
    if (!confirm(`Delete this match of ${about[0]}?`)) return;
    storage.remove(id);
    item.remove();
  };
  item.append(button("Delete", discard, { "aria-label": `Delete the match of ${about[0]}` }));
  return item;
}

export function chooseScreen(): HTMLElement {
  const saved = Match.ids().map(savedMatch);
  const squares = html("a", { class: "button", href: "#square" }, "Magic squares");
  return html(
    "div",
    { class: "sheet" },
    html("header", {}, html("h1", {}, "Dominoes"), html("nav", {}, squares, ...opener())),
    html("p", {}, `Choose one of ${variants().length} games, and play it against bots or friends.`),
    saved.length > 0 && html("h2", {}, "Your matches"),
    saved.length > 0 && html("ul", { class: "cards" }, ...saved),
    ...catalogue(),
  );
}
