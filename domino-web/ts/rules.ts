import { json, refuse, text } from "./arguments.js";
import { frozen, parse } from "./data.js";
import * as engine from "./engine.js";
import { call } from "./errors.js";
import type { Family } from "./types.js";

export interface Variant {
  readonly name: string;
  readonly title: string;
  readonly aliases: readonly string[];
  readonly family: Family;
  readonly region: string;
  /** A name, or `traditional`. */
  readonly inventor: string;
  readonly summary: string;
}

/** Null stands for none. Any value may be given as text, as in `"5-3,6-1"`. */
export type OptionValue = boolean | number | string | null | readonly (number | string)[];

type Options = Readonly<Record<string, OptionValue>>;

export interface OptionInfo {
  name: string;
  help: string;
  kind:
    | "boolean"
    | "choice"
    | "choices"
    | "number"
    | "number-or-none"
    | "numbers"
    | "tile-or-none"
    | "tiles";
  /** Its values, in words. */
  takes: string;
  /** The names that a `choice` or `choices` takes. */
  choices: string[];
}

interface RulesData {
  family: Family;
  variant: string;
  options: [string, OptionValue][];
  overrides: [string, OptionValue][];
  players: number;
  sides: number;
  isChinese: boolean;
  title: string | null;
  author: string | null;
  description: string | null;
  line: string;
  json: string;
  toml: string;
}

const VARIANTS = frozen(parse<Variant[]>(engine.variants()));

/** Every game of both families. */
export function variants(): Variant[] {
  return [...VARIANTS];
}

/** Tells the constructor that it has been given a rules file. */
const AS_FILE = Object.freeze({});

/** A variant with every option resolved and checked. It never changes. */
export class Rules {
  readonly #data: RulesData;
  /** The variant that these rules started from. */
  readonly variant: Variant;
  /** The value of each option, by its name in files, as in `hand_size`. */
  readonly options: Options;
  /** The fewest options that, set on the variant, give these rules. */
  readonly overrides: Options;

  /** `options` may be spelt as in `handSize`, and may have a `title`, `author` and `description`. */
  constructor(variant: string, options: Options = {}) {
    const given: unknown = options;
    if (typeof given !== "object" || given === null) refuse("the options", "an object", given);
    const name = text(variant, "a variant");
    const file = options === AS_FILE ? name : json({ ...options, variant: name }, "the options");
    const data = parse<RulesData>(call(() => engine.describe_rules(file)));
    this.#data = data;
    this.variant = VARIANTS.find((known) => known.name === data.variant) as Variant;
    this.options = frozen(Object.fromEntries(data.options));
    this.overrides = frozen(Object.fromEntries(data.overrides));
  }

  /** Reads a rules file in JSON or TOML. */
  static fromText(file: string): Rules {
    return new Rules(text(file, "a rules file"), AS_FILE);
  }

  get family(): Family {
    return this.#data.family;
  }

  get players(): number {
    return this.#data.players;
  }

  /** How many keep a score. Seat `s` scores for side `s % sides`. */
  get sides(): number {
    return this.#data.sides;
  }

  /** Whether the set is the Chinese one. */
  get isChinese(): boolean {
    return this.#data.isChinese;
  }

  /** What an inventor calls these rules. A game does not keep the credits. */
  get title(): string | null {
    return this.#data.title;
  }

  get author(): string | null {
    return this.#data.author;
  }

  get description(): string | null {
    return this.#data.description;
  }

  /** The options that can be set on this variant. */
  optionInfo(): OptionInfo[] {
    return parse(engine.options_of(this.#data.json));
  }

  /** These rules in plain English. The wording may change between releases. */
  howToPlay(): { heading: string; text: string }[] {
    const sections = parse<[string, string][]>(engine.how_to_play(this.#data.json));
    return sections.map(([heading, text]) => ({ heading, text }));
  }

  /** The text of the rules file in JSON. */
  toJson(): string {
    return this.#data.json;
  }

  toToml(): string {
    return this.#data.toml;
  }

  /** The variant and its overrides, as in `froggy players=3`. */
  toString(): string {
    return this.#data.line;
  }
}

/**
 * The rules file for rules, or for a variant's name.
 * @internal
 */
export function fileOf(rules: Rules | string): string {
  if (rules instanceof Rules) return rules.toJson();
  const given: unknown = rules;
  if (typeof given !== "string") refuse("the rules", "Rules or a variant's name", given);
  return json({ variant: rules }, "a variant");
}
