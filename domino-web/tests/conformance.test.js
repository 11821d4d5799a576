/** The cases, the seeds and the files that every language shares. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { crc32 } from "node:zlib";

import { Client, Game, Rules, variants, View } from "domino-engine";

import { lines, playOn, read, ROOT } from "./files.js";

function playCase({ name, rules: { variant, ...options }, scores, steps, winners }) {
  const game = new Game(new Rules(variant, options), { manual: true, scores });
  for (const step of steps) {
    if (step.deal) game.deal(step.deal);
    else if (step.roll) game.roll(...step.roll);
    else {
      assert.equal(game.toMove, step.seat, name);
      assert.deepEqual(game.legalMoves().sort(), step.legal.toSorted(), name);
      game.play(step.move);
      assert.deepEqual(game.scores, step.scores, name);
    }
  }
  assert.deepEqual(game.winners, winners, name);
  return game.rules.variant.name;
}

test("every conformance case passes, and they cover every game", () => {
  const files = readdirSync(`${ROOT}tests/cases`, { recursive: true });
  const cases = files.filter((f) => f.endsWith(".jsonl")).flatMap((f) => lines(`tests/cases/${f}`));
  const covered = new Set(cases.map((line) => playCase(JSON.parse(line))));
  assert.deepEqual(covered, new Set(variants().map(({ name }) => name)));
});

test("a seed gives the deals, rolls and moves of the shared table", () => {
  const checksum = (items) => crc32(items.map((item) => `${item} `).join(""));
  const rows = lines("tests/same-seed.txt").filter((line) => !line.startsWith("#"));
  assert.equal(rows.length, 56);
  for (const [variant, seed, ...expected] of rows.map((row) => row.split(" "))) {
    const { rounds } = JSON.parse(playOn(new Game(variant, { seed: BigInt(seed) }), 200).toJSON());
    const deals = rounds.flatMap(({ deal }) => {
      return [...deal.hands.flat(), deal.starter ?? [], ...deal.boneyard, deal.leader].flat();
    });
    const rolls = rounds.flatMap((round) => round.rolls.flat());
    const moves = rounds.flatMap((round) => round.moves);
    const sums = expected.map((digits) => parseInt(digits, 16));
    assert.deepEqual([deals, rolls, moves].map(checksum), sums, variant);
  }
});

test("the samples of saved games are written back byte for byte", () => {
  const files = readdirSync(`${ROOT}tests/formats`, { recursive: true });
  const texts = files.filter((f) => f.endsWith(".json")).map((f) => read(`tests/formats/${f}`));
  const games = texts.filter((text) => text.includes('"move_count"') && !text.includes('"scorer"'));
  assert.ok(games.length > 6);
  for (const text of games) {
    const game = Game.fromText(text);
    assert.equal(game.toJSON(), text.trimEnd());
    assert.deepEqual(Game.fromText(game.toTranscript()).moves, game.moves);
  }
});

test("a transcript with no format is read by its game's family", () => {
  assert.deepEqual(Game.fromText(read("tests/formats/tricks-1/typed.txt")).scores, [4, 2]);
  assert.equal(Game.fromText(read("tests/formats/1/typed.txt")).rules.family, "layout");
});

test("a client reads the samples of deltas and views of both families", () => {
  for (const format of ["1", "tricks-1"]) {
    const client = new Client();
    for (const message of lines(`tests/formats/${format}/deltas.jsonl`)) client.apply(message);
    assert.equal(View.fromText(client.view.toJSON()).toJSON(), client.view.toJSON());
    assert.equal(client.view.rules.family, format === "1" ? "layout" : "tricks");
  }
});
