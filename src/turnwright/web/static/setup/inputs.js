// The controls for one value: a text, a switch, a choice, a square or some words.
import { Button, classes, html, newKey, useId, useRef, useState } from "../shared/index.js";
import { idOf, isGiven, itemsOf, unhyphened, worded, wordsOf } from "./data.js";
import { labelIn, Mistakes, useEditor, useFaulty } from "./editing.js";
import { Picker } from "./picker.js";
import { READINGS, scalar } from "./readings.js";

/** @import { Children } from "../shared/preact.js" */
/** @import { Data, Path } from "./data.js" */
/** @import { Entry, Option } from "./editing.js" */
/**
 * @typedef {object} Props
 * @property {Entry} entry
 * @property {Path} path
 * @property {any} value
 * @property {any} [usual] What it is when no value is given.
 * @property {(value: any, stroke?: string, others?: Data) => unknown} onChange Null gives no value.
 * @property {Data} [beside] The keys beside it, by those that there can be.
 * @property {boolean} [merges] A table is laid over the usual one, and does not replace it.
 */

const FEW = 80;
const OTHER = "\u0000";
const PROSE = ["text", "ruling", "reminder", "note"];
/** @type {Record<string, string>} */
const SAMPLES = { damage: "1d8+3 fire", area: "20 ft sphere", dice: "2d4+2", time: "1 min" };

/** @param {{entry: Entry, path: Path, id: string, kind?: string, children: Children}} props */
function Labelled({ entry, path, id, kind, children }) {
  return html`<div class=${classes("field", kind, useFaulty(path) && "faulty")} title=${entry.text || undefined}>
    <label for=${id}>${entry.label}</label>
    ${children}
  </div>
  <${Mistakes} path=${path} id="${id}-mistake" />`;
}

/** It keeps what is being typed, such as "+" or "10 ", while the value holds what that means. @param {Props & {read?: (text: string) => unknown}} props */
export function Text({ entry, path, value, usual, onChange, beside = {}, read }) {
  const [editor, id, faulty] = [useEditor(), useId(), useFaulty(path)];
  const [typing, setTyping] = useState(/** @type {string | null} */ (null));
  const stroke = useRef({ key: newKey(), before: /** @type {Data} */ ({}) });
  const isProse = PROSE.includes(entry.key) || entry.kind === "notes" || entry.kind === "template";
  const isName = ["name", "title"].includes(entry.key);

  function type(/** @type {{target: HTMLInputElement}} */ { target }) {
    setTyping(target.value);
    const { key, before } = stroke.current;
    const reading = READINGS[entry.key]?.(target.value, editor);
    const fits = reading && Object.keys(reading).every((each) => each in beside);
    const plain = read ? read(target.value) : isProse || isName ? target.value.trim() || null : scalar(target.value);
    const { [entry.key]: own, ...others } = fits ? reading : { [entry.key]: plain };
    // What a half-typed text did to other keys is taken back when it no longer says so.
    for (const other of Object.keys(others)) if (!(other in before)) before[other] = beside[other] ?? null;
    onChange(own, key, { ...before, ...others });
  }

  function leave() {
    setTyping(null);
    stroke.current = { key: newKey(), before: {} };
  }

  const written = (/** @type {unknown} */ given) => itemsOf(given).join(", ");
  const sample = SAMPLES[entry.key] ?? SAMPLES[entry.kind];
  const hint = isGiven(usual)
    ? isProse || isName
      ? written(usual).replaceAll("`", "")
      : unhyphened(written(usual))
    : sample && `e.g. ${sample}`;
  const short = ["number", "distance", "square", "numbers"].includes(entry.kind) || ["hp", "max-hp", "cr"].includes(entry.key);
  const length = String(value ?? hint ?? "").length;
  const width = isProse || (length > 20 && !isName) ? "whole" : isName ? "wide" : short && length < 8 ? "short" : "long";
  return html`<${Labelled} entry=${entry} path=${path} id=${id} kind=${width}>
    <${isProse ? "textarea" : "input"} id=${id} value=${typing ?? written(value)} placeholder=${hint} rows=${isProse && 2}
      class=${isGiven(usual) ? "usual" : undefined} autocomplete="off" autocapitalize=${isName ? "words" : isProse ? "sentences" : "none"}
      spellcheck=${isProse} aria-invalid=${faulty} aria-describedby=${faulty && `${id}-mistake`} onInput=${type} onBlur=${leave} />
  <//>`;
}

/** A square is "4, 2", and on a map of zones a name. @param {Props} props */
export function Square(props) {
  const { zones = [] } = useEditor().lists;
  if (zones.length && props.entry.key === "at") {
    return html`<${Choice} ...${props} entry=${{ ...props.entry, label: "Zone" }} options=${zones} />`;
  }
  const read = (/** @type {string} */ text) => (/^[\d\s,]*\d[\s,]*$/.test(text) ? text.match(/\d+/g)?.map(Number) : scalar(text));
  return html`<${Text} ...${props} read=${read} />`;
}

export const isOn = (/** @type {unknown} */ value) => [true, 1, "yes", "on", "true"].includes(/** @type {any} */ (value));

/** @param {Props} props */
export function Flag({ entry, path, value, usual, onChange }) {
  // Some flags are on unless they are given as off, so one with no known usual value is always given.
  const toggle = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    onChange(isGiven(usual) && target.checked === isOn(usual) ? null : target.checked);
  return html`<div class=${classes("switch", useFaulty(path) && "faulty")}>
    <label class="check" title=${entry.text || undefined}><input type="checkbox" checked=${isOn(value ?? usual)} onChange=${toggle} /> ${entry.label}</label>
    <${Mistakes} path=${path} />
  </div>`;
}

