// The pickers for a draft's arguments.
import { Button, Check, classes, distinct, Field, html, Select, spoken, titled, useState } from "../shared/index.js";
import { useTable } from "./context.js";
import { chosen, isSlot, mostOf, newDraft, offeredFor, slotsOf, TARGETS, THINGS, toggled, useOf, withValue } from "./drafts.js";
import { entriesOf, keyOf, refusalOf, titleOf } from "./entries.js";
import { capital, isUp, resource } from "./words.js";

/** @import { Changed, Draft, Entry, Group } from "./types.js" */
/** @typedef {{draft: Draft, onChange: (draft: Draft) => void}} Editing */
/** @typedef {Editing & {slot: string, label: string}} SlotProps */

const MOST_CHIPS = 16;
const BELONGINGS = new Map(Object.entries({ WEAPON: "attacks", SPELL: "spells", ABILITY: "abilities", ITEM: "items", ITEMS: "items" }));
const UNITS = new Map(Object.entries({ TIME: ["min", "rounds", "h", "days"], DISTANCE: ["ft", "miles"] }));
const UNIT_NAMES = new Map(Object.entries({ min: "Minutes", h: "Hours", ft: "Feet" }));
const LABELS = new Map(
  Object.entries({ TEXT: "words", READIED: "target", TARGETS: "target", SQUARES: "waypoints", TRIGGER: "when", CORNER: "other corner" }),
);
const SELDOM = ["HEIGHT", "SQUARES", "DISTANCE"];

export const inWords = (/** @type {string[]} */ parts) =>
  distinct(parts.map((part) => LABELS.get(part) ?? spoken(part.toLowerCase()))).join(" ");

/** @param {{label: string, children: unknown}} props */
const Chips = ({ label, children }) => html`<div class="chips" role="group" aria-label=${label}><span>${label}</span>${children}</div>`;

/** @param {SlotProps} props */
function Targets({ draft, onChange, slot, label }) {
  const { everyone, nameOf: own } = useTable();
  const use = useOf(draft);
  const [likely, picked] = [offeredFor(draft.action, slot, use?.item), chosen(draft, slot)];
  const standing = Object.keys(everyone).filter((id) => isUp(everyone[id]));
  // The narrator can call on a whole side at once.
  const sides =
    draft.who === "gm" && !draft.action.title ? distinct(standing.map((id) => everyone[id].side)).filter((side) => !everyone[side]) : [];
  const nameOf = (/** @type {string} */ id) => (sides.includes(id) ? `All the ${spoken(id)}` : own(id));
  const all = distinct([...sides, ...likely, ...standing, ...Object.keys(everyone)]);
  const chip = (/** @type {string} */ id) =>
    html`<${Button} key=${id} class=${classes("chip", draft.who !== "gm" && likely.length && !likely.includes(id) && "refused")}
      aria-pressed=${picked.includes(id)} onClick=${() => onChange(toggled(draft, slot, id))}>${nameOf(id)}<//>`;
  const more = (/** @type {Changed} */ { target }) => target.value && onChange(toggled(draft, slot, target.value));
  const others = all.slice(MOST_CHIPS).filter((id) => !picked.includes(id));
  return html`<${Chips} label=${use && mostOf(draft) > 1 ? `Up to ${Math.min(mostOf(draft), all.length)} targets` : label}>
    ${distinct([...all.slice(0, MOST_CHIPS), ...picked]).map(chip)}
    ${others.length > 0 && html`<${Select} label="Another" value="" choices=${[["", "…"], ...others.map((id) => [id, nameOf(id)])]} onChange=${more} />`}
  <//>`;
}

/** Each level with what is left to pay for it. The one that will be spent is pressed. @param {SlotProps} props */
function Levels({ draft, onChange, slot }) {
  const { everyone } = useTable();
  const [use, had] = [useOf(draft), everyone[draft.who]?.resources ?? {}];
  const thing = THINGS.map((each) => draft.values[each]).find(Boolean);
  const listed = draft.action.options.filter(({ item }) => !thing || item === thing).flatMap(({ levels = [] }) => levels.map(String));
  const costs = Object.entries(use?.levels ?? {}).map(([level, spends]) => ({ level, name: Object.keys(spends)[0] ?? "" }));
  const levels = use ? costs.filter(({ name }) => Object.hasOwn(had, name)) : distinct(listed).map((level) => ({ level, name: "" }));
  if (!levels.length) return null;
  const picked = draft.values[slot] || (levels.find(({ name }) => !name || had[name] > 0) ?? levels[0]).level;
  return html`<${Chips} label="Level">
    ${levels.map(
      ({
        level,
        name,
      }) => html`<${Button} key=${level} class=${classes("chip", name && !had[name] && "refused")} aria-label="Level ${level}"
        title=${name && capital(resource(name))} aria-pressed=${level === picked} onClick=${() => onChange(withValue(draft, slot, level))}>
        ${level} ${name && html`<small>(${had[name]} left)</small>`}
      <//>`,
    )}
  <//>`;
}

