/** The package as a stranger gets it: packed, and installed outside the checkout. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { build, createServer, preview } from "vite";

import { launch } from "./browser/chromium.js";
import { read, ROOT } from "./files.js";

const HAND = "1-0,2-1,4-4,5-0,6-0,6-2,6-3";
const DEAL = 'new Game("block", { seed: 1 }).view(0).hand()';

const folder = mkdtempSync(join(tmpdir(), "domino-"));
const run = (...command) => execFileSync(command[0], command.slice(1), { cwd: folder }).toString();
const write = (name, text) => writeFileSync(join(folder, name), text);
let browser;
let tarball;

before(async () => {
  write("package.json", '{ "type": "module" }');
  tarball = run("npm", "pack", "--silent", `${ROOT}domino-web`).trim();
  run("npm", "install", "--silent", "--offline", "--no-audit", `./${tarball}`);
  browser = await launch();
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test("it is at most 700 kB, and has no dependencies", () => {
  const manifest = JSON.parse(
    readFileSync(join(folder, "node_modules/domino-engine/package.json")),
  );
  assert.ok(statSync(join(folder, tarball)).size <= 700_000);
  assert.equal(manifest.dependencies, undefined);
});

test("the manual's examples pass tsc --strict, and run in Node", () => {
  const pages = ["README.md", "domino-web/README.md", "docs/typescript.md"].map(read);
  const examples = pages.flatMap((page) => [...page.matchAll(/^```ts\n(.*?)^```/gms)]);
  const names = examples.map(([, code], place) => {
    write(`example-${place}.ts`, code);
    return `example-${place}`;
  });
  assert.ok(names.length >= 6);
  const flags = ["--strict", "--module", "nodenext", "--target", "es2022"];
  run(`${ROOT}domino-web/node_modules/.bin/tsc`, ...flags, ...names.map((name) => `${name}.ts`));
  for (const name of names) assert.notEqual(run("node", `${name}.js`), "", name);
});

/** A page that shows a hand from the package, and the same from a Worker. */
function writePage(specifier) {
  const imported = `import { Game } from "${specifier}";`;
  write("worker.js", `${imported} onmessage = () => postMessage(${DEAL});`);
  write(
    "index.html",
    `<script type="module">${imported}
       const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
       worker.onmessage = ({ data }) => document.body.append(${DEAL} + " " + data);
       worker.postMessage(null);
     </script>`,
  );
}

async function assertShowsTheHand(server) {
  const page = await browser.newPage();
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByText(`${HAND} ${HAND}`).waitFor();
  } finally {
    await page.close();
    await server.close();
  }
}

const local = { host: "127.0.0.1", port: 0 };
const project = { root: folder, logLevel: "error", server: local, preview: local };

test("it loads from a plain script and in a Worker", async () => {
  writePage("./node_modules/domino-engine/dist/index.js");
  await assertShowsTheHand(await preview({ ...project, build: { outDir: "." } }));
});

test("it loads with Vite, in development and built", async () => {
  writePage("domino-engine");
  await assertShowsTheHand(await (await createServer(project)).listen());
  await build(project);
  await assertShowsTheHand(await preview(project));
});
