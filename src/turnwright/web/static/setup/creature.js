// A creature's form. Its keys come from the rule set; this only says which of them go together.
import { Button, html } from "../shared/index.js";
import { changed, isGiven, isTable, orNothing, startsWith, tableOf, worded, wordsOf } from "./data.js";
import { Editing, Fold, labelIn, Mistakes, optionsOf, settings, useEditor } from "./editing.js";
import { Keys, Table } from "./fields.js";
import { Chip } from "./inputs.js";
import { Origins } from "./origins.js";
import { Things } from "./things.js";

/** @import { Shape } from "../shared/types.js" */
/** @import { Data, Path } from "./data.js" */

const ORIGINS = ["class", "level", "subclass", "race"];
const NAMING = ["name", "side", "count"];
const FIRST = ["hp", "max-hp", "defense", "speed", "size", "hidden"];
const PICKED = ["attacks", "spells"];
const SECTIONS = {
  "Saves, skills and features": ["saves", "skills", "expertise", "features", "feats"],
  "Resistances and immunities": ["resistances", "immunities", "vulnerabilities", "condition-immunities"],
  "Senses and movement": ["senses", "speeds", "reach"],
};
const LAST = ["at", "conditions", "picture", "notes"];

const namesIn = (/** @type {unknown} */ value) =>
  isTable(value) ? Object.keys(value).filter((key) => value[key] !== null) : typeof value === "number" ? [] : wordsOf(value);

