// A form for any key, by the kind of value that the rule set says it holds.
import { TokenPicture } from "../map/index.js";
import { Button, html, useMemo, useState } from "../shared/index.js";
import { changed, idOf, isGiven, isTable, itemsOf, orNothing, startsWith, tableOf, worded, wordsOf } from "./data.js";
import { Fold, labelIn, Mistakes, optionsOf, useEditor } from "./editing.js";
import { Choice, Defences, Flag, Group, Square, Text, Words } from "./inputs.js";
import { Picker } from "./picker.js";

/** @import { Children } from "../shared/preact.js" */
/** @import { Data, Path } from "./data.js" */
/** @import { Entry, Option } from "./editing.js" */
/** @import { Props } from "./inputs.js" */

const DEFENCES = ["resistances", "vulnerabilities", "immunities"];
const OPEN_LISTS = ["sides", "budgets", "skills"];
// Most who open a spell want its numbers, so these stay shut.
const SCRIPTED = ["steps", "list:modifier", "list:trigger", "map:thing"];
const BARE_STEPS = ["none", "maybe text"];
/** What a new entry of a table starts as. @type {Record<string, unknown>} */
const STARTS = { number: 1, expression: 1, scalar: 1, distance: 30, flag: true, steps: [], squares: [], text: "" };

/** @type {(key: string, kind: string, label?: string) => Entry} */
export const entryFor = (key, kind, label = worded(key)) => ({ key, kind, label, text: "" });

/** @param {Props} props @returns {Children} */
export function Value(props) {
  const { entry, value, usual } = props;
  const { forms, lists } = useEditor();
  const options = lists[entry.among ?? ""] ?? [];
  const shown = value ?? usual;
  const kind = entry.kind;
  if (entry.key === "picture" && props.path[0] !== "map") {
    return html`<${Group} entry=${entry} path=${props.path}><${TokenPicture} creature=${{ picture: value }} onPicture=${props.onChange} /><//>`;
  }
  if (kind === "steps") return html`<${Steps} ...${props} />`;
  if (kind === "skills") return html`<${Bonuses} ...${props} options=${options} />`;
  if (kind.startsWith("list:")) return html`<${List} ...${props} kind=${kind.slice("list:".length)} />`;
  if (kind.startsWith("map:")) return html`<${Table} ...${props} options=${options} kind=${kind.slice("map:".length)} />`;
  if (kind === "texts") return html`<${List} ...${props} kind="template" />`;
  if (kind === "squares") return html`<${List} ...${props} value=${typeof value?.[0] === "number" ? [value] : value} kind="square" />`;
  if (forms.shapes[kind] && (isTable(shown) || !isGiven(shown))) return html`<${Part} ...${props} entries=${forms.shapes[kind]} />`;
  // A key can hold more than its kind says, and a faulty file can hold anything.
  if (isTable(shown)) {
    const inner = kind === "options" ? "steps" : kind === "notes" ? "notes" : "scalar";
    return html`<${Table} ...${props} options=${[]} kind=${inner} />`;
  }
  if (Array.isArray(shown) && shown.some((each) => typeof each === "object")) return html`<${List} ...${props} kind="scalar" />`;
  if (kind === "flag") return html`<${Flag} ...${props} />`;
  if (kind === "square" || kind === "numbers") return html`<${Square} ...${props} />`;
  if (kind === "words" && DEFENCES.includes(entry.key)) return html`<${Defences} ...${props} options=${options} />`;
  if (["words", "options"].includes(kind)) return html`<${Words} ...${props} options=${options} />`;
  if (kind.includes("|")) return html`<${Choice} ...${props} options=${optionsOf(kind.split("|"))} />`;
  if (options.length) return html`<${Choice} ...${props} options=${options} open=${OPEN_LISTS.includes(entry.among ?? "")} />`;
  return html`<${Text} ...${props} />`;
}

