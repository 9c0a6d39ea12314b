// How a creature stands: hit points or tracks, budgets, and conditions.
import { heightOf } from "../map/index.js";
import { classes, duration, html, spoken, titled } from "../shared/index.js";
import { useTable } from "./context.js";
import { capital, isUp, resource } from "./words.js";

/** @import { Creature, Effect } from "./types.js" */
/** @typedef {{creature: Creature}} Of */

const MOST_PIPS = 6;
const MOST_BOXES = 12;

export const lightOf = (/** @type {string} */ name, /** @type {number | null} */ left) =>
  `${titled(name)} lit${left === null ? "" : `, ${duration(left)} left`}`;

/** @param {Of} props */
export function Health({ creature }) {
  if (creature.hp === undefined) return null;
  const most = creature["max-hp"];
  return html`<span class="health">
    <meter min="0" max=${most} low=${most / 4} high=${most / 2} optimum=${most} value=${creature.hp} aria-hidden="true" />
    <span><b>${creature.hp}</b>/${most} hp</span>
  </span>`;
}

/** @param {Of} props */
export function Tracks({ creature }) {
  const tracks = Object.entries(creature.tracks ?? {});
  if (!tracks.length) return null;
  return html`<span class="budgets">
    ${tracks.map(
      ([
        name,
        { value, max, counts },
      ]) => html`<span class=${classes("budget track", counts)} role="img" aria-label="${spoken(name)}: ${value} of ${max}">
        ${titled(name)} ${max <= MOST_BOXES && Array.from({ length: max }, (_, n) => html`<i class=${classes("box", n < value && "full")} />`)}
        <span><b>${value}</b>/${max}</span>
      </span>`,
    )}
  </span>`;
}

/** @param {{name: string, left: number, size: number, unit: string}} props */
function Budget({ name, left, size, unit }) {
  const most = Math.max(left, size);
  const label = `${spoken(name)}: ${left} of ${most} ${unit}`.trim();
  const pips = () => Array.from({ length: most }, (_, n) => html`<i class=${classes("pip", n < left && "full")} />`);
  return html`<span class=${classes("budget", !left && "spent")} role="img" aria-label=${label} title=${label}>
    ${unit || most > MOST_PIPS ? html`<b>${left}${unit && ` ${unit}`}</b>` : pips()} ${spoken(name)}
  </span>`;
}

/** Resources of several levels are one entry: "slots: 4, 3, 2". @param {Of} props */
function Resources({ creature }) {
  /** @type {Map<string, [string, number][]>} */
  const kinds = new Map();
  for (const [name, n] of Object.entries(creature.resources ?? {})) {
    const stem = name.replace(/^(\D+)-\d$/, "$1");
    kinds.set(stem, [...(kinds.get(stem) ?? []), [name, n]]);
  }
  return [...kinds].map(([stem, own]) =>
    own[0][0] === stem
      ? html`<span class="budget">${spoken(stem)}: <b>${own[0][1]}</b></span>`
      : html`<span class="budget" role="img" aria-label=${own.map(([name, n]) => `${resource(name)}: ${n}`).join(", ")}>
          ${spoken(stem)}s ${own.toSorted().map(([name, n]) => html`<span class="rung" title=${capital(resource(name))}>L${name.at(-1)} <b>${n}</b></span>`)}
        </span>`,
  );
}

/** @param {Of} props */
export function Budgets({ creature }) {
  const { game, prompt, state } = useTable();
  if (!creature.budget || !creature.side) return null;
  const sizes = creature["budget-size"];
  return html`<div class="budgets">
    ${Object.entries(creature.budget)
      .filter(([name, left]) => state.round && prompt.kind !== "over" && isUp(creature) && (left || sizes[name]))
      .map(([name, left]) => html`<${Budget} name=${name} left=${left} size=${sizes[name]} unit=${game.rules.budgets[name] ?? ""} />`)}
    <${Resources} creature=${creature} />
  </div>`;
}

/** @param {Of} props */
export function Conditions({ creature }) {
  const { game, say } = useTable();
  /** @type {Effect[]} */
  const all = creature.effects ?? [...(creature.bloodied ? ["bloodied"] : []), ...creature.conditions].map((name) => ({ name }));
  const effects = [...new Map(all.map((effect) => [JSON.stringify(effect), effect])).values()];
  const notes = [
    ...Object.entries(creature.progress ?? {}).map(([name, n]) => `${titled(name)}: ${n} put in`),
    ...Object.entries(creature.lights ?? {}).map(([name, left]) => lightOf(name, left)),
    creature.height && heightOf(creature),
    creature["out-of-sight"] && "Out of sight",
    creature.hidden && "Hidden from players",
    creature.bot && "Bot",
  ].filter(Boolean);
  if (!effects.length && !notes.length) return null;
  return html`<span class="conditions">
    ${effects.map(
      ({ name, note, ends }) => html`<span class="condition" title=${game.rules.conditions[name]}>
        <b>${capital(say(name))}${creature.levels?.[name] ? ` ${creature.levels[name]}` : ""}</b>${note && ` (${say(note)})`}${ends && html`<small> ends ${ends}</small>`}
      </span>`,
    )}
    ${notes.map((note) => html`<span class="condition aside">${note}</span>`)}
  </span>`;
}
