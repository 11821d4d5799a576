import assert from "node:assert/strict";
import { test } from "node:test";

import * as de from "domino-engine";
import { Client, Game, Rules, SquarePuzzle, View } from "domino-engine";

import { playOn } from "./files.js";

const TRAINS = "mexican-train set=9 players=2; table 9-9 9-8@T0 8-4@T0 9-7@T1 9-0@M 0-6@M";

test("rules take either spelling, keep their credits and explain a refusal", () => {
  for (const [variant, options] of [
    ["froggy", { handSize: 5, wild: ["5-3"] }],
    ["42", { all_pass: "dealer-bids", contracts: "nello,plunge" }],
  ]) {
    const rules = new Rules(variant, { ...options, title: "<b>Ours</b>" });
    assert.equal(Object.keys(rules.overrides).length, 2);
    assert.equal(Rules.fromText(rules.toTOML()).toJSON(), rules.toJSON());
    assert.equal(Rules.fromText(rules.toJSON()).title, "<b>Ours</b>");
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
    const sent = view.toJSON() + JSON.stringify(game.events(0)) + game.deltaSince(0, 0);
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
  const before = game.toJSON();
  assert.throws(() => game.play("bid:29"), { code: "bid-too-low", needed: 30, tile: null });
  assert.throws(() => game.play("pass", { seat: 1 }), { code: "not-your-turn", seat: 0 });
  assert.throws(() => game.play("pass", { seat: undefined }), de.DominoError);
  assert.throws(() => new Game("block").play("9-9"), { name: "IllegalMoveError", tile: "9-9" });
  assert.equal(game.toJSON(), before);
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

test("a client follows a server through a gap, an undo and a resignation", () => {
  for (const variant of ["mexican-train", "tien-gow"]) {
    const game = new Game(variant, { key: new Uint8Array(32).fill(7) });
    const client = new Client();
    const catchUp = () => client.apply(game.deltaSince(client.revision, 1));
    const commitment = game.commitment(1);
    assert.throws(() => client.apply(game.deltaSince(game.revision, 1)), de.GapError);
    assert.throws(() => client.apply("{}"), de.MessageError);
    catchUp();
    while (game.round === 1) playOn(game, 1);
    catchUp();
    assert.equal(client.finishedView.toJSON(), game.viewAfterRound(1, 1).toJSON());
    client.finishedView.checkDeal(commitment, game.secret(1));
    assert.throws(() => client.view.checkDeal(commitment, game.secret(1)), de.SecretError);
    game.undo();
    game.resign(2);
    assert.deepEqual(
      catchUp().map(({ kind }) => kind),
      ["undone", "resigned", "match-ended"],
    );
    assert.equal(client.view.toJSON(), game.view(1).toJSON());
  }
});

test("a game and a view come back whole after thousands of others have been used", () => {
  const game = playOn(new Game("muggins", { seed: 1 }), 9);
  game.names = ["Ann", "Bo"];
  game.hostData = "table 7";
  game.undo();
  const view = game.view("referee");
  const { revision } = game;
  const before = [game.toJSON(), view.toJSON()];
  for (let seed = 0; seed < 2000; seed++) new Game("block", { seed }).view(0);
  assert.deepEqual([game.toJSON(), view.toJSON()], before);
  game.play(game.legalMoves()[0], { revision });
  assert.deepEqual([game.names, game.hostData], [["Ann", "Bo"], "table 7"]);
});

test("a square is solved by its hints, and a wrong start is a dead end", () => {
  const puzzle = new SquarePuzzle();
  const cell = (column) => ({ row: 0, column });
  puzzle.place({ cells: [cell(0), cell(1)], numbers: [5, 5] });
  puzzle.place({ cells: [cell(2), cell(3)], numbers: [6, 5] });
  assert.throws(() => SquarePuzzle.fromText(puzzle.toJSON()).hint(), de.PuzzleError);
  assert.deepEqual(puzzle.remove(cell(3)).numbers, [6, 5]);
  const large = SquarePuzzle.generate(6, 15, { seed: 1 });
  while (large.tilesLeft.length > 0) large.place(large.hint());
  large.check();
  assert.ok(large.grid.every((row) => row.reduce((a, b) => a + b) === 15));
});
