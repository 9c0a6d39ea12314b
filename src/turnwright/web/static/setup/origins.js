// A character's classes, levels and race, and what those let it pick.
import { Button, html } from "../shared/index.js";
import { idOf, isTable, tableOf, wordsOf } from "./data.js";
import { labelIn, Mistakes, useEditor } from "./editing.js";
import { entryFor } from "./fields.js";
import { Choice, Text } from "./inputs.js";

/** @import { Shape } from "../shared/types.js" */
/** @import { Data, Path } from "./data.js" */

/** @param {{path: Path, creature: Data, member?: Shape<"Member">, onChange: (changes: Data, stroke?: string) => unknown}} props */
export function Origins({ path, creature, member, onChange }) {
  const { lists } = useEditor();
  const given = creature.class ?? {};
  /** @type {[string, unknown][]} */
  const classes = isTable(given) ? Object.entries(given) : [[idOf(given), creature.level]];
  const others = lists.classes.filter(({ id }) => classes.every(([had]) => had !== id));
  const subclasses = wordsOf(creature.subclass).map(idOf);
  const subclassesOf = (/** @type {string} */ name) => lists[`subclasses ${name}`] ?? [];

  /** @type {(place: number, name: string | null, level: unknown, stroke?: string) => unknown} */
  function change(place, name, level, stroke) {
    const next = name ? classes.toSpliced(place, 1, [name, level]) : classes.toSpliced(place, 1);
    const open = ["none", ...next.flatMap(([each]) => subclassesOf(each).map(({ id }) => id))];
    const kept = subclasses.filter((each) => open.includes(each));
    const several = Object.fromEntries(next.map(([each, n]) => [each, n ?? 1]));
    const changes = {
      class: next.length > 1 ? several : (next[0]?.[0] ?? null),
      level: next.length === 1 ? (next[0][1] ?? null) : null,
      subclass: kept.length && next.length ? kept : null,
    };
    // A class works out its own hit points, and a creature without one needs some.
    const hp = !next.length ? { hp: creature.hp ?? member?.usual.hp ?? null } : classes.length ? {} : { hp: null };
    return onChange({ ...changes, ...hp }, stroke);
  }

  /** @type {(entry: [string, unknown], place: number) => unknown} */
  function row([name, level], place) {
    const own = subclassesOf(name);
    const chosen = subclasses.find((each) => each === "none" || own.some(({ id }) => id === each));
    const rest = subclasses.filter((each) => each !== chosen);
    const pick = (/** @type {string | null} */ id) => onChange({ subclass: id ? [...rest, id] : rest.length ? rest : null });
    const at = classes.length > 1 ? [...path, "class", name] : [...path, "level"];
    return html`
      <${Choice} entry=${entryFor("class", "text", place ? "Further class" : "Class")} path=${[...path, "class", ""]} value=${name || null}
        options=${lists.classes.filter((each) => each.id === name || others.includes(each))} onChange=${(/** @type {string | null} */ id) => change(place, id, level)} />
      ${name && html`<${Text} entry=${entryFor("level", "number")} path=${at} value=${level} usual=${1} onChange=${(/** @type {unknown} */ n, stroke = "") => change(place, name, n, stroke)} />`}
      ${
        own.length > 0 &&
        html`<${Choice} entry=${entryFor("subclass", "text")} path=${[...path, "subclass"]} value=${chosen} usual=${own[0].id}
          options=${[...own, { id: "none", label: "None" }]} onChange=${pick} />`
      }
    `;
  }

  const features = wordsOf(creature.features);
  const choices = member?.choices ?? [];
  const picks = choices.flatMap(({ name, options, picked }) =>
    picked.map((had, n) => {
      // A listed feature takes the place of the last pick, so all that were picked from these are listed.
      const taken = choices.flatMap((each) => each.picked).filter((each) => options.includes(each));
      const offered = options.filter((each) => each === had || !taken.includes(each));
      const swap = (/** @type {string | null} */ id) =>
        onChange({ features: [...new Set([...features, ...taken, id])].filter((each) => each && each !== had) });
      return html`<${Choice} key="${name} ${n}" entry=${entryFor(name, "text", picked.length > 1 ? `${name} ${n + 1}` : name)} path=${[...path, name]}
        value=${had} options=${offered.map((id) => ({ id, label: labelIn(lists.features, id) }))} onChange=${swap} />`;
    }),
  );

  return html`<div class="row keys">
    ${(classes.length ? classes : [/** @type {[string, unknown]} */ (["", null])]).map(row)}
    ${
      lists.races.length > 0 &&
      html`<${Choice} entry=${entryFor("race", "text")} path=${[...path, "race"]} value=${creature.race} usual=${tableOf(member?.usual).race}
        options=${lists.races} onChange=${(/** @type {string | null} */ race) => onChange({ race })} />`
    }
    ${picks}
    ${classes.length > 0 && others.length > 0 && html`<${Button} onClick=${() => change(classes.length, others[0].id, 1)}>Add a class<//>`}
    <${Mistakes} path=${[...path, "class"]} only />
  </div>`;
}