/**
 * A mapping's keys: those that are `always` shown, those that it has, and a search for the rest.
 * @param {{entries: Entry[], path: Path, value: unknown, usual?: Data, always?: string[], hidden?: string[], more?: string | false,
 *   merges?: boolean, explained?: boolean, folds?: boolean, onChange: (changes: Data, stroke?: string) => unknown}} props
 */
export function Keys({ entries, path, value, usual = {}, always = [], hidden = [], more = "More", merges, explained, folds, onChange }) {
  const { mistakes } = useEditor();
  // One that has been shown stays while it is emptied, or it would vanish under the cursor.
  const seen = useMemo(() => new Set(/** @type {string[]} */ ([])), []);
  const [, redraw] = useState({});
  const own = tableOf(value);
  const known = new Map(entries.map((entry) => [idOf(entry.key), entry]));
  const spelt = (/** @type {Data} */ data, /** @type {string} */ key) => Object.keys(data).find((each) => idOf(each) === idOf(key)) ?? key;
  const faulty = mistakes.flatMap((each) =>
    startsWith(each.path, path) && each.path.length > path.length ? [each.path[path.length]] : [],
  );
  const strays = more ? Object.keys(own).filter((key) => !known.has(idOf(key)) && !hidden.includes(key)) : [];
  const isEmpty = (/** @type {unknown} */ given) => !isGiven(given) || (typeof given === "object" && !Object.keys(given ?? {}).length);
  const has = (/** @type {string} */ key) => isGiven(own[spelt(own, key)]) || !isEmpty(usual[spelt(usual, key)]) || faulty.includes(key);
  const usable = entries.filter((entry) => !hidden.includes(entry.key));
  for (const { key } of more ? usable : []) if (has(key)) seen.add(key);
  const shown = [...new Set([...always, ...seen])].flatMap((key) => usable.find((entry) => entry.key === key) ?? []);
  const beside = Object.fromEntries(entries.map(({ key }) => [key, own[key]]));

  /** @param {Entry} entry */
  function field(entry) {
    const key = spelt(own, entry.key);
    /** @type {Props["onChange"]} */
    const change = (next, stroke, others) => onChange({ ...others, [key]: next }, stroke);
    const form = html`<${Value} key=${entry.key} entry=${entry} path=${[...path, key]} value=${own[key]} beside=${beside} merges=${merges}
      usual=${usual[spelt(usual, key)] ?? entry.usual} onChange=${change} />`;
    if (!(folds && SCRIPTED.includes(entry.kind))) return form;
    return html`<div key=${entry.key} class="whole scripted">
      <${Fold} title=${entry.label} about="In the rule language" faulty=${faulty.includes(key)} start=${!has(entry.key)}>${form}<//>
    </div>`;
  }

  const offers = usable.filter((entry) => !shown.includes(entry)).map(({ key, label, text }) => ({ id: key, label, hint: text }));
  const add = (/** @type {Option} */ { id }) => {
    seen.add(id);
    if (known.get(idOf(id))?.kind === "flag") onChange({ [id]: true });
    redraw({});
  };
  return html`<div class="row keys">
    ${shown.map((entry) => (explained ? html`<div key=${entry.key} class="whole">${field(entry)}<small>${entry.text}</small></div>` : field(entry)))}
    ${strays.map(
      (key) =>
        html`<${Removable} key=${key} label=${worded(key)} onRemove=${() => onChange({ [key]: null })}>${field(entryFor(key, "scalar"))}<//>`,
    )}
    ${more && offers.length > 0 && html`<${Picker} small label=${more} offers=${offers} onPick=${add} />`}
  </div>`;
}

/** @param {{label: string, onRemove?: () => unknown, children: Children}} props */
export const Removable = ({ label, onRemove, children }) =>
  html`<div class="removable">${children}${onRemove && html`<${Button} class="remove" aria-label="Remove ${label}" onClick=${onRemove}>×<//>`}</div>`;

/** A mapping that is the value of one key. @param {Props & {entries: Entry[], always?: string[]}} props */
export function Part({ entry, entries, path, value, usual, merges, always, onChange }) {
  const own = merges ? value : (value ?? usual);
  const change = (/** @type {Data} */ changes, stroke = "") => onChange(orNothing(changed(own, changes)), stroke);
  return html`<${Group} entry=${entry} path=${path} only>
    <div class="part">
      <${Keys} entries=${entries} path=${path} value=${own} usual=${merges ? tableOf(usual) : {}} onChange=${change}
        always=${always ?? (entries.length < 4 ? entries.map((each) => each.key) : [])} more="More for ${entry.label.toLowerCase()}" />
    </div>
  <//>`;
}