/** @param {SlotProps} props */
function Squares({ draft, onChange, slot, label }) {
  const picked = chosen(draft, slot);
  if (slot !== "SQUARES") return html`<${Chips} label=${label}><b>${picked.length ? spoken(picked[0]) : "Pick it on the map"}</b><//>`;
  return html`<${Chips} label=${label}>
    ${picked.map(
      (square) =>
        html`<${Button} key=${square} class="chip" aria-label="Take out ${square}" onClick=${() => onChange(toggled(draft, slot, square))}>${square} ×<//>`,
    )}
    <${Button} class="chip" aria-pressed=${Boolean(draft.waypoint)} onClick=${() => onChange({ ...draft, waypoint: !draft.waypoint })}>
      ${draft.waypoint ? "Pick it on the map" : "Add one"}
    <//>
  <//>`;
}

/** A number and its unit. @param {{label: string, kind: string, value: string, onChange: (value: string) => void}} props */
export function Measure({ label, kind, value, onChange }) {
  const units = UNITS.get(kind) ?? [];
  const [unit, setUnit] = useState(units[0]);
  const [amount] = value.split(" ");
  const changeUnit = (/** @type {Changed} */ { target }) => {
    setUnit(target.value);
    onChange(amount && `${amount} ${target.value}`);
  };
  return html`<div class="row">
    <${Field} label=${label} type="number" min="0" value=${amount}
      onInput=${(/** @type {Changed} */ { target }) => onChange(target.value && `${target.value} ${unit}`)} />
    <${Select} label="In" value=${unit} choices=${units.map((each) => [each, UNIT_NAMES.get(each) ?? titled(each)])} onChange=${changeUnit} />
  </div>`;
}

