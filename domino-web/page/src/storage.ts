/** The browser's storage, with memory to fall back on where that is full or forbidden. */
import { showProblem } from "./dom.js";

const PREFIX = "dominoes/";
const unsaved = new Map<string, string>();

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

export function keys(): string[] {
  return [...new Set([...storedKeys().map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

export function read(key: string): string | null {
  const isStored = storedKeys().includes(PREFIX + key);
  return unsaved.get(key) ?? (isStored ? localStorage.getItem(PREFIX + key) : null);
}

export function write(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    if (unsaved.get(key) !== text) showProblem("This browser cannot keep the game: download it.");
    unsaved.set(key, text);
  }
}

export function remove(key: string): void {
  unsaved.delete(key);
  if (storedKeys().includes(PREFIX + key)) localStorage.removeItem(PREFIX + key);
}
