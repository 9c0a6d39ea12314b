// A preview in words: what a command would cost, whom it would catch or provoke, and its odds.
import { classes, distinct, html, spoken } from "../shared/index.js";
import { useTable } from "./context.js";
import { useOf } from "./drafts.js";
import { titleOf } from "./entries.js";
import { capital, resource, spending } from "./words.js";

/** @import { Draft, Preview, Seat } from "./types.js" */
/** @typedef {{lead: string, rest: string, warns?: boolean}} Line */
/** @typedef {{value: number}} Chance */

function percent(/** @type {Chance} */ { value }) {
  const whole = Math.round(value * 100);
  return value > 0 && whole === 0 ? "<1%" : value < 1 && whole === 100 ? ">99%" : `${whole}%`;
}

/** "Ana attacks Orc with sword" is a chance to hit Orc. */
const succeeding = (/** @type {string} */ title) =>
  title.replace(/^.+? attacks (.+?)(?: with .+)?$|^.*$/, (whole, target) => (target ? `to hit ${target}` : `success: ${whole}`));

/** @type {(odds: Record<string, any>, seat: Seat) => Line[]} */
function chances(odds, { nameOf, say }) {
  const rolls = Object.entries(odds.rolls).flatMap(([title, { success, outcomes }]) => {
    const named = Object.entries(outcomes ?? {}).map(([name, chance]) => ({
      lead: percent(chance),
      rest: Object.keys(odds.rolls).length > 1 ? `${spoken(name)}: ${say(title)}` : spoken(name),
    }));
    return success && named.length <= 3 ? [{ lead: percent(success), rest: succeeding(say(title)) }] : named;
  });
  const fates = Object.entries(odds.creatures).flatMap(([id, { mean_damage: mean = { value: 0 }, tracks = {}, changes }]) => {
    const marks = Object.entries(tracks).map(([name, { mean_damage: boxes }]) => ({
      lead: `${boxes.value.toFixed(1)} ${spoken(name)}`,
      rest: `for ${nameOf(id)}, on average`,
    }));
    const harm = {
      lead: `${Math.abs(mean.value).toFixed(1)} hp`,
      rest: `${mean.value > 0 ? "lost" : "regained"} by ${nameOf(id)}, on average`,
    };
    const states = Object.entries(changes).filter(([what]) => !what.startsWith("at "));
    return [
      ...(mean.value ? [harm] : []),
      ...marks,
      ...states.map(([what, chance]) => ({
        lead: percent(chance),
        rest: `${nameOf(id)}${/ [-+]\d+$/.test(what) ? ":" : " is"} ${say(what)}`,
      })),
    ];
  });
  return [...(odds.exact ? [] : [{ lead: "Roughly", rest: "as estimated from many tries" }]), ...rolls, ...fates];
}

/** A distance is said of the budget that is measured in it, and of no other. */
function costOf(
  /** @type {Draft | undefined} */ draft,
  /** @type {Preview} */ { cost = [], feet, distance, first },
  /** @type {Seat} */ { game },
) {
  const use = draft && useOf(draft.inner ?? draft);
  const paced = cost.find((name) => game.rules.budgets[name]);
  const others = cost.filter((name) => name !== paced || !feet).map((name) => name.split(" ").map(resource).join(" "));
  const far = feet && !first && paced && `${distance} of ${spoken(paced)}`;
  const spent = draft && use ? spending(use.levels[(draft.inner ?? draft).values.LEVEL] ?? use.spends) : [];
  return distinct([far || null, ...others, ...spent, use && use.left !== null && `1 of ${use.left} ${use.left === 1 ? "use" : "uses"}`]);
}

/** @type {(draft: Draft | undefined, preview: Preview, seat: Seat) => Line[]} */
function lines(draft, preview, seat) {
  const { provokes = [], targets = [], area = [], crosses = [], edges = [], odds, first, distance } = preview;
  const { nameOf, say, everyone } = seat;
  const side = everyone[draft?.who ?? ""]?.side;
  const friends = area.length ? targets.filter((id) => everyone[id]?.side === side) : [];
  const hasCrowd = targets.length > 1 || area.length > 0;
  const told = [
    { lead: "First", rest: first ? `moves ${distance}` : "" },
    { lead: "Goes", rest: !first && preview.feet && !preview.cost?.some((name) => seat.game.rules.budgets[name]) ? `${distance}` : "" },
    { lead: "Costs", rest: costOf(draft, preview, seat).join(" and ") },
    {
      lead: "Provokes",
      rest: distinct(provokes.flatMap(({ who }) => who))
        .map(nameOf)
        .join(", "),
      warns: true,
    },
    { lead: "Goes through", rest: crosses.map(say).join(", "), warns: true },
    { lead: "Affects", rest: hasCrowd ? targets.map(nameOf).join(", ") || "nobody in sight" : "" },
    { lead: "Own side", rest: friends.map(nameOf).join(", "), warns: true },
    ...edges.map((edge) => ({ lead: capital(edge.split(": ")[0]), rest: say(edge.split(": ").slice(1).join(": ")) })),
    ...(odds ? chances(odds, seat) : []),
  ];
  return told.filter(({ rest }) => rest);
}

/** One line, for under the map. @type {(seen: {draft?: Draft, preview: Preview}, seat: Seat) => string} */
export function summary({ draft, preview }, seat) {
  const title = draft ? `${titleOf({ action: draft.action, use: useOf(draft) }, seat.say)}: ` : "";
  const told = lines(draft, preview, seat).map(({ lead, rest }) => `${lead} ${rest}`);
  return `${title}${preview.refusal ? (preview.refusal.plain ?? preview.refusal.message) : told.join(" · ")}`;
}

/** @param {{draft: Draft, preview: Preview}} props */
export function Outlook({ draft, preview }) {
  const told = lines(draft, preview, useTable());
  return html`<dl class="outlook">${told.map(({ lead, rest, warns }) => html`<dt class=${classes(warns && "warns")}>${lead}</dt> <dd>${rest}</dd> `)}</dl>`;
}
