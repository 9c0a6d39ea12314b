// The narrator's hand on hit points, tracks, conditions and who plays, of one creature or of its group.
import { Button, distinct, Field, Form, html, quoted, Select, slug, spoken, titled, useState } from "../shared/index.js";
import { useTable } from "./context.js";
import { Switches } from "./edits.js";
import { Lasting, lastingIn } from "./lasting.js";

/** @import { Changed, Fields } from "./types.js" */

const stemOf = (/** @type {string} */ id) => id.match(/^(.+?)-?\d+$/)?.[1];

/** @param {{whom: string}} props */
function NewCondition({ whom }) {
  const { game, send } = useTable();
  const [added, setAdded] = useState(0);
  async function add(/** @type {Fields} */ given) {
    const name = Object.hasOwn(game.rules.conditions, slug(given.name)) ? slug(given.name) : quoted(given.name);
    if (await send(`gm add ${whom} ${name} ${given.value} ${lastingIn(given)}`)) setAdded(added + 1);
  }
  return html`<${Form} key=${added} onSend=${add}>
    <${Field} label="Condition" name="name" suggestions=${Object.keys(game.rules.conditions).map(titled)} required />
    <${Field} label="Value" name="value" type="number" min="1" />
    <${Lasting} />
    <button>Add</button>
  <//>`;
}

/** @param {{id: string}} props */
export function Wounds({ id }) {
  const { game, send, everyone, say } = useTable();
  const [whom, setWhom] = useState(id);
  const [stem, { name, side, hp, tracks = {}, conditions }] = [stemOf(id), everyone[id]];
  const ids = Object.keys(everyone);
  const isNumbered = stem && !everyone[stem] && ids.filter((each) => stemOf(each) === stem).length > 1;
  const hasSide = side && !everyone[side] && ids.filter((each) => everyone[each].side === side).length > 1;
  const groups = distinct([
    [id, name],
    isNumbered ? [stem, `Every ${spoken(stem)}`] : null,
    hasSide ? [side, `The ${spoken(side)}`] : null,
  ]);
  const harm = (/** @type {Fields} */ { verb, amount, type = "" }) => send(`gm ${verb} ${whom} ${amount} ${verb === "damage" ? type : ""}`);
  const mark = (/** @type {string} */ track, /** @type {string} */ sign, /** @type {string} */ label) =>
    html`<${Button} data-repeats aria-label="${label} ${spoken(track)}" onClick=${() => send(`gm set ${whom} ${track} ${sign}1`)}>${sign === "+" ? "+" : "−"}<//>`;
  return html`
    ${groups.length > 1 && html`<${Select} label="For" choices=${groups} value=${whom} onChange=${(/** @type {Changed} */ { target }) => setWhom(target.value)} />`}
    ${
      hp !== undefined &&
      html`<${Form} onSend=${harm}>
        <${Field} label="Hit points" name="amount" type="number" min="0" required />
        ${game.rules.types.length > 0 && html`<${Select} label="Damage type" name="type" choices=${[["", "None"], ...game.rules.types]} />`}
        <button name="verb" value="damage">Damage</button>
        <button name="verb" value="heal">Heal</button>
      <//>`
    }
    ${Object.keys(tracks).map((track) => html`<div class="chips"><span>${titled(track)}</span>${mark(track, "-", "Lower")}${mark(track, "+", "Raise")}</div>`)}
    <${NewCondition} whom=${whom} />
    <div class="row">${conditions.map((each) => html`<${Button} onClick=${() => send(`gm clear ${whom} ${each}`)}>End ${say(each)}<//>`)}</div>
    <${Switches} id=${id} whom=${whom} />
  `;
}
