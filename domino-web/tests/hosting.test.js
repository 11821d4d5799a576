/** What a server and its clients need. */
import assert from "node:assert/strict";
import { test } from "node:test";

import * as de from "domino-engine";
import { Bot, Client, Game } from "domino-engine";

import { playOn } from "./files.js";

const KEY = new Uint8Array(32).fill(7);

function finishRound(game) {
  const { round } = game;
  while (game.round === round && !game.isOver) playOn(game, 1);
  return game;
}

test("a client follows a server through a gap, an undo and a resignation", () => {
  for (const variant of ["mexican-train", "tien-gow"]) {
    const game = new Game(variant, { key: KEY });
    const client = new Client();
    const catchUp = () => client.apply(game.deltaSince(client.revision, 1));
    const commitment = game.commitment(1);
    assert.throws(() => client.apply(game.deltaSince(game.revision, 1)), de.GapError);
    assert.throws(() => client.apply("{}"), de.MessageError);
    catchUp();
    finishRound(game);
    catchUp();
    assert.equal(client.finishedView.toJson(), game.viewAfterRound(1, 1).toJson());
    const { hands, leader } = client.finishedView.checkDeal(commitment, game.secret(1));
    const referee = game.viewAfterRound(1, "referee");
    assert.deepEqual(hands[2].toSorted(), referee.seats[2].dealt.toSorted());
    assert.equal(leader, referee.leader);
    assert.throws(() => client.view.checkDeal(commitment, game.secret(1)), de.SecretError);
    game.undo();
    game.resign(2);
    assert.deepEqual(
      catchUp().map(({ kind }) => kind),
      ["undone", "resigned", "match-ended"],
    );
    assert.equal(client.view.toJson(), game.view(1).toJson());
  }
});

test("no message names a tile in another hand, through reconnections, undos and restarts", () => {
  let game = new Game("dominican", { key: KEY });
  const bot = new Bot("greedy", { seed: 1 });
  const clients = new Map([0, 1, 2, 3, "spectator"].map((observer) => [observer, new Client()]));
  for (let step = 1; game.round === 1; step++) {
    const { seats } = game.view("referee");
    for (const observer of clients.keys()) {
      if (step % 6 === 0) clients.set(observer, new Client());
      const client = clients.get(observer);
      const message = game.deltaSince(client.revision, observer);
      const sent = message + JSON.stringify(client.apply(message)) + client.view.toJson();
      const hidden = seats.flatMap(({ hand }, seat) => (seat === observer ? [] : hand));
      const spellings = hidden.flatMap((tile) => [tile, [...tile].reverse().join("")]);
      assert.deepEqual(
        spellings.filter((tile) => sent.includes(tile)),
        [],
      );
      assert.equal(client.view.toJson(), game.view(observer).toJson());
    }
    const { view, revision } = clients.get(game.toMove);
    game.play(bot.choose(view), { seat: view.observer, revision });
    if (step % 5 === 0) game.undo();
    if (step % 7 === 0) game = Game.fromText(game.toJson());
  }
});

test("a game inside other data does not write its hands or its key", () => {
  assert.equal(JSON.stringify({ game: new Game("dominican") }), '{"game":{}}');
});

test("a refused message has a code", () => {
  const game = new Game("dominican", { seed: 1 });
  const client = new Client();
  client.apply(game.deltaSince(0, 0));
  const { revision } = playOn(game, 1);
  playOn(game, 1);
  for (const [code, message] of [
    ["gap", game.deltaSince(revision, 0)],
    ["malformed", "{"],
    ["other-observer", game.deltaSince(0, 1)],
    ["other-game", new Game("dominican", { seed: 2 }).deltaSince(0, 0)],
    ["other-game", new Game("texas-42").deltaSince(0, 0)],
  ]) {
    assert.throws(() => client.apply(message), { code });
  }
});

test("a client's views stay the same objects until a message changes the game", () => {
  const game = finishRound(new Game("dominican", { seed: 1 }));
  const client = new Client();
  assert.equal(client.view, null);
  client.apply(game.deltaSince(0, 0));
  const { view, finishedView } = client;
  client.apply(game.deltaSince(0, 0));
  assert.ok(client.view === view && client.finishedView === finishedView);
  client.apply(finishRound(game).deltaSince(client.revision, 0));
  assert.deepEqual([client.view.round, client.finishedView.round], [3, 2]);
});

test("a revision does not repeat after a restart, however busy the server was", () => {
  for (const giveOut of [(game) => game.revision, (game) => game.deltaSince(0, 0)]) {
    const game = playOn(new Game("dominican", { seed: 1 }), 3);
    const { revision } = game.copy();
    giveOut(game);
    for (let others = 0; others < 600; others++) new Game("block");
    game.undo();
    const restarted = playOn(Game.fromText(game.toJson()), 1);
    assert.ok(restarted.revision > revision);
  }
});
