// The game's ids as people write them. The log and refusals come from the server in words already.
import { spoken } from "../shared/index.js";

/** @import { Counts, Creature, Seat } from "./types.js" */

export const capital = (/** @type {string} */ text) => text.replace(/^./, (letter) => letter.toUpperCase());

/** "slot-3" is a level 3 slot. */
export const resource = (/** @type {string} */ id) => spoken(id.replace(/^(\D+)-(\d)$/, "level-$2-$1"));

export const spending = (/** @type {Counts} */ spends) =>
  Object.entries(spends).map(([name, n]) => (n === 1 ? resource(name) : `${n} ${resource(name)}`));

export const isUp = (/** @type {Creature} */ creature) => creature.hp !== 0 && !creature.out && !creature.conditions.includes("down");

/** @type {(names: Map<string, string>) => Seat["say"]} */
export function sayer(names) {
  /** @type {(word: string) => string} */
  function said(word) {
    const name = names.get(word);
    if (name !== undefined) return name;
    const whose = [...names.keys()].find((id) => word.endsWith(`-${id}`));
    return whose ? `${said(word.slice(0, -whose.length - 1))} ${names.get(whose)}` : spoken(word);
  }
  // Quoted words and names that are written out stay as they are.
  return (text) => text.replace(/"[^"]*"|(?<![\p{L}\p{N}-])\p{Ll}[\p{L}\p{N}-]*/gu, (word) => (word[0] === '"' ? word : said(word)));
}
