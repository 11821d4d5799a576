/** Whatever is passed, the answer is a value or a typed error, and the module goes on working. */
import assert from "node:assert/strict";
import { test } from "node:test";

import * as de from "domino-engine";

import { playOn } from "./files.js";

const circular = {};
circular.self = circular;
const ODD = [
  ...[
    undefined,
    null,
    true,
    NaN,
    Infinity,
    -1,
    0,
    1,
    1.5,
    9,
    2 ** 31,
    2 ** 32,
    1e300,
    -1n,
    2n ** 70n,
  ],
  ...["", "6-6", "\ud800", "{", "[".repeat(1e5), "9".repeat(3e6), Symbol("odd"), () => 1],
  ...[
    [],
    [[]],
    [-1, 2 ** 40],
    ["6-6", "6-6"],
    {},
    circular,
    new Uint8Array(3),
    Object.create(null),
  ],
  ...[
    { seed: -1 },
    { nodes: 1e12 },
    { hands: [["99-1"]] },
    { screen: [0, 4e9] },
    { row: 200, column: 9 },
  ],
];

/** Calls `action`, and says whether it was refused. */
function isRefused(action, what) {
  try {
    action();
    return false;
  } catch (error) {
    assert.ok(error instanceof de.DominoError, `${what}: ${error.stack}`);
    return true;
  }
}

function* argumentLists(count, good) {
  for (const odd of ODD) {
    for (let place = 0; place < Math.max(count, good.length); place++) {
      yield Object.assign([...good], { [place]: odd });
    }
  }
}

const SUBJECTS = ["mexican-train", "shake-the-bones", "moon"].flatMap((variant) => [
  () => new de.Game(variant, { manual: true }),
  () => playOn(new de.Game(variant, { seed: 1 }), 5),
  () => playOn(new de.Game(variant, { seed: 1 }), 5).view("referee"),
]);
SUBJECTS.push(
  () => new de.Client(),
  () => new de.Bot("greedy"),
  () => new de.SquarePuzzle(),
);

test("every method and setter takes anything", () => {
  for (const make of SUBJECTS) {
    const members = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(make()));
    delete members.constructor;
    for (const [name, { value, set, get }] of Object.entries(members)) {
      get?.call(make());
      const method = value ?? set;
      for (const given of method ? argumentLists(2, [1, 1]) : []) {
        const subject = make();
        const before = subject.toJson?.();
        if (isRefused(() => method.apply(subject, given), name)) {
          assert.equal(subject.toJson?.(), before, name);
        }
      }
    }
  }
});

test("every constructor and function takes anything", () => {
  const view = new de.Game("pai-gow", { seed: 1 }).view("referee");
  const search = () => new de.Bot("greedy").search(view);
  const calls = [
    [(...given) => new de.Game(...given), "block", {}],
    [(value) => new de.Game("block", { seed: value })],
    [(value) => new de.Game("block", { key: value })],
    [(value) => new de.Game("moon", { scores: value })],
    [(...given) => new de.Rules(...given), "block", {}],
    [(value) => new de.Rules("block", { target: value, wild: value, title: value })],
    [(...given) => new de.Bot(...given), "greedy", {}],
    [(...given) => new de.AdviceSearch(...given), view, {}],
    [(value) => new de.SquarePuzzle(value)],
    [(value) => search().advance(value)],
    [(value) => search().run(value)],
    [de.SquarePuzzle.generate, 4, 12, {}],
    [de.Game.fromPosition, "block; table 6-6; hands 6-1 / 1-1", {}],
    [de.chances, "block", [0, 0], {}],
    [de.adviseHand, "6-6 6-5 6-4 6-3 6-2 6-1 6-0".split(" "), { deals: 2 }],
    [de.View.fromPosition],
    [de.rankHand],
    ...[de.Game, de.View, de.Rules, de.SquarePuzzle].map((kind) => [kind.fromText]),
  ];
  for (const [action, ...good] of calls) {
    const lists = [...argumentLists(1, good)];
    const refused = lists.filter((given) => isRefused(() => action(...given), String(action)));
    assert.ok(refused.length > 10, String(action));
  }
  assert.equal(new de.Game("block", { seed: 1 }).view(0).hand()[0], "1-0");
});
