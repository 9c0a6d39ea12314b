// How play opens: the order, the things that lie about, and every other key of the encounter.
import { Button, Check, html } from "../shared/index.js";
import { changed, isTable, orNothing, startsWith, tableOf, worded, wordsOf } from "./data.js";
import { Fold, labelIn, Mistakes, settings, useEditor } from "./editing.js";
import { entryFor, Keys, Table } from "./fields.js";
import { Things } from "./things.js";

/** @import { Shape } from "../shared/types.js" */
/** @import { Data } from "./data.js" */

// Other parts of the screen have these.
const ELSEWHERE = ["title", "rules", "options", "map", "light", "fog", "creatures", "objects", "order", "initiative"];

/** @param {{encounter: Data, sheet: Shape<"DraftSheet">}} props */
function Order({ encounter, sheet }) {
  const { edit, lists } = useEditor();
  const order = wordsOf(encounter.order);
  const ids = Object.keys(tableOf(encounter.creatures));
  const setOrder = (/** @type {string[] | null} */ value) => edit(settings([], { order: value }));
  const initiative = tableOf(encounter.initiative);
  const shared = Object.keys(initiative).filter((name) => initiative[name] === "shared");
  const tokens = ids.flatMap((id) => sheet.cast[id]?.tokens ?? []);
  const stems = tokens.map((id) => id.replace(/-?\d+$/, "")).filter((stem, n, all) => all.indexOf(stem) < n);
  const bands = [...new Set([...ids.flatMap((id) => sheet.cast[id]?.side || []), ...stems, ...shared])];
  const others = Object.entries(initiative).filter(([name]) => !shared.includes(name));
  const entries = Object.fromEntries(others.map(([name, each]) => [name, isTable(each) ? each : { at: each }]));

  function setEntries(/** @type {Data | null} */ next, stroke = "") {
    const gone = Object.keys(entries).filter((name) => !next?.[name]);
    const counted = Object.entries(next ?? {}).map(([name, each]) => [name, name in entries ? each : { at: 20 }]);
    const whole = { ...Object.fromEntries(shared.map((name) => [name, "shared"])), ...Object.fromEntries(counted) };
    if (gone.length) edit(gone.map((name) => ({ do: "remove", path: ["initiative", name] })));
    else edit(settings([], { initiative: orNothing(whole) }), stroke);
  }

  return html`
    <${Check} label="A fixed order, in place of rolling" disabled=${!ids.length} checked=${order.length > 0} onToggle=${(/** @type {boolean} */ on) => setOrder(on ? ids : null)} />
    <ol class="column" aria-label="Fixed order">
      ${order.map((id, n) => {
        const name = labelIn(lists.cast, id);
        const swap = (/** @type {number} */ at) => () => setOrder(order.toSpliced(at, 2, order[at + 1], order[at]));
        return html`<li key=${id} class="row">
          <p class="grow">${n + 1}. ${name}</p>
          <${Button} data-repeats aria-label="${name} earlier" disabled=${n === 0} onClick=${swap(n - 1)}>↑<//>
          <${Button} data-repeats aria-label="${name} later" disabled=${n === order.length - 1} onClick=${swap(n)}>↓<//>
        </li>`;
      })}
    </ol>
    <${Mistakes} path=${["order"]} />
    ${
      useEditor().mistakes.some((each) => each.path[0] === "order") &&
      html`<${Button} onClick=${() => setOrder([...new Set([...order.filter((id) => ids.includes(id) || id in entries), ...ids])])}>List everyone once<//>`
    }
    <div class="row">
      ${bands.map(
        (name) => html`<${Check} label="${worded(name)}: one roll for all" checked=${shared.includes(name)}
          onToggle=${(/** @type {boolean} */ on) => edit(settings([], { initiative: orNothing(changed(initiative, { [name]: on ? "shared" : null })) }))} />`,
      )}
    </div>
    ${shared.map((name) => html`<${Mistakes} path=${["initiative", name]} />`)}
    <${Table} entry=${entryFor("initiative", "map:initiative", "Other turns, such as a lair's")} path=${["initiative"]} value=${entries} kind="initiative"
      options=${[]} onChange=${setEntries} />
  `;
}

/** @param {{encounter: Data, sheet: Shape<"DraftSheet">}} props */
export function Scene({ encounter, sheet }) {
  const { forms, edit, mistakes } = useEditor();
  const entries = forms.shapes.encounter;
  const things = entries.filter((each) => each.kind === "map:thing");
  const hidden = [...ELSEWHERE, ...things.map((each) => each.key)];
  const isFaulty = (/** @type {string[]} */ keys) => mistakes.some((each) => keys.some((key) => startsWith(each.path, [key])));
  const names = (/** @type {string} */ key) => Object.keys(tableOf(encounter[key])).map(worded).join(", ");
  return html`<section class="panel" aria-label="The scene">
    <h2>The scene</h2>
    <${Keys} entries=${entries} path=${[]} value=${encounter} usual=${{ start: "fight" }} always=${["start", "text"]} hidden=${hidden} more="More for the scene"
      onChange=${(/** @type {Data} */ changes, stroke = "") => edit(settings([], changes), stroke)} />
    <${Fold} title="Order" about=${encounter.order ? "Fixed" : "Rolled"} faulty=${isFaulty(["order", "initiative"])}>
      <${Order} encounter=${encounter} sheet=${sheet} />
    <//>
    ${things.map(
      (entry) => html`<${Fold} key=${entry.key} title=${entry.label} about=${names(entry.key)} faulty=${isFaulty([entry.key])}>
        <p class="quiet">${entry.text}</p>
        <${Things} entry=${entry} path=${[entry.key]} value=${encounter[entry.key]} />
      <//>`,
    )}
  </section>`;
}