/** Names, each with a value. The `wanted` ones have a place before they are given. @param {Props & {kind: string, options: Option[], wanted?: string[]}} props */
export function Table({ entry, path, value, usual, merges, onChange, kind, options, wanted = [] }) {
  const { forms } = useEditor();
  const [kept, setKept] = useState(/** @type {string[]} */ ([]));
  const given = merges ? value : (value ?? usual);
  // Things can be a list of their names.
  const own = isTable(given) ? given : Object.assign({}, ...wordsOf(given).map((each) => (isTable(each) ? each : { [each]: {} })));
  const under = merges ? tableOf(usual) : {};
  const isWorkedOut = entry.among === "resources";
  const names = [...new Set([...Object.keys(under), ...wanted, ...kept, ...Object.keys(own)])].filter(
    (name) => own[name] !== null || !(name in under),
  );
  const empty = !merges && isGiven(usual) ? {} : null;
  const start = STARTS[kind] ?? (forms.shapes[kind] ? {} : kind.includes("|") ? kind.split("|")[0] : "");

  function set(/** @type {string} */ name, /** @type {unknown} */ next, stroke = "") {
    setKept([...new Set([...names, name])]);
    onChange(orNothing(changed(own, { [name]: next ?? (forms.shapes[kind] ? {} : null) })) ?? empty, stroke);
  }

  function remove(/** @type {string} */ name) {
    setKept(names.filter((each) => each !== name));
    onChange(name in under && !isWorkedOut ? { ...own, [name]: null } : (orNothing(changed(own, { [name]: null })) ?? empty));
  }

  return html`<${Group} entry=${entry} path=${path} only>
    <div class="row keys">
      ${names.map((name) => {
        const label = labelIn(options, name);
        const inner = entryFor(name, typeof (own[name] ?? under[name]) === "boolean" ? "flag" : kind, label);
        const stays = isWorkedOut && !(name in own) && (name in under || wanted.includes(name));
        return html`<${Removable} key=${name} label=${label} onRemove=${!stays && (() => remove(name))}>
          <${Value} entry=${inner} path=${[...path, name]} value=${own[name]} usual=${under[name]}
            onChange=${(/** @type {unknown} */ next, stroke = "") => set(name, next, stroke)} />
        <//>`;
      })}
      <${Picker} small terse label="Add to ${entry.label.toLowerCase()}" offers=${options.filter(({ id }) => !names.includes(id))}
        onPick=${(/** @type {Option} */ { id }) => set(id, start)} onNew=${(/** @type {string} */ text) => idOf(text) && set(idOf(text), own[idOf(text)] ?? start)} />
    </div>
  <//>`;
}

