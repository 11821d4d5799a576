import assert from "node:assert/strict";
import { test } from "node:test";

import * as de from "domino-engine";
import { advise, AdviceSearch, Bot, Game, Rules } from "domino-engine";

import { read } from "./files.js";

const firstView = (variant) => {
  const game = new Game(variant, { seed: 1 });
  return game.view(game.toMove);
};

test("bots finish a round of every game", () => {
  for (const { name } of de.variants()) {
    const game = new Game(name, { seed: 1 });
    const bots = ["casual", "master"].map((level) => new Bot(level, { seed: 1, nodes: 300 }));
    while (game.round === 1 && !game.isOver) {
      game.play(bots[game.toMove % 2].choose(game.view(game.toMove)));
    }
    assert.ok(game.viewAfterRound(1, null).roundEnd, name);
  }
});

test("slices end on the same move and the same advice", () => {
  for (const view of ["fives-and-threes", "tien-gow"].map(firstView)) {
    const options = { seed: 3, nodes: 30_000 };
    const search = new Bot("expert", options).search(view);
    const advising = new AdviceSearch(view, options);
    assert.equal(search.run(0), false);
    assert.ok(view.legalMoves().includes(search.best));
    assert.equal(advising.advice.moves.length, view.legalMoves().length);
    while (!search.advance(777)) continue;
    while (!advising.advance(777)) continue;
    assert.equal(search.best, new Bot("expert", options).choose(view));
    assert.deepEqual(advising.advice, advise(view, options));
    assert.ok(advising.advice.best.win.low < advising.advice.best.win.high);
  }
});

test("advice has the very figures that the manual shows for Python", () => {
  const hands = "hand 0: 6-6 6-3 5-5 5-4 3-3 2-1 4-0\nhand 1: ?";
  const view = de.View.fromText(`rules fives-and-threes\n${hands}\nleader 0`);
  const { move, win } = advise(view, { nodes: 200_000 }).best;
  const [value, low, high] = [win.value, win.low, win.high].map((p) => `${(100 * p).toFixed(1)}%`);
  assert.ok(read("docs/advice.md").includes(`\n${move} ${value} (${low} to ${high})\n`));
});

test("only the seat to move gets a move or advice", () => {
  for (const variant of ["block", "moon"]) {
    const view = new Game(variant).view("spectator");
    assert.throws(() => new Bot("greedy").choose(view), /no move to choose/);
    assert.throws(() => advise(view), de.DominoError);
  }
  assert.throws(() => new Bot("grandmaster"), de.ParseError);
});

test("a lead and a hand of sixes are worth much", () => {
  const [ahead, behind] = de.chances(new Rules("fives-and-threes"), [50, 20], { leader: 0 });
  assert.ok(ahead > 0.9 && Math.abs(ahead + behind - 1) < 1e-5);
  const advice = de.adviseHand("6-6 6-5 6-4 6-3 6-2 6-1 6-0".split(" "), { deals: 50 });
  const best = advice.best(42);
  assert.deepEqual([best.contract, best.chance(84).value], ["trump:6", 1]);
  assert.ok(advice.trumps.some((trump) => trump.chance(42).value < 0.5));
  assert.throws(() => best.chance(-1), de.DominoError);
});
