// What the map reads off a creature.
/** @import { Creature } from "./types.js" */

/** @type {Record<string, number>} */
const SPANS = { large: 2, huge: 3, gargantuan: 4 };

export const spanOf = (/** @type {Creature} */ { size = "" }) => SPANS[size] ?? 1;
export const isFallen = (/** @type {Creature} */ { hp, out, conditions = [] }) => Boolean(out) || hp === 0 || conditions.includes("down");
export const heightOf = (/** @type {{height?: number}} */ { height = 0 }) => `${Math.abs(height)} ft ${height > 0 ? "up" : "down"}`;
export const allegiance = (/** @type {Creature} */ { side }) => (side === "party" || side === "foes" ? side : side ? "others" : "thing");
export const numberOf = (/** @type {Creature} */ { name }) => name.match(/\d{1,2}$/)?.[0];

/** How much it can still take, from 0 to 1, if that is known. With no hit points, it is that of its worst track. */
export function healthOf(/** @type {Creature} */ { hp, "max-hp": most, tracks = {} }) {
  if (hp !== undefined && most) return hp / most;
  const left = Object.values(tracks).flatMap(({ value, max, counts }) => (max ? [counts === "down" ? value / max : 1 - value / max] : []));
  return left.length ? Math.min(...left) : undefined;
}

export function initials(/** @type {Creature} */ creature) {
  const letters = [...creature.name.trim()];
  const lastWord = letters.lastIndexOf(" ") + 1;
  const number = numberOf(creature);
  // With one letter, Gnoll 1 and Goblin 1 would look alike.
  const start = letters.slice(0, `${number}`.length > 1 ? 1 : 2).join("");
  if (number) return start.trim() + number;
  return (letters[0] ?? "") + (letters[lastWord || 1] ?? "");
}