/** Proficiencies by name, or else each with its whole bonus. @param {Props & {options: Option[]}} props */
function Bonuses(props) {
  const { value, usual, onChange } = props;
  const shown = value ?? usual;
  if (isTable(shown)) return html`<${Table} ...${props} usual=${isTable(usual) ? usual : undefined} kind="number" />`;
  const names = wordsOf(shown);
  const total = () => onChange(Object.fromEntries(names.map((name) => [name, 0])));
  return html`<div class="whole">
    <${Words} ...${props} usual=${isTable(usual) ? undefined : usual} />
    ${names.length > 0 && html`<${Button} class="small quiet-link" aria-label="Give whole bonuses for ${props.entry.label.toLowerCase()}" onClick=${total}>Give whole bonuses<//>`}
  </div>`;
}

/** @param {Props & {kind: string}} props */
function List({ entry, path, value, usual, onChange, kind }) {
  const { forms } = useEditor();
  const items = itemsOf(value ?? usual);
  const blank = forms.shapes[kind] ? {} : "";
  const change = (/** @type {unknown[]} */ next, stroke = "") => onChange(next.length || isGiven(usual) ? next : null, stroke);
  const label = forms.shapes[kind] || kind === "square" ? worded(kind) : entry.label;
  return html`<${Group} entry=${entry} path=${path} only>
    <div class="row keys">
      ${items.map(
        (
          item,
          n,
        ) => html`<${Removable} key=${`${n} of ${items.length}`} label="${label} ${n + 1}" onRemove=${() => change(items.toSpliced(n, 1))}>
          <${Value} entry=${entryFor("", kind, `${label} ${n + 1}`)} path=${[...path, n]} value=${item}
            onChange=${(/** @type {unknown} */ next, stroke = "") => change(items.with(n, next ?? blank), stroke)} />
        <//>`,
      )}
      <${Button} aria-label="Add to ${entry.label.toLowerCase()}" onClick=${() => change([...items, blank])}>Add<//>
    </div>
  <//>`;
}

/** @param {Props} props */
function Steps({ entry, path, value, usual, onChange }) {
  const { forms, lists } = useEditor();
  const steps = itemsOf(value ?? usual);
  const change = (/** @type {unknown[]} */ next, stroke = "") => onChange(next.length || isGiven(usual) ? next : null, stroke);
  const tableFor = (/** @type {string} */ name) => forms.shapes[`step ${name}`] ?? forms.shapes[`step ${name.replaceAll("-", " ")}`];
  const isBare = (/** @type {string} */ name) => BARE_STEPS.includes(tableFor(name)?.[0].kind);

  /** @type {(step: unknown, n: number) => Children} */
  function form(step, n) {
    const own = isTable(step) ? step : { [String(step)]: null };
    const keys = Object.keys(own);
    // A step is named by the key whose table has all its other keys.
    const fits = (/** @type {string} */ name) => keys.every((key) => tableFor(name).some((each) => idOf(each.key) === idOf(key)));
    const named = keys.filter(tableFor);
    const name = named.find(fits) ?? named[0] ?? "then";
    const entries = tableFor(name).map((each) => (each.key === "do" && typeof own.do === "object" ? { ...each, kind: "steps" } : each));
    const [first] = entries;
    /** @type {(changes: Data, stroke?: string) => unknown} */
    const edit = (changes, stroke) => change(steps.with(n, { [name]: isBare(name) ? null : "", ...changed(own, changes) }), stroke);
    return html`<li key=${`${n} of ${steps.length}`} class="part">
      <div class="row">
        <b title=${first.text}>${n + 1}. ${first.label}</b>
        ${n > 0 && html`<${Button} class="small" aria-label="Move step ${n + 1} up" onClick=${() => change(steps.toSpliced(n - 1, 2, step, steps[n - 1]))}>↑<//>`}
        <${Button} class="small" aria-label="Remove step ${n + 1}" onClick=${() => change(steps.toSpliced(n, 1))}>×<//>
      </div>
      <${Keys} entries=${entries} path=${[...path, n]} value=${own} always=${"if" in own ? ["if", first.key] : [first.key]} hidden=${first.kind === "none" ? [first.key, name] : []}
        more="More for this step" onChange=${edit} />
      <${Mistakes} path=${[...path, n]} only />
    </li>`;
  }

  return html`<${Group} entry=${entry} path=${path} only>
    <ol class="column">${steps.map(form)}</ol>
    <${Picker} small label="Add a step" offers=${lists.steps} onPick=${(/** @type {Option} */ { id }) => change([...steps, isBare(id) ? id : { [id]: "" }])} />
  <//>`;
}
