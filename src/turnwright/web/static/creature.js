// A form for a creature in an encounter file's shape. Keys that it does not show are kept.
import { upload } from "./api.js";
import { Button, Check, Field, FileButton, Problem, Select, html, slug, spoken, titled, useAttempt, useState } from "./ui.js";

const MOST_MATCHES = 8;
const MOST_SHOWN = 40;
const KINDS = { attacks: "weapon", spells: "spell", items: "item" };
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

/** A list holds names, or names with their keys. */
const byName = (things) =>
  Array.isArray(things) ? Object.assign({}, ...things.map((each) => (typeof each === "object" ? each : { [each]: {} }))) : things;

/** Buttons for the names. If they are many, only for those that are searched for. */
export function Search({ label, names, hint = () => "", onPick }) {
  const [filter, setFilter] = useState("");
  const [many, wanted] = [names.length > MOST_SHOWN, slug(filter)];
  const found = many ? names.filter((name) => wanted && name.includes(wanted)) : names;
  const matches = many ? found.toSorted((a, b) => a.indexOf(wanted) - b.indexOf(wanted) || a.length - b.length).slice(0, MOST_MATCHES) : found;
  return html`<div class="row" role="group" aria-label=${label}>
    ${many
      ? html`<${Field} label=${label} type="search" wide placeholder="Search ${names.length}" value=${filter} onInput=${({ target }) => setFilter(target.value)} />`
      : html`<span class="quiet">${label}</span>`}
    ${matches.map((name) => html`<${Button} key=${name} class="chip" title=${hint(name)} onClick=${() => onPick(name)}>+ ${titled(name)}<//>`)}
    ${found.length > matches.length && html`<p class="quiet">and ${found.length - matches.length} more to find</p>`}
    ${wanted && !found.length && html`<p class="quiet">Nothing has that name.</p>`}
  </div>`;
}

/** The keys that must change with a creature's classes. Each of those is [name, level]. */
function withClasses(creature, classes, offered) {
  const [[first, level] = []] = classes;
  const open = classes.flatMap(([name]) => offered[name] ?? []);
  const keys = {
    class: classes.length > 1 ? Object.fromEntries(classes) : first,
    level: classes.length > 1 ? "" : level,
    subclass: [creature.subclass ?? []].flat().filter((name) => open.includes(name)),
    // A class works out its own hit points, and a creature without one needs some.
    hp: !first ? creature.hp ?? 10 : creature.class ? creature.hp : "",
  };
  return Object.entries(keys).reduce((next, [key, value]) => withKey(next, key, value), creature);
}

function Origins({ creature, origins: { classes: offered, races }, onChange }) {
  const given = creature.class ?? {};
  const classes = (typeof given === "object" ? Object.entries(given) : [[given, creature.level ?? 1]]).map(([name, n]) => [slug(name), n]);
  const others = Object.keys(offered).filter((name) => classes.every(([had]) => had !== name));
  const change = (place, entry) => onChange(withClasses(creature, classes.toSpliced(place, 1, ...(entry[0] ? [entry] : [])), offered));
  const subclasses = [creature.subclass ?? []].flat();
  const row = ([name, level], place) => {
    const own = offered[name] ?? [];
    const pick = ({ target }) => onChange(withKey(creature, "subclass", [...subclasses.filter((each) => !own.includes(each)), target.value]));
    return html`
      <${Select} label=${place ? "Further class" : "Class"} choices=${[["", "None"], ...(name ? [name] : []), ...others]} value=${name}
        onChange=${({ target }) => change(place, [target.value, level])} />
      ${name && html`<${Value} of=${{ level }} name="level" inputmode="numeric" onChange=${(next) => change(place, [name, next.level ?? 1])} />`}
      ${own.length > 1 && html`<${Select} label="Subclass" choices=${own} value=${subclasses.find((each) => own.includes(each)) ?? own[0]} onChange=${pick} />`}
    `;
  };
  return html`<div class="row">
    ${(classes.length ? classes : [["", 1]]).map(row)}
    ${races.length > 0 &&
    html`<${Select} label="Race" choices=${[["", "None"], ...races]} value=${slug(creature.race ?? "")}
      onChange=${({ target }) => onChange(withKey(creature, "race", target.value))} />`}
    ${classes.length > 0 && others.length > 0 && html`<${Button} onClick=${() => change(classes.length, [others[0], 1])}>Add a class<//>`}
  </div>`;
}

function Things({ kind, things = {}, rules, known, brought, onChange }) {
  const [noun, ...columns] = BELONGINGS[kind];
  const [name, setName] = useState("");
  const listed = byName(things);
  const more = (brought ?? []).filter((id) => !(id in listed));
  const without = (gone) => Object.fromEntries(Object.entries(listed).filter(([id]) => id !== gone));
  const add = () => {
    if (slug(name)) onChange({ ...listed, [freeId(name, Object.keys(listed))]: {} });
    setName("");
  };
  return html`<details open=${kind === "attacks"}>
    <summary>${titled(kind)} (${Object.keys(listed).length + more.length})</summary>
    ${more.length > 0 && html`<p class="quiet">It comes with ${more.map(spoken).join(", ")}.</p>`}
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
      <${Field} label="New ${noun}" suggestions=${known} value=${name} onInput=${({ target }) => setName(target.value)}
        onKeyDown=${({ key }) => key === "Enter" && add()} />
      <${Button} onClick=${add}>Add ${noun}<//>
    </div>
  </details>`;
}

/** `made` is the creature as the server has worked it out, for what the form leaves blank. */
export function CreatureForm({ creature, name, rules, origins, made, onChange }) {
  const set = (key, value) => onChange(withKey(creature, key, value));
  const value = (name, more) => html`<${Value} of=${creature} name=${name} onChange=${onChange} ...${more} />`;
  const basics = ["defense", "speed", "reach"].filter((name) => name in rules.stats);
  const stats = Object.keys(rules.stats).filter((name) => name !== "max-hp" && !basics.includes(name));
  const features = [creature.features ?? []].flat();
  const isList = (key) => creature[key] === undefined || Array.isArray(creature[key]);
  const words = (text) => text.split(",").map(slug).filter(Boolean);
  const usual = (stat) => made?.stats[stat] ?? rules.stats[stat];
  const brought = (kind) => (creature.class || creature.monster ? made?.[kind]?.filter((id) => kind !== "items" || !made.attacks?.includes(id)) : []);
  const given = (brought("features") ?? []).filter((id) => !features.includes(id));
  const many = Object.keys(rules.features).length > MOST_SHOWN;
  return html`<div class="creature-form">
    ${Object.keys(origins?.classes ?? {}).length > 0 && !creature.monster && html`<${Origins} creature=${creature} origins=${origins} onChange=${onChange} />`}
    <div class="row">
      ${value("name", { read: (text) => text.trim(), wide: true, placeholder: name, autocapitalize: "words" })}
      ${value("side", { suggestions: ["party", "foes"], placeholder: "foes" })}
      ${value("count", { label: "How many", placeholder: "1", inputmode: "numeric" })}
      ${value("hp", { label: "Hit points", placeholder: made?.hp, title: "A number, dice such as 2d8+6, or roll for its stat block's dice" })}
      ${basics.map((name) => value(name, { placeholder: usual(name), inputmode: "numeric" }))}
      <${Select} label="Size" choices=${rules.sizes} value=${creature.size ?? made?.size ?? "medium"} onChange=${({ target }) => set("size", target.value)} />
      <${Check} label="Hidden from players" checked=${!!creature.hidden} onToggle=${(on) => set("hidden", on || "")} />
    </div>
    <div class="row numbers">
      ${stats.map(
        (name) => html`<${Value} of=${creature.stats} name=${name} placeholder=${usual(name)} onChange=${(next) => set("stats", next)} />`,
      )}
    </div>
    ${Object.keys(BELONGINGS).map(
      (kind) => html`<${Things} kind=${kind} things=${creature[kind]} rules=${rules} known=${origins?.library?.[KINDS[kind]]}
        brought=${brought(kind)} onChange=${(next) => set(kind, next)} />`,
    )}
    <details>
      <summary>Features, skills and notes</summary>
      ${given.length > 0 && html`<p class="quiet">It comes with ${given.map(spoken).join(", ")}.</p>`}
      <div class="row">
        ${Object.entries(rules.features).filter(([name]) => !many || features.includes(name)).map(
          ([name, text]) => html`<${Check} key=${name} label=${titled(name)} title=${text} checked=${features.includes(name)}
            onToggle=${(on) => set("features", on ? [...features, name] : features.filter((each) => each !== name))} />`,
        )}
      </div>
      ${many &&
      html`<${Search} label="Find a feature" names=${Object.keys(rules.features).filter((name) => !features.includes(name))}
        hint=${(name) => rules.features[name]} onPick=${(name) => set("features", [...features, name])} />`}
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
