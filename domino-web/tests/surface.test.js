import assert from "node:assert/strict";
import { test } from "node:test";

import * as de from "domino-engine";

import { lines } from "./files.js";
import { entries, LISTING } from "./surface.js";

const listed = lines(LISTING);
const without = (these, those) => these.filter((entry) => !those.includes(entry));

test("no listed entry has gone or changed, which would break programs", () => {
  assert.deepEqual(without(listed, entries), []);
});

test("every entry is listed: `node tests/surface.js --add` keeps a new one for good", () => {
  assert.deepEqual(without(entries, listed), []);
});

test("the module exports the listed classes and functions, and nothing else", () => {
  const values = listed.flatMap((entry) => /^(\w+)(?:: class|\(\) gives:)/.exec(entry)?.[1] ?? []);
  assert.deepEqual(Object.keys(de).sort(), values.sort());
});
