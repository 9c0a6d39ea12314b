// Ids, numbers and names as people write them.

export const classes = (/** @type {unknown[]} */ ...names) => names.filter(Boolean).join(" ");

/** @type {Map<string, string>} */
let titles = new Map();
/** A page has one rule set at a time, which says how some of its ids are written. */
export function adoptTitles(/** @type {Record<string, string>} */ given) {
  titles = new Map(Object.entries(given));
}

export const spoken = (/** @type {string} */ id) => titles.get(id) ?? id.replaceAll("-", " ");
export const titled = (/** @type {string} */ id) => spoken(id).replace(/^./, (letter) => letter.toUpperCase());
export const quoted = (/** @type {string} */ text) => `"${text.replace(/["\u201c\u201d]/g, "'")}"`;
export const slug = (/** @type {string} */ text) =>
  text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "";

/** @type {<T>(values: (T | null | undefined | false)[]) => T[]} */
export const distinct = (values) => /** @type {any[]} */ ([...new Set(values.filter(Boolean))]);

export function duration(/** @type {number} */ seconds) {
  const days = Math.floor(seconds / 86400);
  const parts = [
    [days, days === 1 ? "day" : "days"],
    [Math.floor(seconds / 3600) % 24, "h"],
    [Math.floor(seconds / 60) % 60, "min"],
    [seconds % 60, "s"],
  ];
  return parts.flatMap((part) => (part[0] ? part : [])).join(" ") || "0 s";
}
