/** Data from the module. */

function camelCase(key: string): string {
  return key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

function withCamelKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withCamelKeys);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => [camelCase(key), withCamelKeys(item)]);
  return Object.fromEntries(entries);
}

/** Reads JSON that the module wrote, with its keys as JavaScript spells them. */
export function parse<T>(json: string): T {
  return withCamelKeys(JSON.parse(json)) as T;
}

/** Freezes data that an object keeps and hands out, so that a caller's `sort` cannot change it. */
export function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
