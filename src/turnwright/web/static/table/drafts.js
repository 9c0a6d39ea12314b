// A draft is a command being put together from one of its action's forms, such as
// "TARGET [with WEAPON]". Whether the command is allowed is always for the server to say.
import { distinct, quoted } from "../shared/index.js";

/** @import { Action, Draft, Entry, Group, Spot } from "./types.js" */

export const TARGETS = ["TARGET", "TARGETS", "CREATURE", "READIED"];
export const THINGS = ["ITEM", "ITEMS", "WEAPON", "SPELL", "ABILITY", "ACTIVITY", "AREA"];
const SQUARES = ["SQUARE", "READIED"];

export const isSlot = (/** @type {string} */ part) => /^[A-Z]+$/.test(part);
export const slotsOf = (/** @type {Group[]} */ form) => form.flatMap((group) => group.parts.filter(isSlot));
export const isDeclared = (/** @type {Action} */ action) => action.lead === "declare ";
export const chosen = (/** @type {Draft} */ draft, /** @type {string} */ slot) => (draft.values[slot] ?? "").split(" ").filter(Boolean);
export const useOf = (/** @type {Draft} */ { action, values }) => action.uses?.find((use) => values[use.slot] === use.item);
const hasAny = (/** @type {Group[]} */ form, /** @type {string[]} */ slots) => slotsOf(form).some((slot) => slots.includes(slot));

/** @type {(usage: string) => Group[]} */
function parse(usage) {
  return (usage.match(/\[[^\]]*\]|[^\s[\]]+/g) ?? []).map((text) => {
    const parts = text.replace(/[[\]]/g, "").split(/\s+/);
    const optional = text.startsWith("[");
    return { parts, optional, flag: optional && !parts.some(isSlot) ? parts.join(" ") : "" };
  });
}

/** A usage starts with the action's name, and perhaps a word before that. */
export const formsOf = (/** @type {Action} */ { name, usage }) =>
  (usage.length ? usage : [name]).map(parse).map((form) => form.slice(form.findIndex(({ parts }) => parts[0] === name) + 1));

/** The values of a slot that the server listed as acceptable, with this item if one is given. */
export function offeredFor(/** @type {Action} */ action, /** @type {string} */ slot, item = "") {
  if (THINGS.includes(slot)) return distinct(action.options.map((option) => option.item));
  return TARGETS.includes(slot) ? distinct(action.options.map((option) => (!item || option.item === item) && option.target)) : [];
}

/** Of a spell's many forms, those that suit this one. */
function suited(/** @type {Group[][]} */ forms, /** @type {Entry} */ { action, use }) {
  if (!use) return forms;
  const leadsTo = (/** @type {Group[]} */ form) => form.some(({ parts }, n) => parts[0] === "to" && form[n + 1]?.parts[0] === "SQUARE");
  const goesTo = action.options.some(({ item, command }) => item === use.item && command.includes(`${item} to `));
  const fits = (/** @type {Group[]} */ form) => {
    if (!hasAny(form, [use.slot])) return false;
    if (hasAny(form, ["SQUARES"])) return use.area.endsWith("wall");
    if (!hasAny(form, ["SQUARE"])) return use.aim !== "square";
    return use.aim === "square" ? leadsTo(form) === goesTo : use.aim === "area" && !leadsTo(form);
  };
  return forms.some(fits) ? forms.filter(fits) : forms;
}

/** @type {(who: string, entry: Entry, hasMap: boolean) => Draft} */
export function newDraft(who, entry, hasMap) {
  const { action, use } = entry;
  const all = formsOf(action);
  const usable = all.filter((form) => hasMap || !hasAny(form, ["SQUARE"]));
  const forms = suited(usable.length ? usable : all, entry);
  /** @type {Draft["values"]} */
  const values = {};
  const isListed = (/** @type {Group[]} */ each) =>
    slotsOf(each).some((slot) => THINGS.includes(slot) && offeredFor(action, slot).length > 0);
  const form = (!use && forms.find(isListed)) || forms[0];
  for (const slot of form.filter((group) => !group.optional).flatMap((group) => group.parts)) {
    const offered = offeredFor(action, slot, use?.item);
    if (offered.length === 1) values[slot] = offered[0];
  }
  return { who, action, forms, form, values: use ? { ...values, [use.slot]: use.item } : values };
}

export const needsNothing = (/** @type {Draft} */ draft) => draft.forms.length === 1 && !draft.form.length;

/**
 * A choice and a level belong to their thing, so they go when the thing changes.
 * @type {(draft: Draft, slot: string, value: string) => Draft}
 */
