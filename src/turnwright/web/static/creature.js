// A form for a creature in an encounter file's shape. Keys that it does not show are kept.
import { upload } from "./api.js";
import { Button, Check, Field, FileButton, Problem, Select, html, slug, titled, useAttempt, useState } from "./ui.js";

const MOST_MATCHES = 8;
const BELONGINGS = {
  attacks: ["attack", "bonus", "damage", "range"],
  spells: ["spell", "bonus", "damage", "heal", "range", "save", "mark", "area"],
  items: ["item", "heal", "damage", "weight"],
};
const HINTS = { damage: "1d6+2", heal: "2d4", area: "10 ft sphere" };

const typed = (text) => (/^[-+]?\d+$/.test(text.trim()) ? Number(text) : text.trim());
const shown = (value) => (typeof value === "object" ? JSON.stringify(value) : String(value ?? ""));

/** The mapping with one key set. An empty value takes the key out. */
export function withKey(mapping, key, value) {
  const next = { ...mapping, [key]: value };
  const isEmpty = value === "" || value === undefined || (typeof value === "object" && !Object.keys(value).length);
  if (isEmpty) delete next[key];
  return next;
}

export function freeId(name, taken) {
  const stem = slug(name) || "creature";
  let id = stem;
  for (let n = 2; taken.includes(id); n++) id = `${stem}-${n}`;
  return id;
}

/** It keeps what is being typed, such as "+" or "10 ", while the value holds what that means. */
export function Value({ of, name, onChange, label = titled(name), read = typed, ...rest }) {
  const [typing, setTyping] = useState(null);
  const change = ({ target }) => {
    setTyping(target.value);
    onChange(withKey(of, name, read(target.value)));
  };
  const value = of?.[name];
  const text = Array.isArray(value) ? value.map(shown).join(", ") : shown(value ?? "");
  return html`<${Field} label=${label} value=${typing ?? text} onInput=${change} onBlur=${() => setTyping(null)} ...${rest} />`;
}

function Things({ kind, things = {}, rules, onChange }) {
  const [noun, ...columns] = BELONGINGS[kind];
  const [name, setName] = useState("");
  const listed = Array.isArray(things) ? Object.fromEntries(things.map((each) => [each, {}])) : things;
  const without = (gone) => Object.fromEntries(Object.entries(listed).filter(([id]) => id !== gone));
  const add = () => {
    if (slug(name)) onChange({ ...listed, [freeId(name, Object.keys(listed))]: {} });
    setName("");
  };
  return html`<details open=${kind === "attacks"}>
    <summary>${titled(kind)} (${Object.keys(listed).length})</summary>
    ${Object.entries(listed).map(
      ([id, thing]) => html`<div key=${id} class="row thing" role="group" aria-label=${titled(id)}>
        <b>${titled(id)}</b>
        ${columns.filter((column) => rules.properties.includes(column)).map(
          (column) => html`<${Value} of=${thing} name=${column} placeholder=${HINTS[column]}
            onChange=${(next) => onChange({ ...listed, [id]: next })} />`,
        )}
        <${Button} aria-label="Remove ${id}" onClick=${() => onChange(without(id))}>×<//>
      </div>`,
    )}
    <div class="row">
      <${Field} label="New ${noun}" value=${name} onInput=${({ target }) => setName(target.value)}
        onKeyDown=${({ key }) => key === "Enter" && add()} />
      <${Button} onClick=${add}>Add ${noun}<//>
    </div>
  </details>`;
}