/** With `open`, something else can be typed. @param {Props & {options: Option[], open?: boolean}} props */
export function Choice(props) {
  const { entry, path, value, usual, onChange, options, open } = props;
  const id = useId();
  const [typing, setTyping] = useState(false);
  if (typing) return html`<${Text} ...${props} />`;
  const known = options.find((each) => idOf(each.id) === idOf(value ?? ""));
  const chosen = known?.id ?? (isGiven(value) ? String(value) : "");
  if (options.length > FEW) {
    return html`<${Words} ...${props} value=${itemsOf(value)} usual=${undefined} onChange=${(/** @type {string[] | null} */ words) => onChange(words?.at(-1) ?? null)} />`;
  }
  const pick = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    target.value === OTHER ? setTyping(true) : onChange(target.value || null);
  const rest = options.filter((each) => each.id !== usual || each.id === chosen);
  return html`<${Labelled} entry=${entry} path=${path} id=${id}>
    <select id=${id} value=${chosen} onChange=${pick}>
      <option value="">${isGiven(usual) && usual !== chosen ? labelIn(options, usual) : "—"}</option>
      ${chosen && !known && html`<option value=${chosen}>${worded(chosen)}</option>`}
      ${rest.map((each) => html`<option value=${each.id}>${each.label}</option>`)}
      ${open && html`<option value=${OTHER}>Other…</option>`}
    </select>
  <//>`;
}

/** @param {{label: string, hint?: string, onRemove: () => unknown, children?: Children}} props */
export const Chip = ({ label, hint, onRemove, children }) =>
  html`<span class="word" title=${hint || undefined}>${label} ${children}<${Button} aria-label="Remove ${label}" onClick=${onRemove}>×<//></span>`;

/** @param {{entry: Entry, path: Path, only?: boolean, children: Children}} props */
export const Group = ({ entry, path, only, children }) =>
  html`<div class=${classes("field whole", useFaulty(path) && "faulty")} role="group" aria-label=${entry.label}>
    <span title=${entry.text || undefined}>${entry.label}</span>
    ${children}
    <${Mistakes} path=${path} only=${only} />
  </div>`;

/** @param {Props & {options: Option[]}} props */
export function Words({ entry, path, value, usual, onChange, options }) {
  const words = wordsOf(value ?? usual);
  const change = (/** @type {unknown[]} */ next) => onChange(next.length || wordsOf(usual).length ? next : null);
  const offers = entry.key === "sequence" ? options : options.filter((each) => !words.includes(each.id));
  return html`<${Group} entry=${entry} path=${path}>
    <div class="row">
      ${words.map(
        (word, n) => html`<${Chip} label=${labelIn(options, word)} hint=${options.find((each) => each.id === word)?.hint}
          onRemove=${() => change(words.toSpliced(n, 1))} />`,
      )}
      <${Picker} small terse label="Add to ${entry.label.toLowerCase()}" offers=${offers} onPick=${(/** @type {Option} */ { id }) => change([...words, id])}
        onNew=${(/** @type {string} */ text) => change([...words, ...wordsOf(text)])} />
    </div>
  <//>`;
}

/** Damage types, each perhaps with the kinds of weapon that get past it. @param {Props & {options: Option[]}} props */
export function Defences({ entry, path, value, usual, onChange, options }) {
  const [editor, id] = [useEditor(), useId()];
  const [typing, setTyping] = useState(/** @type {{place: number, text: string} | null} */ (null));
  const rows = wordsOf(value ?? usual).map((word) => String(word).split(/\s+unless\s+/i));
  const change = (/** @type {string[][]} */ next, stroke = "") =>
    onChange(next.length || wordsOf(usual).length ? next.map((row) => row.filter(Boolean).join(" unless ")) : null, stroke);
  const except = (/** @type {number} */ place, /** @type {string} */ text) => {
    setTyping({ place, text });
    const tags = text.split(/,|\bor\b/i).map((tag) => tag.trim());
    change(rows.with(place, [rows[place][0], tags.filter(Boolean).join(" or ")]), `${id}-${place}`);
  };
  const add = (/** @type {string} */ type) => change([...rows, [type]]);
  const suggestions = new Set([...rows.map((row) => row[1]), ...editor.lists.tags.map((tag) => tag.label.toLowerCase())]);
  return html`<${Group} entry=${entry} path=${path}>
    <div class="row">
      ${rows.map(
        ([type, unless = ""], place) => html`<${Chip} label=${worded(type)} onRemove=${() => change(rows.toSpliced(place, 1))}>
          ${unless && html`<small>unless</small>`}
          <input aria-label="${worded(type)}, unless the attack is" placeholder="unless…" list=${id} size=${Math.max(6, unless.length + 2)}
            autocapitalize="none" value=${typing?.place === place ? typing.text : unless} onBlur=${() => setTyping(null)}
            onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => except(place, target.value)} />
        <//>`,
      )}
      <datalist id=${id}>${[...suggestions].map((each) => each && html`<option value=${each} />`)}</datalist>
      <${Picker} small terse label="Add to ${entry.label.toLowerCase()}" offers=${options} onPick=${(/** @type {Option} */ type) => add(type.id)} onNew=${add} />
    </div>
  <//>`;
}
