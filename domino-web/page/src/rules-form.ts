/** A form for house rules, made from the engine's own list of options. */
import { type OptionInfo, type OptionValue, Rules } from "domino-engine";

import { html, reasonOf, sentence } from "./dom.js";

interface Field {
  element: HTMLElement;
  show: (value: OptionValue) => void;
}

type Changed = (value: OptionValue) => void;

function textField(changed: Changed, attributes = {}): Field {
  const element = html("input", { oninput: () => changed(element.value), ...attributes });
  return { element, show: (value) => (element.value = String(value ?? "none")) };
}

function fieldFor({ kind, choices, takes }: OptionInfo, changed: Changed): Field {
  if (kind === "boolean") {
    const element = html("input", { type: "checkbox", oninput: () => changed(element.checked) });
    return { element, show: (value) => (element.checked = value === true) };
  }
  if (kind === "choice") {
    const options = choices.map((choice) => html("option", {}, choice));
    const element = html("select", { oninput: () => changed(element.value) }, ...options);
    return { element, show: (value) => (element.value = String(value)) };
  }
  if (kind !== "choices") {
    return textField(changed, kind === "number" ? { type: "number" } : { title: takes });
  }
  const boxes = choices.map((value) => html("input", { type: "checkbox", value }));
  const oninput = () => changed(boxes.filter((box) => box.checked).map((box) => box.value));
  const labels = boxes.map((box) => html("label", {}, box, box.value));
  const show = (value: OptionValue) => {
    for (const box of boxes) box.checked = String(value).split(",").includes(box.value);
  };
  return { element: html("div", { role: "group", oninput }, ...labels), show };
}

export class RulesForm {
  /** The number of players, which every table has to choose. */
  readonly players = html("div");
  readonly options = html("div", { class: "options" });
  readonly credits = html("div", { class: "fields" });
  /** What the person has set. The rest follows from the variant. */
  readonly #given: Record<string, OptionValue>;
  readonly #fields = new Map<string, Field>();

  /** `changed` gets the new rules, or the reason why they are refused. */
  constructor(
    private readonly start: Rules,
    private readonly changed: (result: Rules | string) => void,
  ) {
    this.#given = { ...start.overrides };
    for (const info of start.optionInfo()) this.#addOption(info);
    for (const name of ["title", "author", "description"] as const) {
      const field = textField((value) => this.#set(name, value), { name });
      this.#given[name] = start[name] ?? "";
      field.show(this.#given[name]);
      this.credits.append(html("label", {}, sentence(name).slice(0, -1), field.element));
    }
  }

  #addOption(info: OptionInfo): void {
    const { name, help } = info;
    const field = fieldFor(info, (value) => this.#set(name, value));
    const words = sentence(name.replaceAll("_", " ")).slice(0, -1);
    field.show(this.start.options[name] ?? null);
    field.element.id = `option-${name}`;
    field.element.setAttribute("aria-label", words);
    const label = html("label", { for: field.element.id }, words, html("small", {}, help));
    const row = html("div", { class: "option" }, label, field.element);
    (name === "players" ? this.players : this.options).append(row);
    this.#fields.set(name, field);
  }

  #set(name: string, value: OptionValue): void {
    this.#given[name] = value;
    let rules: Rules;
    try {
      rules = new Rules(this.start.variant.name, this.#given);
    } catch (error) {
      this.changed(reasonOf(error).replaceAll("_", " "));
      return;
    }
    for (const [other, field] of this.#fields) {
      if (!(other in this.#given)) field.show(rules.options[other] ?? null);
    }
    this.changed(rules);
  }
}
