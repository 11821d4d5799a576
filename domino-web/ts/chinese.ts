import { parse } from "./data.js";
import * as engine from "./engine.js";
import type { Tile } from "./types.js";

const NAMES = parse<[Tile, string, string][]>(engine.chinese_names());

/** A Chinese tile's name in English and in characters; null outside that set. */
export function tileName(tile: Tile): { name: string; characters: string } | null {
  const found = NAMES.find(([known]) => known === tile);
  return found ? { name: found[1], characters: found[2] } : null;
}
