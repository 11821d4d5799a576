import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A file of the repository. */
export const read = (path) => readFileSync(ROOT + path, "utf8");

export const lines = (path) => read(path).trimEnd().split("\n");

/** Makes the legal move whose notation sorts first, that many times or until the end. */
export function playOn(game, moves) {
  for (let made = 0; made < moves && !game.isOver; made++) game.play(game.legalMoves().sort()[0]);
  return game;
}