/** `member` is what the server has made of it, for what the form leaves blank. @param {{path: Path, creature: Data, member?: Shape<"Member">, omitted?: string[]}} props */
export function CreatureForm({ path, creature, member, omitted = [] }) {
  const editor = useEditor();
  const { forms, edit, mistakes } = editor;
  const entries = forms.shapes.creature;
  const entryOf = (/** @type {string} */ key) => entries.find((each) => each.key === key);
  /** @type {Data} */
  const { given = {}, ...usual } = { hidden: false, count: 1, side: "foes", size: "medium", ...member?.usual, name: member?.name };
  const change = (/** @type {Data} */ changes, stroke = "") => edit(settings(path, changes), stroke);
  const isFaulty = (/** @type {string[]} */ keys) => mistakes.some((each) => keys.some((key) => startsWith(each.path, [...path, key])));
  const things = entries.filter((each) => each.kind === "map:thing");
  const thingsIn = (/** @type {string} */ key) => namesIn({ ...member?.things[key], ...tableOf(creature[key]) });
  /** @type {typeof editor.lists} */
  const lists = { ...editor.lists, own: optionsOf(things.flatMap(({ key }) => thingsIn(key))) };
  const hasOrigins =
    entryOf("class") &&
    path[0] !== "objects" &&
    (creature.class || creature.race || !(creature.monster || creature.character || creature.imported));
  const keys = (/** @type {string[]} */ always) =>
    html`<${Keys} entries=${entries} path=${path} value=${creature} usual=${usual} always=${always} hidden=${omitted} more=${false} merges onChange=${change} />`;

  const main = forms.shapes.stats.filter((each) => each.among === "main").map((each) => each.key);
  const stats = forms.shapes.stats.map((each) => ({ ...each, among: "", usual: usual.stats?.[each.key] ?? each.usual }));
  const setStats = (/** @type {Data} */ changes, stroke = "") => change({ stats: orNothing(changed(creature.stats, changes)) }, stroke);
  const tracks = entries.filter((each) => each.among === "main").map((each) => each.key);
  const resources = entryOf("resources");
  const held = { ...usual.resources, ...tableOf(creature.resources) };
  const placed = [
    ...NAMING,
    ...FIRST,
    ...tracks,
    ...Object.values(SECTIONS).flat(),
    ...things.map((each) => each.key),
    "stats",
    "resources",
  ];
  const hidden = ["imported", ...placed.filter(entryOf), ...(hasOrigins ? ORIGINS.filter(entryOf) : [])];
  const rest = [...new Set([...entries.map((each) => each.key), ...Object.keys(creature)])].filter((key) => !hidden.includes(key));

  const lose = (/** @type {string} */ name) => change({ without: [...wordsOf(creature.without), name] });
  const gifts = (/** @type {string[]} */ section) =>
    section.map((key) => {
      const names = key === "features" ? (member?.features ?? []) : key === "skills" || key === "expertise" ? [] : namesIn(given[key]);
      if (!names.length) return null;
      const hint = (/** @type {string} */ name) => lists.features.find(({ id }) => id === name)?.hint;
      return key === "features"
        ? html`<div class="field whole" role="group" aria-label="Features that it is given">
            <span>Features that it is given</span>
            <div class="row">${names.map((name) => html`<${Chip} label=${labelIn(lists.features, name)} hint=${hint(name)} onRemove=${() => lose(name)} />`)}</div>
          </div>`
        : html`<p class="quiet">${entryOf(key)?.label} that it is given: ${names.map(worded).join(", ")}.</p>`;
    });
  const about = (/** @type {string[]} */ names) => [...new Set(names)].map(worded).join(", ");

  return html`<${Editing.Provider} value=${{ ...editor, lists }}>
    <div class="column creature-form">
      <${Mistakes} path=${path} only />
      ${keys(NAMING)}
      ${hasOrigins && html`<${Origins} path=${path} creature=${creature} member=${member} onChange=${change} />`}
      ${keys([...FIRST, ...tracks])}
      <div role="group" aria-label="Stats">
        <${Keys} entries=${stats} path=${[...path, "stats"]} value=${creature.stats} always=${main} more="Another stat" onChange=${setStats} />
        <${Mistakes} path=${[...path, "stats"]} only />
      </div>
      ${things.map(
        (
          entry,
        ) => html`<${Fold} key=${entry.key} title=${entry.label} about=${about(thingsIn(entry.key))} faulty=${isFaulty([entry.key])} start=${entry.key === "attacks"}>
          ${creature.class && !member && PICKED.includes(entry.key) && html`<p class="quiet">Its class picks these, unless you list some.</p>`}
          <${Things} renames=${Boolean(member)} entry=${entry} path=${[...path, entry.key]} value=${creature[entry.key]} made=${member?.things[entry.key]} told=${member?.told[entry.key]} />
          ${
            creature.class &&
            PICKED.includes(entry.key) &&
            isGiven(creature[entry.key]) &&
            html`<${Button} class="small quiet-link" onClick=${() => change({ [entry.key]: null })}>Let its class pick its ${entry.label.toLowerCase()} again<//>`
          }
        <//>`,
      )}
      ${
        resources &&
        html`<${Fold} title="Slots and resources" faulty=${isFaulty(["resources"]) || member?.lacks}
          about=${Object.entries(held)
            .map(([name, n]) => `${worded(name)} × ${n}`)
            .join(", ")}>
          <${Table} entry=${resources} path=${[...path, "resources"]} value=${creature.resources} usual=${usual.resources} merges kind="number"
            options=${lists.resources} wanted=${creature.class ? [] : member?.costs} onChange=${(/** @type {unknown} */ next, stroke = "") => change({ resources: next }, stroke)} />
        <//>`
      }
      ${Object.entries(SECTIONS).map(
        ([title, section]) => html`<${Fold} key=${title} title=${title} faulty=${isFaulty(section)}
          about=${about(section.flatMap((key) => [...namesIn(given[key]), ...namesIn(creature[key] ?? usual[key])]))}>
          ${keys(section.filter((key) => key !== "feats" || creature.class || creature.feats))} ${gifts(section)}
        <//>`,
      )}
      <${Fold} title="Square, conditions, notes and the rest" faulty=${isFaulty(rest)}>
        <${Keys} entries=${entries} path=${path} value=${creature} usual=${usual} always=${LAST} hidden=${hidden} merges more="Anything else" onChange=${change} />
      <//>
    </div>
  <//>`;
}