/** The action to ready, and as much of it as is known now. @param {SlotProps} props */
function Readied({ draft, onChange, label }) {
  const { acting, game, say } = useTable();
  const actions = acting.offer.actions.filter((action) => action.readiable && action.name !== draft.action.name);
  const { things } = entriesOf(actions);
  const [usual] = Object.keys(game.rules.budgets);
  // A weapon is named after its target, so it is left to the action's own pickers.
  const named = things.filter(({ use }) => use?.slot !== "WEAPON" && use?.cost.includes(usual));
  const plain = actions.filter((action) => !things.some((entry) => entry.action === action && entry.use?.slot !== "WEAPON"));
  const isOpen = (/** @type {Entry} */ entry) => [undefined, "out-of-range"].includes(refusalOf(entry)?.code);
  const worthIt = plain.filter((action) => action.routed || action.cost.startsWith(usual));
  const [armed, rest] = [true, false].map((wanted) =>
    worthIt.filter(({ uses }) => Boolean(uses?.length) === wanted).map((action) => ({ action })),
  );
  const entries = [...armed, ...named, ...rest].filter(isOpen);
  const { inner } = draft;
  const isPicked = (/** @type {Entry} */ { action, use }) =>
    inner?.action.name === action.name && (!use || inner.values[use.slot] === use.item);
  const pick = (/** @type {Entry} */ entry) => {
    const fresh = newDraft(draft.who, entry, Boolean(game.map));
    onChange({
      ...draft,
      inner: isPicked(entry) ? undefined : { ...fresh, values: entry.use ? { [entry.use.slot]: entry.use.item } : {} },
    });
  };
  return html`<${Chips} label=${label}>
      ${entries
        .filter((entry) => !inner || isPicked(entry))
        .map(
          (entry) =>
            html`<${Button} key=${keyOf(entry)} class="chip" aria-pressed=${isPicked(entry)} onClick=${() => pick(entry)}>${titleOf(entry, say)}<//>`,
        )}
    <//>
    ${inner && html`<${Arguments} draft=${inner} readied onChange=${(/** @type {Draft} */ next) => onChange({ ...draft, inner: next })} />`}`;
}

/** The words that a slot could hold. */
function useCandidates(/** @type {Draft} */ { action, who, values }, /** @type {string} */ slot) {
  const { everyone, game, state } = useTable();
  const creature = everyone[who];
  const thing = THINGS.map((each) => values[each]).find(Boolean) ?? "";
  /** @type {Record<string, string[]>} */
  const known = {
    STAT: game.rules.rolled,
    SKILL: [...(creature?.skills ?? []), ...game.rules.skills],
    TYPE: game.rules.types,
    TRIGGER: game.rules.cues,
    CHOICE: [...(creature?.choices?.[thing] ?? []), ...(action.creatures?.[thing] ?? [])],
    ITEM: [...(creature?.items ?? []), ...state.ground.map(({ item }) => item)],
  };
  return distinct([...offeredFor(action, slot), ...(known[slot] ?? creature?.[BELONGINGS.get(slot) ?? ""] ?? [])]);
}

/** @param {SlotProps} props */
function Words({ draft, onChange, slot, label }) {
  const { say } = useTable();
  const [all, likely] = [useCandidates(draft, slot), offeredFor(draft.action, slot)];
  const value = draft.values[slot] ?? "";
  const type = (/** @type {Changed} */ { target }) => onChange(withValue(draft, slot, target.value));
  if (slot === "CHOICE" && !all.length) return null;
  if (!all.length) {
    const isNumber = ["NUMBER", "MARK", "HEIGHT"].includes(slot);
    return html`<${Field} label=${slot === "HEIGHT" ? "Height, in feet" : label} wide=${!isNumber} type=${isNumber ? "number" : "text"}
      step=${slot === "HEIGHT" ? 5 : null} value=${value} onInput=${type} />`;
  }
  if (slot !== "ITEMS" && all.length > (["SKILL", "TYPE"].includes(slot) ? 0 : MOST_CHIPS)) {
    return html`<${Select} label=${label} value=${value} choices=${[["", "—"], ...all.map((id) => [id, capital(say(id))])]} onChange=${type} />`;
  }
  const isUnlikely = (/** @type {string} */ id) => THINGS.includes(slot) && draft.who !== "gm" && likely.length && !likely.includes(id);
  const isOwn = !all.includes(value);
  return html`<${Chips} label=${label}>
      ${all.map(
        (
          id,
        ) => html`<${Button} key=${id} class=${classes("chip", isUnlikely(id) && "refused")} aria-pressed=${chosen(draft, slot).includes(id)}
          onClick=${() => onChange(toggled(draft, slot, id))}>${capital(say(id))}<//>`,
      )}
    <//>
    ${["AREA", "ACTIVITY", "TRIGGER"].includes(slot) && html`<${Field} label="Or in your own words" wide value=${isOwn ? value : ""} onInput=${type} />`}`;
}

/** @param {SlotProps} props */
function Slot(props) {
  const { draft, onChange, slot, label } = props;
  if (UNITS.has(slot)) {
    const measure = (/** @type {string} */ value) => onChange(withValue(draft, slot, value));
    return html`<${Measure} label=${label} kind=${slot} value=${draft.values[slot] ?? ""} onChange=${measure} />`;
  }
  const isSquare = ["SQUARE", "SQUARES", "CORNER"].includes(slot);
  const own = slot === "ACTION" ? Readied : slot === "LEVEL" ? Levels : Words;
  return html`<${TARGETS.includes(slot) ? Targets : isSquare ? Squares : own} ...${props} />`;
}

/** @param {Editing & {readied?: boolean}} props A readied action's target can wait until its time comes. */
export function Arguments({ draft, onChange, readied }) {
  const use = useOf(draft);
  const isAimed = TARGETS.some((slot) => draft.values[slot]);
  const isSettled = (/** @type {string} */ slot) =>
    (slot === use?.slot && !draft.guessed && !(readied && slot === "WEAPON")) ||
    (use?.aim === "nothing" && TARGETS.includes(slot)) ||
    (readied && (SELDOM.includes(slot) || (slot === "WEAPON" && !isAimed)));
  const isSeldom = (/** @type {Group} */ { parts, optional }) =>
    optional && parts.some((part) => SELDOM.includes(part) && (part !== "DISTANCE" || draft.action.routed));
  function pickers(/** @type {Group} */ { parts, optional, flag }) {
    if (flag) {
      const toggle = (/** @type {boolean} */ on) => onChange(withValue(draft, flag, on ? "yes" : ""));
      return html`<${Check} key=${flag} label=${titled(flag)} checked=${Boolean(draft.values[flag])} onToggle=${toggle} />`;
    }
    return parts
      .filter((part) => isSlot(part) && !isSettled(part))
      .map((slot) => {
        const canWait = readied && [...TARGETS, "SQUARE"].includes(slot);
        const note = canWait ? ", if known" : optional && !use && !SELDOM.includes(slot) ? ", if any" : "";
        const label = capital(inWords(slot === "DISTANCE" && optional && parts.length > 1 ? parts.slice(0, 1) : [slot])) + note;
        return html`<${Slot} key=${slot} draft=${draft} onChange=${onChange} slot=${slot} label=${label} />`;
      });
  }
  // An area can be laid on a creature as well as on a square.
  const aimsAtEither = use?.aim === "area" && !slotsOf(draft.form).some((slot) => TARGETS.includes(slot));
  const seldom = readied ? [] : draft.form.filter(isSeldom);
  return html`${draft.form.filter((group) => !isSeldom(group)).map(pickers)}
    ${aimsAtEither && html`<${Targets} draft=${{ ...draft, values: { ...draft.values, TARGETS: "" } }} onChange=${onChange} slot="TARGETS" label="Or at" />`}
    ${
      seldom.length > 0 &&
      html`<details class="seldom">
        <summary>${capital(seldom.map(({ parts }) => inWords(parts.filter(isSlot))).join(", "))}</summary>
        ${seldom.map(pickers)}
      </details>`
    }`;
}
