/** Starts the WebAssembly module, without waiting, when the package is imported. */
import { initSync } from "./wasm/bindings.js";
import { length, packed, unpacker } from "./wasm/modules.js";

interface Unpacker {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  unpack(length: number): number;
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

function unpacked(): Uint8Array<ArrayBuffer> {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(unpacker)));
  const small = exports as unknown as Unpacker;
  const bytes = bytesOf(packed);
  const input = small.reserve(bytes.length);
  new Uint8Array(small.memory.buffer).set(bytes, input);
  const output = small.unpack(length);
  return new Uint8Array(small.memory.buffer, output, length);
}

initSync({ module: unpacked() });

export * from "./wasm/bindings.js";
