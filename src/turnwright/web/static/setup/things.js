// A list of things: a creature's attacks, spells, items or abilities, or an encounter's areas.
import { Field, html, useState } from "../shared/index.js";
import { idOf, isGiven, tableOf, unhyphened, worded } from "./data.js";
import { Fold, Mistakes, settings, useEditor, useFaulty } from "./editing.js";
import { Keys, Removable } from "./fields.js";
import { Picker } from "./picker.js";

/** @import { Data, Path } from "./data.js" */
/** @import { Entry, Option } from "./editing.js" */

/** What one of each is called, and the keys that one of the table's own mostly needs. @type {Record<string, [string, string[]]>} */
const KINDS = {
  attacks: ["an attack", ["bonus", "damage", "type", "reach", "range"]],
  spells: ["a spell", ["range", "area", "bonus", "save", "mark", "half", "damage", "type", "heal", "cost"]],
  items: ["an item", ["count", "heal", "text"]],
  abilities: ["an ability", ["time", "uses", "range", "area", "save", "mark", "damage", "type", "sequence"]],
  activities: ["an activity", ["takes", "text"]],
  areas: ["an area", ["text", "leads-to", "creatures"]],
};

/** A name has no sign in it. */
function nameFor(/** @type {string} */ text) {
  const [, before = text, plus, after = ""] = /^(.*?)\+ ?(\d)(.*)$/.exec(text) ?? [];
  return idOf(plus ? `${before} ${after} plus ${plus}` : text);
}

const isFormula = (/** @type {unknown} */ dice) => /\p{L}{4}/u.test(String(dice));

function summary(/** @type {Data} */ thing) {
  const { bonus, damage, type, heal, range, count, level } = thing;
  const parts = [
    level > 0 && `level ${level}`,
    typeof bonus === "number" && `${bonus < 0 ? "" : "+"}${bonus}`,
    isGiven(damage) && `${isFormula(damage) ? "" : damage} ${type ?? ""}`.trim(),
    isGiven(heal) && `heals ${isFormula(heal) ? "" : heal}`.trim(),
    typeof range === "number" && `${[range, thing["long-range"]].filter(Boolean).join("/")} ft`,
    count > 1 && `× ${count}`,
  ];
  return unhyphened(parts.filter(Boolean).join(" · "));
}

/** @param {{path: Path, label: string, own: unknown, whole?: Data, about?: string, isOwn: boolean, isNew: boolean, onRename?: (name: string) => unknown}} props */
function Thing({ path, label, own, whole = {}, about, isOwn, isNew, onRename }) {
  const { forms, edit } = useEditor();
  const usual = Object.fromEntries(Object.entries(whole).filter(([key]) => !(key in tableOf(own))));
  const [, needed = []] = KINDS[path[path.length - 2]] ?? [];
  const always = isOwn && !Object.keys(usual).length ? needed : [];
  return html`<div role="group" aria-label=${label}>
    <${Removable} label=${label} onRemove=${() => edit([{ do: "remove", path }])}>
      <${Fold} title=${label} about=${about ?? summary({ ...usual, ...tableOf(own) })} faulty=${useFaulty(path)} start=${isNew}>
        ${
          onRename &&
          html`<div class="row"><${Field} label="Called" wide defaultValue=${label} autocapitalize="sentences"
            onChange=${(/** @type {{target: HTMLInputElement}} */ { target }) => onRename(target.value)} /></div>`
        }
        <${Keys} folds entries=${forms.shapes.thing} path=${path} value=${own} usual=${usual} always=${always} more="More for ${label.toLowerCase()}"
          onChange=${(/** @type {Data} */ changes, stroke = "") => edit(settings(path, changes), stroke)} />
        <${Mistakes} path=${path} only />
      <//>
    <//>
  </div>`;
}

/**
 * `made` are those that it comes to have, each with all its keys, and `told` says what those do.
 * @param {{entry: Entry, path: Path, value: unknown, made?: Record<string, Data>, told?: Record<string, string>, renames?: boolean}} props
 */
export function Things({ entry, path, value, made = {}, told = {}, renames }) {
  const { lists, edit } = useEditor();
  const [newest, setNewest] = useState("");
  const own = tableOf(value);
  const names = [...new Set([...Object.keys(made), ...Object.keys(own)])].filter((name) => own[name] !== null);
  const library = lists[entry.among ?? ""] ?? [];
  const [noun = "one"] = KINDS[entry.key] ?? [];
  const add = (/** @type {string} */ name) => edit([{ do: "set", path: [...path, name], value: own[name] ?? {} }]);
  const make = (/** @type {string} */ text) => {
    setNewest(nameFor(text));
    if (nameFor(text)) add(nameFor(text));
  };
  const rename = (/** @type {string} */ old) => (/** @type {string} */ text) => {
    setNewest(nameFor(text));
    if (nameFor(text)) edit([{ do: "rename", path: [...path, old], name: nameFor(text) }]);
  };
  return html`<div class="column holdings">
    ${names.map(
      (name) => html`<${Thing} key=${name} path=${[...path, name]} label=${worded(name).replace(/ plus (\d)$/, " +$1")} own=${own[name]}
        whole=${made[name]} about=${told[name]} isNew=${name === newest} onRename=${renames && rename(name)} isOwn=${!library.some(({ id }) => id === name) && name in own} />`,
    )}
    <${Picker} label="Add ${noun}" offers=${library.filter(({ id }) => !names.includes(id))} onPick=${(/** @type {Option} */ { id }) => add(id)}
      onNew=${make} fresh=${(/** @type {string} */ text) => `Make “${text}” yourself`} />
    <${Mistakes} path=${path} only />
  </div>`;
}
