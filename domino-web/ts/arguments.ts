/** Checks of what a caller passes, since the module would wrap a number or misread another type. */
import { DominoError } from "./errors.js";
import type { GeometryOptions } from "./geometry.js";
import type { Observer } from "./types.js";

/** As long as the largest file that the engine reads. */
const LONGEST_TEXT = 64 << 20;
const LONGEST_DATA = 1 << 20;
const MOST_NODES = 1e9;

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "function" ? "a function" : String(value);
}

export function refuse(name: string, expected: string, value: unknown): never {
  throw new DominoError(`${name} must be ${expected}, not ${shown(value)}`);
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") refuse(name, "a string", value);
  if (value.length > LONGEST_TEXT) refuse(name, "at most 64 MiB", value.length);
  return value;
}

export function whole(value: unknown, name: string, most = 2 ** 31 - 1): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most) {
    return value;
  }
  refuse(name, `a whole number from 0 to ${most}`, value);
}

export function optional<T>(value: unknown, check: (value: unknown) => T): T | undefined {
  return value === undefined || value === null ? undefined : check(value);
}

/** Options, all of whose keys are `known`. */
export function settings<T extends object>(value: T, known: (keyof T & string)[]): T {
  const given: unknown = value;
  if (typeof given !== "object" || given === null) refuse("the options", "an object", given);
  const stranger = Object.keys(given).find((key) => !(known as string[]).includes(key));
  if (stranger !== undefined) refuse("an option", `one of ${known.join(", ")}`, stranger);
  return value;
}

/** Data for the module to check. */
export function json(value: unknown, name: string): string {
  let written: unknown;
  try {
    written = JSON.stringify(value ?? null);
  } catch {
    refuse(name, "plain data", value);
  }
  if (typeof written !== "string") refuse(name, "plain data", value);
  if (written.length > LONGEST_DATA) refuse(name, "at most 1 MiB", written.length);
  return written;
}

/** A browser measures in fractions, and the module takes whole numbers. */
function nearestSize(value: unknown): unknown {
  return typeof value === "number" ? Math.min(Math.max(Math.round(value), 0), 2 ** 31) : value;
}

export function geometryOptions(options: GeometryOptions): string {
  const { width, screen, trainRows } = settings(options, ["width", "screen", "trainRows"]);
  const sides = Array.isArray(screen) ? screen.map(nearestSize) : screen;
  return json({ width: nearestSize(width), screen: sides, trainRows }, "the options");
}

export function seedOf(value: unknown): bigint {
  const isWhole = typeof value === "bigint" || Number.isSafeInteger(value);
  const seed = isWhole ? BigInt(value as number | bigint) : -1n;
  if (seed !== BigInt.asUintN(64, seed)) refuse("a seed", "a whole number below 2n ** 64n", value);
  return seed;
}

export function nodesOf(value: unknown): bigint {
  return BigInt(whole(value, "nodes", MOST_NODES));
}

export function revisionOf(value: unknown): bigint {
  return BigInt(whole(value, "a revision", Number.MAX_SAFE_INTEGER));
}

export function seatOf(value: unknown): number {
  return whole(value, "a seat");
}

export function observerCode(observer: Observer | null): number {
  if (observer === null || observer === "spectator") return -1;
  if (observer === "referee") return -2;
  const given: unknown = observer;
  if (typeof given !== "number") refuse("an observer", 'a seat, "spectator" or "referee"', given);
  return seatOf(observer);
}

export function randomBytes(count: number): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(count));
}

export function seedOrRandom(value: unknown): bigint {
  return optional(value, seedOf) ?? new DataView(randomBytes(8).buffer).getBigUint64(0);
}
