// A number as a character sheet has it often stands for several keys: "1d8+3 slashing", "80/320", "9/12".
import { idOf } from "./data.js";

/** @import { Data } from "./data.js" */
/** @import { Editor } from "./editing.js" */

/** A whole number is kept as one, and nothing typed is nothing given. */
export function scalar(/** @type {string} */ text) {
  const typed = text.trim();
  return /^[-+]?\d{1,9}$/.test(typed) ? Number(typed) : typed || null;
}

const PAIR = /^\s*(\d+)\s*(?:ft\.?|feet)?\s*\/\s*(\d*)\s*(?:ft\.?|feet)?\s*$/i;

/** @type {(first: string, second: string) => (text: string) => Data | null} */
const pair = (first, second) => (text) => {
  const [, one, other] = PAIR.exec(text) ?? [];
  return one ? { [first]: Number(one), ...(other && { [second]: Number(other) }) } : null;
};

/** A game that lists no damage types takes any word that is not a stat. @type {(text: string, editor: Editor) => Data | null} */
function damage(text, { lists }) {
  const types = lists["damage-types"].map((each) => each.id);
  const isType = (/** @type {string} */ word) =>
    types.length ? types.includes(idOf(word)) : word.length > 2 && !lists.stats.some((each) => each.id === idOf(word));
  const parts = [];
  let rest = text.replace(/^\s*\d+\s*\(([^)]*)\)/, "$1").trim();
  for (;;) {
    const found = /^(.*?[\p{L}\d)])\s+(\p{L}[\p{L}-]*)(?:\s+damage)?\s*(?:$|[+,&]\s*|\s(?:plus|and)\s+)/iu.exec(rest);
    if (!found || !isType(found[2])) break;
    parts.push({ damage: scalar(found[1]), type: idOf(found[2]) });
    rest = rest.slice(found[0].length).replace(/^\d+\s*\(([^)]*)\)/, "$1");
  }
  const [first, ...extra] = rest ? [...parts, { damage: scalar(rest) }] : parts;
  return parts.length ? { ...first, ...(extra.length && { extra }) } : null;
}

/** By key: what a text says of it and of others, if it says more than the one value. @type {Record<string, typeof damage>} */
export const READINGS = { damage, range: pair("range", "long-range"), hp: pair("hp", "max-hp") };
