import assert from "node:assert/strict";
import { test } from "node:test";

import * as de from "domino-engine";
import { Game, Rules, SquarePuzzle, View } from "domino-engine";

import { playOn } from "./files.js";

const TRAINS = "mexican-train set=9 players=2; table 9-9 9-8@T0 8-4@T0 9-7@T1 9-0@M 0-6@M";

test("rules take either spelling, keep their credits and explain a refusal", () => {
  for (const [variant, options] of [
    ["froggy", { handSize: 5, wild: ["5-3"] }],
    ["42", { all_pass: "dealer-bids", contracts: "nello,plunge" }],
  ]) {
    const rules = new Rules(variant, { ...options, title: "<b>Ours</b>" });
    assert.equal(Object.keys(rules.overrides).length, 2);
    assert.equal(Rules.fromText(rules.toToml()).toJson(), rules.toJson());
    assert.equal(Rules.fromText(rules.toJson()).title, "<b>Ours</b>");
    assert.deepEqual(
      Object.keys(rules.options),
      rules.optionInfo().map(({ name }) => name),
    );
    assert.equal(rules.howToPlay().at(-1).heading, "Winning");
  }
  assert.throws(() => new Rules("blok"), { name: "RulesError", message: /block/ });
  assert.throws(() => new Rules("moon", { players: 4 }), de.RulesError);
  assert.throws(() => new Rules("block", { players: 8, handSize: 7 }), /tiles/);
});

test("a view and a seat's events hold no other hand", () => {
  for (const variant of ["dominican", "texas-42"]) {
    const game = new Game(variant, { seed: 1 });
    const view = game.view(0);
    const sent = view.toJson() + JSON.stringify(game.events(0)) + game.deltaSince(0, 0);
    assert.equal(view.hand(1), null);
    assert.equal(view.unseen.length, 21);
    assert.ok(view.hand().every((tile) => sent.includes(tile)));
    assert.ok(
      game
        .view("referee")
        .hand(1)
        .every((tile) => !sent.includes(`"${tile}"`)),
    );
    assert.throws(() => view.hand().sort(), TypeError);
  }
});

test("a refused move has a code and its data, and changes nothing", () => {
  const game = new Game("texas-42", { seed: 1 });
  const { revision } = game;
  const before = game.toJson();
  assert.throws(() => game.play("bid:29"), { code: "bid-too-low", needed: 30, tile: null });
  assert.throws(() => game.play("pass", { seat: 1 }), { code: "not-your-turn", seat: 0 });
  assert.throws(() => game.play("pass", { seat: undefined }), de.DominoError);
  assert.throws(() => new Game("block").play("9-9"), { name: "IllegalMoveError", tile: "9-9" });
  assert.equal(game.toJson(), before);
  assert.equal(game.play("pass", { seat: 0, revision })[0].text, "seat 0 passes");
  game.undo();
  assert.throws(() => game.play("pass", { revision }), { code: "stale" });
  assert.throws(() => game.undo(), de.HistoryError);
});

test("a position gives its moves, its geometry and where they land", () => {
  const game = Game.fromPosition(`${TRAINS}; hands 4-1 7-2 6-3 5-5 / 3-3 2-1; marked 1`);
  const view = game.view(0);
  const options = { screen: [390, 600], trainRows: true };
  assert.deepEqual(view.legalMoves(), ["4-1@T0", "7-2@T1", "6-3@M"]);
  assert.equal(View.fromPosition(view.toPosition()).table.length, 6);
  assert.equal(view.readMove("2 7"), "7-2@T1");
  const landing = view.landing("7-2", options);
  game.play("7-2");
  const { tiles, rows } = game.view(0).geometry(options);
  assert.deepEqual(tiles.at(-1), landing);
  assert.deepEqual(
    rows.map((row) => row.openEnd.number),
    [6, 2, 4],
  );
  assert.deepEqual(game.view(1).moves, game.moves);
  assert.throws(() => new Game("moon").view(0).geometry(), /a trick game has no geometry/);
});

test("a screen may be measured in fractions, or have no size yet", () => {
  const view = playOn(new Game("dominican", { seed: 1 }), 9).view(0);
  const frame = (...screen) => view.geometry({ screen }).frame;
  assert.deepEqual(frame(389.6, 600.25), frame(390, 600));
  assert.deepEqual(frame(-4, 0.1), frame(0, 0));
  assert.deepEqual(view.geometry({ width: Infinity }), view.geometry({ width: 400 }));
  assert.throws(() => frame(NaN, 600), de.DominoError);
});

