/**
 * `node bench/speed.js [VARIANT...]` times `expert` here and in native code, on the same positions and by turns.
 * The native side is the Python package, so install a release build of it. PYTHON names the program.
 */
import { execFileSync } from "node:child_process";

const started = performance.now();
const { Bot, Game } = await import("domino-engine");
console.log(`importing takes ${(performance.now() - started).toFixed(0)} ms`);

const VARIANTS = [
  "block",
  "fives-and-threes",
  "dominican",
  "all-fives",
  "mexican-train",
  "cuban",
  "i-see-you",
  "texas-42",
];
const POSITIONS = 40;
const REPEATS = 5;

const NATIVE = `
import json, sys, time, domino_engine as de
family = de.tricks if sys.argv[1] == "tricks" else de
views = [family.View.from_json(text) for text in json.load(sys.stdin)]
started = time.process_time()
for view in views:
    de.Bot("expert", seed=1).choose(view)
print(1000 * (time.process_time() - started))
`;

/** Views with a choice, from matches of greedy play. */
function positions(variant) {
  const views = [];
  for (let seed = 0; views.length < POSITIONS; seed++) {
    const game = new Game(variant, { seed });
    const bot = new Bot("greedy", { seed });
    while (game.round < 3 && !game.isOver) {
      const view = game.view(game.toMove);
      if (view.legalMoves().length > 1 && game.moveCount % 3 === 0) views.push(view);
      game.play(bot.choose(view));
    }
  }
  return views.slice(0, POSITIONS);
}

function here(views) {
  const started = process.cpuUsage();
  for (const view of views) new Bot("expert", { seed: 1 }).choose(view);
  return process.cpuUsage(started).user / 1000;
}

function native(views) {
  const command = ["-c", NATIVE, views[0].rules.family];
  const input = JSON.stringify(views.map((view) => view.toJson()));
  return Number(execFileSync(process.env.PYTHON ?? "python3", command, { input }));
}

for (const variant of process.argv.length > 2 ? process.argv.slice(2) : VARIANTS) {
  const views = positions(variant);
  const runs = Array.from({ length: REPEATS }, () => [here(views), native(views)]);
  const [ours, theirs] = [0, 1].map(
    (side) => Math.min(...runs.map((run) => run[side])) / POSITIONS,
  );
  const times = `${ours.toFixed(1)} ms a choice, native ${theirs.toFixed(1)}`;
  console.log(`${variant.padEnd(18)}${times}: ${(ours / theirs).toFixed(2)} times`);
}
