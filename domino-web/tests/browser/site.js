/** The built page, served on loopback and opened in Chromium. */
import { preview } from "vite";

import { ROOT } from "../files.js";
import { launch } from "./chromium.js";

export const SIZES = {
  phone: { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 760 } },
};

export async function openSite() {
  const root = `${ROOT}domino-web/page`;
  const server = await preview({
    root,
    logLevel: "error",
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await launch();
  const address = server.resolvedUrls.local[0];
  return {
    address,

    /** A visitor with storage of their own. `page.faults` gathers what the page throws. */
    async visit(size, options = {}) {
      const context = await browser.newContext({ ...SIZES[size], ...options });
      const page = await context.newPage();
      page.faults = [];
      page.on("pageerror", (error) => page.faults.push(error));
      page.setDefaultTimeout(20_000);
      await page.goto(address);
      return page;
    },

    async close() {
      await browser.close();
      await server.close();
    },
  };
}

export function openFile(page, text) {
  const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

/** Goes to the first screen, and opens a game there as its file, with people in these seats. */
export async function openGame(page, game, people = [0]) {
  await page.evaluate(() => (location.hash = ""));
  await openFile(page, game.toJson());
  for (const seat of people) await page.getByRole("checkbox").nth(seat).check();
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.locator(".playing").waitFor();
}
