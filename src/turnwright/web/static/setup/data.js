// An encounter's data, which is whatever a file can hold.
import { titled } from "../shared/index.js";

/** @typedef {(string | number)[]} Path */
/** @typedef {Record<string, any>} Data */

/** @returns {value is Data} */
export const isTable = (/** @type {unknown} */ value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @returns {Data} */
export const tableOf = (/** @type {unknown} */ value) => (isTable(value) ? value : {});
export const isGiven = (/** @type {unknown} */ value) => value !== undefined && value !== null;

/** A faulty file can have anything where a name belongs. */
export const nameOf = (/** @type {unknown} */ entry) => {
  const { name } = tableOf(entry);
  return typeof name === "object" || name === undefined ? undefined : String(name);
};

/** A lone value is a list of one. @returns {any[]} */
export const itemsOf = (/** @type {unknown} */ value) => (Array.isArray(value) ? value : isGiven(value) ? [value] : []);
/** A lone text can hold several words. @returns {any[]} */
export const wordsOf = (/** @type {unknown} */ value) =>
  typeof value === "string" ? value.split(/\s*[,;]\s*/).filter(Boolean) : itemsOf(value);

export const startsWith = (/** @type {Path} */ path, /** @type {Path} */ start) => start.every((key, n) => key === path[n]);
export const isSame = (/** @type {Path} */ a, /** @type {Path} */ b) => a.length === b.length && startsWith(a, b);

/** A copy with these keys changed. Null takes one out. @returns {Data} */
export function changed(/** @type {unknown} */ table, /** @type {Data} */ changes) {
  return Object.fromEntries(Object.entries({ ...tableOf(table), ...changes }).filter(([key]) => changes[key] !== null));
}

/** @type {(data: any, path: Path, value: unknown) => any} */
export function withValue(data, [key, ...rest], value) {
  const inner = rest.length ? withValue(data?.[key], rest, value) : value;
  if (typeof key === "string") return changed(data, { [key]: inner });
  return itemsOf(data).toSpliced(key, 1, ...(inner === null ? [] : [inner]));
}

export const orNothing = (/** @type {Data} */ table) => (Object.keys(table).length ? table : null);

/** An id as people write it, with its number set off. */
export const worded = (/** @type {unknown} */ id) => titled(String(id).replace(/^([\p{L}-]{2,})(\d+)$/u, "$1 $2"));
/** A formula, with its names as words. */
export const unhyphened = (/** @type {unknown} */ text) => String(text).replace(/(?<=\p{L})-(?=\p{L})/gu, " ");
export const idOf = (/** @type {unknown} */ name) =>
  String(name)
    .toLowerCase()
    .replaceAll("\u2019", "'")
    .match(/[\p{L}\p{N}]+(?:'\p{L}+)?/gu)
    ?.join("-") ?? "";
