// Calls every function that the module exports. A trap ends the process with an error.
import { ok } from "node:assert";
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const tests = Object.entries(instance.exports).filter(([, value]) => typeof value === "function");
ok(tests.length > 0, "the module exports no test");
for (const [name, test] of tests) {
  test();
  console.log(`wasm: ${name} ... ok`);
}