export function CreatureForm({ creature, name, rules, onChange }) {
  const set = (key, value) => onChange(withKey(creature, key, value));
  const value = (name, more) => html`<${Value} of=${creature} name=${name} onChange=${onChange} ...${more} />`;
  const basics = ["defense", "speed", "reach"].filter((name) => name in rules.stats);
  const stats = Object.keys(rules.stats).filter((name) => name !== "max-hp" && !basics.includes(name));
  const features = [creature.features ?? []].flat();
  const isList = (key) => creature[key] === undefined || Array.isArray(creature[key]);
  const words = (text) => text.split(",").map(slug).filter(Boolean);
  return html`<div class="creature-form">
    <div class="row">
      ${value("name", { read: (text) => text.trim(), wide: true, placeholder: name, autocapitalize: "words" })}
      ${value("side", { suggestions: ["party", "foes"], placeholder: "foes" })}
      ${value("count", { label: "How many", placeholder: "1", inputmode: "numeric" })}
      ${value("hp", { label: "Hit points", title: "A number, dice such as 2d8+6, or roll for its stat block's dice" })}
      ${basics.map((name) => value(name, { placeholder: rules.stats[name], inputmode: "numeric" }))}
      <${Select} label="Size" choices=${rules.sizes} value=${creature.size ?? "medium"} onChange=${({ target }) => set("size", target.value)} />
      <${Check} label="Hidden from players" checked=${!!creature.hidden} onToggle=${(on) => set("hidden", on || "")} />
    </div>
    <div class="row numbers">
      ${stats.map(
        (name) => html`<${Value} of=${creature.stats} name=${name} placeholder=${rules.stats[name]} onChange=${(next) => set("stats", next)} />`,
      )}
    </div>
    ${Object.keys(BELONGINGS).map(
      (kind) => html`<${Things} kind=${kind} things=${creature[kind]} rules=${rules} onChange=${(next) => set(kind, next)} />`,
    )}
    <details>
      <summary>Features, skills and notes</summary>
      <div class="row">
        ${Object.entries(rules.features).map(
          ([name, text]) => html`<${Check} label=${titled(name)} title=${text} checked=${features.includes(name)}
            onToggle=${(on) => set("features", on ? [...features, name] : features.filter((each) => each !== name))} />`,
        )}
      </div>
      <div class="row">
        ${isList("skills") && value("skills", { label: "Skills, with commas between", read: words, wide: true })}
        ${typeof creature.notes !== "object" && value("notes", { label: "Notes, for your eyes only", read: (text) => text, wide: true })}
      </div>
    </details>
  </div>`;
}

let lastBestiary = null; // It is still at hand when reinforcements arrive.

/** Reads a bestiary or a pasted stat block. `onPick` gets the upload's id and the creature's. */
export function Bestiary({ onPick }) {
  const [found, setFound] = useState(lastBestiary);
  const [filter, setFilter] = useState("");
  const [problem, attempt] = useAttempt();
  const read = (file) => attempt(async () => setFound((lastBestiary = await upload("creatures", file))));
  const paste = ({ currentTarget }) => read(new File([currentTarget.previousElementSibling.value], "pasted.txt"));
  const matches = Object.entries(found?.creatures ?? {}).filter(([id]) => id.includes(slug(filter)));
  return html`<div class="bestiary">
    <div class="row">
      <${FileButton} label="Import a bestiary or roster" onFile=${read} />
      ${found && html`<${Field} label="Find" type="search" wide value=${filter} onInput=${({ target }) => setFilter(target.value)} />`}
    </div>
    <details>
      <summary>Paste a stat block</summary>
      <textarea aria-label="Stat block" rows="6" />
      <${Button} onClick=${paste}>Read it<//>
    </details>
    <${Problem} text=${problem} />
    ${found?.warnings.slice(0, 3).map((warning) => html`<p class="note">${warning}</p>`)}
    <div class="row">
      ${matches.slice(0, MOST_MATCHES).map(
        ([id, { name, hp }]) => html`<${Button} key=${id} class="chip" onClick=${() => attempt(() => onPick(found.id, id))}>+ ${name} <small>${hp} hp</small><//>`,
      )}
      ${matches.length > MOST_MATCHES && html`<p class="quiet">and ${matches.length - MOST_MATCHES} more to find</p>`}
    </div>
  </div>`;
}
