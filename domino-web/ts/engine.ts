/** Starts the WebAssembly module, without waiting, when the package is imported. */
import { initSync } from "./wasm/bindings.js";
import characters from "./wasm/bytes.js";

const bytes = new Uint8Array(characters.length);
for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
initSync({ module: bytes });

export * from "./wasm/bindings.js";
