/** `node tests/browser/screenshots.js FOLDER` saves each layout and screen, at both sizes. */
import { Rules } from "domino-engine";

import { midRound } from "./positions.js";
import { openGame, openSite, SIZES } from "./site.js";

const GAMES = {
  line: midRound("fives-and-threes", 8),
  partners: midRound("dominican", 18),
  spinner: midRound("all-fives", 12),
  "chicken-foot": midRound("chicken-foot", 24),
  trains: midRound("mexican-train", 30),
  "eight-trains": midRound(new Rules("mexican-train", { players: 8 }), 40),
  cross: midRound("cyprus", 20),
  brick: midRound("mate", 4),
  gardens: midRound("bad-neighbor", 6),
  rows: midRound("three-rows", 10),
  auction: midRound("texas-42", 0),
  "texas-42": midRound("texas-42", 14, 4),
  "tien-gow": midRound("tien-gow", 6),
  "pai-gow": midRound("pai-gow", 2),
};

const folder = process.argv[2] ?? ".";
const site = await openSite();
for (const size of Object.keys(SIZES)) {
  const page = await site.visit(size, { reducedMotion: "reduce" });
  const shoot = (name) => page.screenshot({ path: `${folder}/${size}-${name}.png` });
  await shoot("games");
  await page
    .getByRole("link", { name: /^Froggy/ })
    .first()
    .click();
  await page.getByText("Change the rules").click();
  await shoot("set-up");
  await page.goto(`${site.address}#square`);
  await page.getByRole("button", { name: "Hint" }).click();
  await shoot("square");
  for (const [name, game] of Object.entries(GAMES)) {
    await openGame(page, game);
    const tile = page.locator(".hand .legal").first();
    if (await tile.count()) await tile.click();
    await shoot(name);
  }
}
await site.close();
