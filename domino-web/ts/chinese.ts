import { json } from "./arguments.js";
import { parse } from "./data.js";
import * as engine from "./engine.js";
import { call } from "./errors.js";
import type { Tile } from "./types.js";

const NAMES = parse<[Tile, string, string][]>(engine.chinese_names());

/** A Chinese tile's name in English and in characters; null outside that set. */
export function tileName(tile: Tile): { name: string; characters: string } | null {
  const found = NAMES.find(([known]) => known === tile);
  return found ? { name: found[1], characters: found[2] } : null;
}

/** A Pai Gow hand's name, such as `wong` or `9`, and its strength, of which the higher wins. */
export function rankHand(tiles: readonly Tile[]): { name: string; strength: number } {
  const rank = call(() => engine.rank_hand(json(tiles, "the hand")));
  const [name, strength] = parse<[string, number]>(rank);
  return { name, strength };
}