test("a view tells what a move would score, what a seat lacks and who has won", () => {
  const game = Game.fromPosition("block target=5; table 6-6 6-2@L; hands 2-1 6-4 / 5-5 3-3");
  assert.equal(game.view(0).preview("2-1").endsRound, false);
  game.play("2-1");
  game.play("pass");
  const before = game.view(0);
  assert.ok(before.lacks(1).includes("6-5") && !before.lacks(1).includes("5-5"));
  assert.deepEqual([before.isOver, before.winners, before.roundWinner], [false, [], null]);
  assert.throws(() => before.lacks(2), /below 2/);
  const preview = before.preview("6-4");
  assert.deepEqual([preview.endsRound, preview.scores], [true, [preview.gain, 0]]);
  game.play("6-4");
  const after = game.view("spectator");
  assert.deepEqual([after.isOver, after.winners, after.roundWinner], [true, [0], 0]);
  assert.equal(after.hand(), null);
  assert.deepEqual(new Game("four-corners").view(0).cornerOwners, [null, null, null]);
});

test("a laid tile is named as a hand and the geometry name it", () => {
  const game = playOn(new Game("mexican-train", { seed: 1 }), 40);
  const view = game.view(0);
  const tiles = view.geometry().tiles.map(({ tile }) => tile);
  const placed = game.events(0).filter(({ kind }) => kind === "placed");
  assert.ok(view.table.some(({ tile, placement }) => !placement.startsWith(tile)));
  assert.deepEqual(
    view.table.map(({ tile }) => tile),
    tiles,
  );
  assert.deepEqual(placed.at(-1).laid, view.table.at(-1));
});

test("an event of one kind has the same keys in both families", () => {
  for (const variant of ["dominican", "pai-gow"]) {
    const game = playOn(new Game(variant, { seed: 1 }), 40);
    const events = game.events("spectator");
    const { side, points, reasons, score, ...rest } = events.find(({ kind }) => kind === "awarded");
    assert.deepEqual([typeof side, typeof reasons[0], points], ["number", "string", score]);
    assert.deepEqual(Object.keys(rest), ["kind", "text"]);
    const { seat, tiles } = events.find((event) => event.kind === "revealed" && event.tiles[0]);
    const { dealt } = game.viewAfterRound(1, "referee").seats[seat];
    assert.ok(tiles.every((tile) => dealt.includes(tile)));
  }
});

test("a view of a trick game has its auction and its tricks", () => {
  const game = new Game("texas-42", { seed: 1 });
  for (const move of ["bid:31", "pass", "pass", "pass", "trump:6", "6-6"]) game.play(move);
  const view = playOn(game, 3).view(1);
  assert.deepEqual(view.bid, { seat: 0, value: 31, kind: "ordinary" });
  assert.deepEqual([view.contract, view.stage, view.trumps.length], ["trump:6", "trick", 7]);
  assert.deepEqual(view.points, [view.tricks[0].worth, 0]);
  assert.deepEqual(view.tricks[0].moves[0], { seat: 0, move: "6-6" });
  assert.equal(de.tileName("3-1").characters, "鵝");
  assert.equal(de.rankHand(["6-6", "5-4"]).name, "wong");
  assert.ok(de.rankHand(["6-6", "6-1"]).strength > de.rankHand(["1-1", "6-1"]).strength);
  assert.throws(() => de.rankHand(["6-3", "6-3"]), de.DominoError);
});

test("a game and a view come back whole after thousands of others have been used", () => {
  const game = playOn(new Game("muggins", { seed: 1 }), 9);
  game.names = ["Ann", "Bo"];
  game.hostData = "table 7";
  game.undo();
  const view = game.view("referee");
  const { revision } = game;
  const before = [game.toJson(), view.toJson()];
  for (let seed = 0; seed < 2000; seed++) new Game("block", { seed }).view(0);
  assert.deepEqual([game.toJson(), view.toJson()], before);
  game.play(game.legalMoves()[0], { revision });
  assert.deepEqual([game.names, game.hostData], [["Ann", "Bo"], "table 7"]);
});

test("a square is solved by its hints, and a wrong start is a dead end", () => {
  const puzzle = new SquarePuzzle();
  const cell = (column) => ({ row: 0, column });
  puzzle.place({ cells: [cell(0), cell(1)], numbers: [5, 5] });
  puzzle.place({ cells: [cell(2), cell(3)], numbers: [6, 5] });
  assert.throws(() => SquarePuzzle.fromText(puzzle.toJson()).hint(), de.PuzzleError);
  assert.deepEqual(puzzle.remove(cell(3)).numbers, [6, 5]);
  const large = SquarePuzzle.generate(6, 15, { seed: 1 });
  while (large.tilesLeft.length > 0) large.place(large.hint());
  large.check();
  assert.ok(large.grid.every((row) => row.reduce((a, b) => a + b) === 15));
});
