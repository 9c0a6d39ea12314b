// A draft is a command being put together from one of its action's forms, such as
// "TARGET [with WEAPON]". Whether the command is allowed is always for the server to say.
import { distinct, quoted } from "./ui.js";

export const TARGETS = ["TARGET", "TARGETS", "CREATURE", "READIED"];
export const THINGS = ["ITEM", "ITEMS", "WEAPON", "SPELL", "ABILITY", "ACTIVITY", "AREA"];
const SQUARES = ["SQUARE", "READIED"];
const PLURAL = ["TARGETS", "ITEMS", "SQUARES"];

export const isSlot = (part) => /^[A-Z]+$/.test(part);
const slotsOf = (form) => form.flatMap((group) => group.parts.filter(isSlot));

/** A form is a row of groups. An optional group of bare keywords is a flag, named by them. */
function parse(usage) {
  return (usage.match(/\[[^\]]*\]|[^\s[\]]+/g) ?? []).map((text) => {
    const parts = text.replace(/[[\]]/g, "").split(/\s+/);
    const optional = text.startsWith("[");
    return { parts, optional, flag: optional && !parts.some(isSlot) && parts.join(" ") };
  });
}

/** A usage starts with the action's name, and perhaps a word before that. */
export const formsOf = ({ name, usage }) =>
  (usage.length ? usage : [name]).map(parse).map((form) => form.slice(form.findIndex(({ parts }) => parts[0] === name) + 1));

export function newDraft(who, action, hasMap) {
  const all = formsOf(action);
  const usable = all.filter((form) => hasMap || !slotsOf(form).includes("SQUARE"));
  const forms = usable.length ? usable : all;
  const values = {};
  for (const slot of forms[0].filter((group) => !group.optional).flatMap((group) => group.parts)) {
    const offered = offeredFor(action, slot);
    if (offered.length === 1) values[slot] = offered[0];
  }
  return { who, action, forms, form: forms[0], values };
}

export function offeredFor(action, slot) {
  const key = TARGETS.includes(slot) ? "target" : THINGS.includes(slot) ? "item" : null;
  return key ? distinct(action.options.map((option) => option[key])) : [];
}

export const needsNothing = (draft) => draft.forms.length === 1 && !draft.form.length;
/** A choice and a level belong to their thing, so they go when the thing changes. */
export const withValue = (draft, slot, value) => ({
  ...draft,
  values: { ...draft.values, ...(THINGS.includes(slot) && { CHOICE: "", LEVEL: "" }), [slot]: value },
});
export const chosen = (draft, slot) => (draft.values[slot] ?? "").split(" ").filter(Boolean);

export function toggled(draft, slot, value) {
  const had = chosen(draft, slot);
  const rest = PLURAL.includes(slot) ? had.filter((each) => each !== value) : [];
  return withValue(draft, slot, (had.includes(value) ? rest : [...rest, value]).join(" "));
}

/** The draft with the value in the first of these slots that it has, in another form if need be. */
function filled(draft, slots, value) {
  for (const form of [draft.form, ...draft.forms]) {
    const slot = slotsOf(form).find((each) => slots.includes(each));
    if (slot) return withValue({ ...draft, form }, slot, value);
  }
  return null;
}

/** A rectangle is picked by one corner and then the other. A third square starts again. */
function cornered(draft, square) {
  const { SQUARE, CORNER = square } = draft.values;
  return { ...draft, values: SQUARE && CORNER === square ? { SQUARE, CORNER } : { SQUARE: square } };
}

export function aimedAt(draft, { id, square, via }) {
  if (via) return filled(draft, ["SQUARES"], [...chosen(draft, "SQUARES"), square].join(" "));
  if (square && slotsOf(draft.form).includes("CORNER")) return cornered(draft, square.join(","));
  return (id && filled(draft, TARGETS, id)) || (square && filled(draft, SQUARES, square.join(",")));
}

export const aimsOf = (draft) =>
  slotsOf(draft.form).filter((slot) => [...TARGETS, ...SQUARES, "CORNER"].includes(slot)).flatMap((slot) => chosen(draft, slot));

/** The action and its arguments in words, or null while something is missing. */
export function wording(draft, cues) {
  const words = [draft.action.name];
  for (const { parts, optional, flag } of draft.form) {
    const said = parts.map((part) => {
      if (!isSlot(part)) return part;
      const value = (draft.values[part] ?? "").trim();
      const isText = part === "TEXT" || (part === "TRIGGER" && !cues.includes(value));
      return value && isText ? quoted(value) : value;
    });
    if (flag ? draft.values[flag] : said.every(Boolean)) words.push(...said);
    else if (!optional) return null;
  }
  return words.join(" ");
}
