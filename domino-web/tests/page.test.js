/** The page in Chromium, at the sizes of a phone and of a desktop. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";

import { Game, Rules, SquarePuzzle, variants } from "domino-engine";

import { midRound } from "./browser/positions.js";
import { openFile, openGame, openSite, SIZES } from "./browser/site.js";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

let site;
before(async () => (site = await openSite()));
after(() => site.close());

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  return Game.fromText(readFileSync(await download.path(), "utf8"));
}

/** The moves of the match on the page, as it is kept for a reload. */
async function savedMoves(page) {
  const saved = await page.evaluate(() => localStorage[`dominoes/${location.hash.slice(6)}`]);
  return Game.fromText(JSON.parse(saved).game).moves.map(({ move }) => move);
}

async function assertAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  const places = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  assert.deepEqual(places, []);
  assert.ok(await page.evaluate(() => document.body.scrollWidth <= innerWidth));
}

/** Makes some move by the buttons, if it is the person's turn. */
function moveSomehow(page) {
  return page.evaluate(() => {
    const action = () => document.querySelector(".actions button");
    for (const tile of document.querySelectorAll(".hand .legal")) if (!action()) tile.click();
    action()?.click();
  });
}

for (const size of Object.keys(SIZES)) {
  describe(size, () => {
    const onPage = (name, body, options) =>
      test(name, async () => {
        const page = await site.visit(size, options);
        await body(page);
        assert.deepEqual(page.faults, []);
        await page.context().close();
      });

    onPage("a game is found, read about, set up and started", async (page) => {
      await assertAccessible(page);
      await page.getByLabel("From").selectOption("Asia");
      assert.equal(await page.locator(".card").count(), 3);
      await page.getByLabel("From").selectOption("");
      await page.getByLabel("Search").fill("козёл");
      await press(page, "Rules of Kozel");
      await page.getByRole("heading", { name: "Winning" }).waitFor();
      await press(page, "Close");
      await page.getByRole("link", { name: /^Kozel/ }).click();
      await page.getByLabel("Name in seat 1").fill("<i>Ann</i>");
      await page.getByLabel("The bots’ level").selectOption("master");
      await press(page, "Play");
      await page.getByText('"<i>Ann</i>" cannot be a name').waitFor();
      await page.getByLabel("Name in seat 1").fill("Ann");
      await press(page, "Play");
      await page.getByText("Your turn, Ann").waitFor();
      await assertAccessible(page);
    });

    onPage("a tile is played by tap, by drag and by keyboard, and undone", async (page) => {
      const game = midRound("all-fives", 4);
      const tile = page.locator(".hand .legal").first();
      const assertPlayedAndUndo = async () => {
        const played = (await savedMoves(page))[game.moveCount];
        assert.ok(game.legalMoves().includes(played));
        await press(page, "Undo");
        assert.equal((await savedMoves(page)).length, game.moveCount);
      };
      const tap = (target) => (size === "phone" ? target.tap() : target.click());
      await openGame(page, game);
      await tap(tile);
      await tap(page.locator(".landing").first());
      await assertPlayedAndUndo();

      await tile.dragTo(page.locator("h1"), { steps: 4 });
      assert.equal((await savedMoves(page)).length, game.moveCount);
      await tile.dragTo(page.locator(".layout"), { steps: 4 });
      await assertPlayedAndUndo();

      await tile.focus();
      for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Enter");
      await assertPlayedAndUndo();
    });

    onPage("a hint gives each move's chance, and plays one", async (page) => {
      for (const game of [midRound("fives-and-threes", 2), midRound("texas-42", 0)]) {
        await openGame(page, game);
        await press(page, "Hint");
        await page.getByRole("table").waitFor();
        assert.equal(await page.getByText(/^\d+\.\d% ±/).count(), game.legalMoves().length);
        await assertAccessible(page);
        await page.getByRole("table").getByRole("button").first().click();
        assert.ok((await savedMoves(page)).length > game.moveCount);
      }
    });

    onPage(
      "a round's last table stays, through a reload, until the player goes on",
      async (page) => {
        // However this round goes on, somebody scores.
        await openGame(page, midRound("block", 99, 3));
        const next = page.getByRole("button", { name: "Next round" });
        await page.locator(".hand .legal").first().waitFor();
        while (!(await next.isVisible())) {
          if (await page.getByText("Your turn").isVisible()) await moveSomehow(page);
        }
        const laid = await page.locator(".layout .tile").count();
        await page.reload();
        await page
          .getByRole("log")
          .getByText(/scores \d+ for .*pips/)
          .waitFor();
        assert.ok(laid > 5 && laid === (await page.locator(".layout .tile").count()));
        assert.equal((await downloaded(page)).round, 2);
        await next.click();
        await page.getByText("Round 2 ·").waitFor();
      },
    );

    onPage("a finished match is reviewed", async (page) => {
      await openGame(page, midRound(new Rules("fives-and-threes", { rounds: 1 }), 99));
      const review = page.getByRole("link", { name: "Review" });
      while (!(await review.isVisible())) await moveSomehow(page);
      await review.click();
      await page.getByText(/of [1-9]\d* choices were the best/).waitFor();
      await assertAccessible(page);
      await page.getByRole("table").getByRole("button").last().click();
      await page.locator("dialog .layout .tile").first().waitFor();
    });

    onPage("an invention is refused with a reason, mended, and shared", async (page) => {
      await page.getByRole("link", { name: /^Blitz/ }).click();
      await page.getByText("Change the rules").click();
      await page.getByLabel("Hand size").fill("20");
      await page.getByRole("alert").getByText(/tiles/).waitFor();
      assert.ok(await page.getByRole("button", { name: "Play" }).isDisabled());
      await page.getByLabel("Set", { exact: true }).fill("9");
      await page.getByLabel("Title").fill("<img src=x> Big");
      await assertAccessible(page);
      await press(page, "Share");

      const friend = await site.visit(size);
      await friend.goto(await page.getByLabel("The link").inputValue());
      await friend.getByRole("heading", { name: "<img src=x> Big" }).waitFor();
      await press(friend, "Play");
      assert.equal((await downloaded(friend)).rules.toString(), "blitz set=9 hand_size=20");
      await friend.context().close();
    });

    onPage("a bad file or link gets a message, and loses nothing", async (page) => {
      const game = midRound("moon", 3);
      await openGame(page, game);
      for (const link of ["#rules={", '#rules={"variant":"block","set":99}', "#play=match-1"]) {
        await page.goto(site.address + link);
        await page.getByText("That link cannot be opened").waitFor();
        await press(page, "Dismiss");
      }
      await openFile(page, game.toJson().slice(0, -40));
      await page.getByText("That file cannot be opened").waitFor();
      await page.getByRole("link", { name: /^Moon ?Round 1/ }).click();
      assert.equal((await downloaded(page)).toJson(), game.toJson());
    });

    onPage("people who share a screen see only their own tiles", async (page) => {
      await page.getByRole("link", { name: /^Block/ }).click();
      await page.getByLabel("Who sits in seat 2").selectOption("Person");
      await press(page, "Play");
      for (let turn = 0; turn < 3; turn++) {
        await page.getByText("Hand over to").waitFor();
        assert.equal(await page.locator(".hand button, .shown").count(), 0);
        await page.getByRole("button", { name: /^Show Player/ }).click();
        const game = await downloaded(page);
        const labels = await page
          .locator(".hand button")
          .evaluateAll((all) => all.map((b) => b.ariaLabel));
        assert.deepEqual(labels, game.view(game.toMove).hand());
        await moveSomehow(page);
      }
    });

    onPage("a double tap does not show the next person's tiles", async (page) => {
      await openGame(page, new Game("texas-42", { seed: 1 }), [0, 1]);
      await press(page, "Show Player 1’s tiles");
      const tilesShown = await page.evaluate(() => {
        for (let taps = 0; taps < 2; taps++) document.querySelector(".actions button").click();
        return document.querySelectorAll(".hand button").length;
      });
      assert.equal(tilesShown, 0);
      assert.deepEqual(await savedMoves(page), ["pass"]);
    });

    onPage("a second tab follows the match, and cannot set it back", async (page) => {
      await openGame(page, new Game("texas-42", { seed: 1 }), [0, 1, 2, 3]);
      const other = await page.context().newPage();
      await other.goto(page.url());
      await press(other, "Show Player 1’s tiles");
      await press(page, "Show Player 1’s tiles");
      await press(page, "Bid 33");
      await other.getByText("Hand over to Player 2").waitFor();
      assert.deepEqual(await savedMoves(other), ["bid:33"]);
    });

    onPage("a rules file opens, and Pai Gow says which hands won", async (page) => {
      await openFile(page, '{"title": "Mine", "variant": "pai-gow", "players": 2}');
      await press(page, "Play");
      await page.getByText("Split your tiles").waitFor();
      await moveSomehow(page);
      await page.getByText(/ (wins|loses), .* (wins|loses)$/).waitFor();
    });

    onPage("a magic square is solved by hand and by hints", async (page) => {
      await page.getByRole("link", { name: "Magic squares" }).click();
      const { cells, numbers } = new SquarePuzzle().hint();
      await press(page, numbers.toSorted().reverse().join("-"));
      for (const { row, column } of numbers[0] < numbers[1] ? cells.toReversed() : cells) {
        await press(page, `Row ${row + 1}, column ${column + 1}: empty`);
      }
      await page.reload();
      await assertAccessible(page);
      for (let hints = 0; hints < 7; hints++) await press(page, "Hint");
      await page.getByText("Solved!").waitFor();
      await press(page, "New 6 × 6");
      assert.equal(await page.locator(".hand button").count(), 18);
    });

    onPage("every game fits the window, and takes a move", async (page) => {
      for (const { name } of variants()) {
        const game = midRound(name, 6);
        await openGame(page, game);
        const bottom = await page
          .locator(".controls")
          .evaluate((c) => c.getBoundingClientRect().bottom);
        assert.ok(bottom <= SIZES[size].viewport.height, name);
        await moveSomehow(page);
        assert.ok((await savedMoves(page)).length > game.moveCount, name);
      }
    });

    onPage("a phone on its side has the hand and the moves in sight", async (page) => {
      await page.setViewportSize({ width: 640, height: 360 });
      for (const name of ["fives-and-threes", "texas-42", "pai-gow"]) {
        await openGame(page, midRound(name, 0));
        const { y, height } = await page.locator(".actions").boundingBox();
        assert.ok(y + height <= 360, name);
      }
    });

    for (const reducedMotion of ["reduce", "no-preference"]) {
      const body = async (page) => {
        await openGame(page, midRound("block", 2));
        const moving = await page.evaluate(() => {
          document.querySelector(".hand .legal").click();
          document.querySelector(".actions button").click();
          return document.getAnimations().length;
        });
        assert.equal(moving > 0, reducedMotion !== "reduce");
      };
      onPage(`tiles glide unless motion is reduced: ${reducedMotion}`, body, { reducedMotion });
    }
  });
}