export const withValue = (draft, slot, value) => ({
  ...draft,
  values: { ...draft.values, ...(THINGS.includes(slot) && { CHOICE: "", LEVEL: "" }), [slot]: value },
  suggested: draft.suggested && !TARGETS.includes(slot),
  eager: false,
  otherwise: [],
});

/** The draft with the value in the first of these slots that it has, in another form if need be. */
function filled(/** @type {Draft} */ draft, /** @type {string[]} */ slots, /** @type {string} */ value) {
  for (const form of [draft.form, ...draft.forms]) {
    const slot = slotsOf(form).find((each) => slots.includes(each));
    if (slot) return withValue({ ...draft, form }, slot, value);
  }
  return null;
}

/** How many targets it can have, at its level. */
export function mostOf(/** @type {Draft} */ draft) {
  const most = useOf(draft)?.most;
  return most ? (most[draft.values.LEVEL] ?? most[0]) : Number.POSITIVE_INFINITY;
}

const takesSeveral = (/** @type {Draft} */ draft, /** @type {string} */ slot) =>
  slot === "TARGETS" ? (!draft.suggested || draft.friendly) && mostOf(draft) > 1 : ["ITEMS", "SQUARES"].includes(slot);

/** @type {(draft: Draft, slot: string, value: string) => Draft} */
export function toggled(draft, slot, value) {
  const had = chosen(draft, slot);
  const rest = takesSeveral(draft, slot) ? had.filter((each) => each !== value) : [];
  const stays = !had.includes(value) || (TARGETS.includes(slot) && !rest.length && ["creature", "area"].includes(useOf(draft)?.aim ?? ""));
  const words = (stays ? [...rest, value] : rest).join(" ");
  return filled(draft, [slot], words) ?? draft;
}

/** A rectangle is picked by one corner and then the other. A third square starts again. */
function cornered(/** @type {Draft} */ draft, /** @type {string} */ square) {
  const { SQUARE, CORNER = square, ...rest } = draft.values;
  return { ...draft, values: SQUARE && CORNER === square ? { ...rest, SQUARE, CORNER } : { ...rest, SQUARE: square } };
}

/** @type {(draft: Draft, spot: Spot) => Draft | null} */
export function aimedAt(draft, { id, square, site, via }) {
  const place = site ?? square?.join(",");
  if (draft.inner) {
    const inner = aimedAt(draft.inner, { id, square, site });
    return inner && { ...draft, inner };
  }
  if ((via || draft.waypoint) && place) {
    return filled({ ...draft, waypoint: false }, ["SQUARES"], [...chosen(draft, "SQUARES"), place].join(" "));
  }
  if (place && hasAny(draft.form, ["CORNER"])) return cornered(draft, place);
  if (id && hasAny(draft.form, ["TARGETS"]) && takesSeveral(draft, "TARGETS") && !chosen(draft, "TARGETS").includes(id)) {
    return toggled(draft, "TARGETS", id);
  }
  if (id && hasAny(draft.form, ["TARGETS"]) && chosen(draft, "TARGETS").includes(id)) return { ...draft, suggested: false };
  return (id && filled(draft, TARGETS, id)) || (place ? filled(draft, SQUARES, place) : null);
}

/** @type {(draft: Draft) => string[]} */
export const aimsOf = (draft) =>
  draft.inner
    ? aimsOf(draft.inner)
    : slotsOf(draft.form)
        .filter((slot) => [...TARGETS, ...SQUARES, "CORNER"].includes(slot))
        .flatMap((slot) => chosen(draft, slot));

/**
 * The action and its arguments, or null while something is missing. A readied action can stop short.
 * @type {(draft: Draft, cues: string[], partial?: boolean) => string | null}
 */
export function wording(draft, cues, partial = false) {
  const words = [draft.action.name];
  let keywords = 0;
  for (const { parts, optional, flag } of draft.form) {
    const said = parts.map((part) => {
      if (!isSlot(part)) return part;
      if (part === "ACTION") return draft.inner && wording(draft.inner, cues, true);
      const value = (draft.values[part] ?? "").trim();
      const isText = part === "TEXT" || (part === "TRIGGER" && !cues.includes(value));
      return value && isText ? quoted(value) : value;
    });
    if (flag ? draft.values[flag] : said.every(Boolean)) words.push(...said.map(String));
    else if (!optional) return partial ? words.slice(0, words.length - keywords).join(" ") : null;
    keywords = optional || parts.some(isSlot) ? 0 : keywords + 1;
  }
  const use = useOf(draft);
  const isAimless = use && ["creature", "area"].includes(use.aim) && !aimsOf(draft).length;
  return isAimless && !partial ? null : words.join(" ");
}
