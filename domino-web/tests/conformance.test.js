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
    const { rounds } = JSON.parse(playOn(new Game(variant, { seed: BigInt(seed) }), 200).toJson());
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
    assert.equal(game.toJson(), text.trimEnd());
    assert.deepEqual(Game.fromText(game.toTranscript()).moves, game.moves);
  }
});

test("the first release's games, rules and views open", () => {
  const sample = (name) => read(`tests/formats/1/${name}`);
  const seeded = Game.fromText(sample("seeded.json"));
  assert.deepEqual(Game.fromText(sample("seeded.txt")).toJson(), seeded.toJson());
  assert.equal(Game.fromText(sample("manual.json")).toJson(), sample("manual.json").trimEnd());
  assert.equal(Rules.fromText(sample("rules.toml")).toJson(), sample("rules.json").trimEnd());
  assert.notDeepEqual(Rules.fromText(sample("house-rules.toml")).overrides, {});
  const { view } = JSON.parse(sample("update.json"));
  for (const text of [JSON.stringify(view), sample("view.json")]) {
    assert.deepEqual(JSON.parse(View.fromText(text).toJson()), JSON.parse(text));
  }
});

test("a game of each of its variants is saved as it saved it, and opens", () => {
  const rows = lines("tests/formats/1/checksums.txt").filter((line) => !line.startsWith("#"));
  assert.equal(rows.length, 30);
  for (const [variant, seed, checksum] of rows.map((row) => row.split(" "))) {
    const saved = playOn(new Game(variant, { seed: BigInt(seed) }), 200).toJson();
    assert.equal(crc32(saved), parseInt(checksum, 16), variant);
    assert.equal(Game.fromText(saved).toJson(), saved);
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
    assert.equal(View.fromText(client.view.toJson()).toJson(), client.view.toJson());
    assert.equal(client.view.rules.family, format === "1" ? "layout" : "tricks");
  }
});
