// The narrator's other changes to a creature: its place, who plays it, what it has, and any value.
import { Picker } from "../setup/picker.js";
import { Button, Check, Field, Form, get, html, quoted, Select, slug, titled, useAnswer, useState } from "../shared/index.js";
import { useTable } from "./context.js";
import { Folded } from "./folded.js";
import { capital, resource } from "./words.js";

/** @import { Changed, Fields } from "./types.js" */

const BOTS = ["default", "charge", "random", "lookahead"];

/** @param {{id: string, whom?: string}} props */
export function RealDice({ id, whom = id }) {
  const { everyone, send } = useTable();
  const toggle = (/** @type {boolean} */ on) => send(`gm set ${whom} dice ${on ? "manual" : "auto"}`);
  return html`<${Check} label="Real dice" checked=${everyone[id]?.dice === "manual"} onToggle=${toggle} />`;
}

/** They show how it is with the creature, and change it for `whom`. @param {{id: string, whom: string}} props */
export function Switches({ id, whom }) {
  const { everyone, send } = useTable();
  const creature = everyone[id];
  const pickBot = (/** @type {Changed} */ { target }) => send(`gm set ${whom} bot ${target.value}`);
  return html`<div class="row">
    <${Check} label="Hidden" checked=${!!creature.hidden} onToggle=${(/** @type {boolean} */ on) => send(`gm ${on ? "hide" : "reveal"} ${whom}`)} />
    <${Check} label="Bot plays" checked=${!!creature.bot} onToggle=${(/** @type {boolean} */ on) => send(`gm set ${whom} bot ${on}`)} />
    ${creature.bot && html`<${Select} label="Which bot" value=${creature.bot} choices=${BOTS} onChange=${pickBot} />`}
    <${RealDice} id=${id} whom=${whom} />
  </div>`;
}

/** @param {{id: string}} props */
function Values({ id }) {
  const { game, everyone, send } = useTable();
  const creature = everyone[id];
  /** @type {[string, string, unknown][]} */
  const all = [
    ["hp", "Hit points", creature.hp],
    ["max-hp", "Most hit points", creature["max-hp"]],
    ["name", "Name", creature.name],
    ["side", "Side", creature.side],
    ["size", "Size", creature.size],
    ["height", "Height, in feet", creature.height],
    ["level", "Level", creature.character && Number(creature.character.match(/\d+/)?.[0])],
  ];
  for (const [name, n] of Object.entries(creature.resources ?? {})) all.push([`resources.${name}`, capital(resource(name)), n]);
  for (const name of Object.keys(game.rules.stats)) all.push([name, titled(name), creature.stats?.[name]]);
  const values = all.filter(
    ([key, , value], n) => value !== undefined && all.findIndex((each) => each[0] === key && each[2] !== undefined) === n,
  );
  const [picked, setPicked] = useState("");
  const [key, , now] = values.find((each) => each[0] === picked) ?? values[0];
  const written = (/** @type {string} */ value) => (key === "name" ? quoted(value) : key === "side" ? slug(value) : value);
  return html`<${Form} onSend=${async (/** @type {Fields} */ { value }) => void (await send(`gm set ${id} ${key} ${written(value)}`))}>
    <${Select} label="Change" value=${key} choices=${values} onChange=${(/** @type {Changed} */ { target }) => setPicked(target.value)} />
    ${
      key === "size"
        ? html`<${Select} label="To" name="value" choices=${game.rules.sizes} />`
        : html`<${Field} key=${key + now} label="To" name="value" type=${typeof now === "number" ? "number" : "text"} defaultValue=${now} required />`
    }
    <button>Set</button>
  <//>`;
}

/** @param {{id: string}} props */
function Gifts({ id }) {
  const { send, everyone } = useTable();
  const lists = useAnswer(() => get("forms"), [])?.lists;
  if (!lists) return null;
  const { attacks = [], items = [], spells = [], features = [] } = lists;
  const give = (/** @type {string} */ item) => send(`gm give ${id} ${item}`);
  /** @type {(label: string, offers: {id: string}[], onPick: (id: string) => unknown) => unknown} */
  const picker = (label, offers, onPick) =>
    offers.length > 0 &&
    html`<${Picker} label=${label} offers=${offers} onPick=${(/** @type {{id: string}} */ offer) => onPick(offer.id)} />`;
  const own = (everyone[id].features ?? []).map((/** @type {string} */ name) => ({ id: name, label: titled(name) }));
  return html`
    <${Picker} label="Give an item" offers=${[...attacks, ...items]} onPick=${(/** @type {{id: string}} */ offer) => give(offer.id)}
      onNew=${(/** @type {string} */ name) => give(slug(name))} fresh=${(/** @type {string} */ name) => `Give “${name}”`} />
    ${picker("Teach a spell", spells, (spell) => send(`gm set ${id} spells.${spell} {}`))}
    ${picker("Grant a feature", features, (feature) => send(`gm grant ${id} ${feature}`))}
    ${picker("Take a feature away", own, (feature) => send(`gm revoke ${id} ${feature}`))}`;
}

/** @param {{id: string}} props */
export function Edits({ id }) {
  const { game, state, send, everyone, acting } = useTable();
  const creature = everyone[id];
  const place = state.order.indexOf(id);
  const shift = (/** @type {number} */ by) => {
    const order = state.order.filter((other) => other !== id).toSpliced(place + by, 0, id);
    return send(`gm order ${order.slice(0, place + 2).join(" ")}`);
  };
  const placing = () =>
    acting.narrate(`Place ${creature.name}`, "at SQUARE", "It costs nothing, and provokes nobody.", { lead: `set ${id} ` });
  return html`
    <div class="row">
      ${game.map && html`<${Button} onClick=${placing}>Place<//>`}
      ${place > 0 && html`<${Button} onClick=${() => shift(-1)}>Earlier<//>`}
      ${place >= 0 && place < state.order.length - 1 && html`<${Button} onClick=${() => shift(1)}>Later<//>`}
      <${Button} onClick=${() => send(`gm remove ${id}`)}>Remove<//>
    </div>
    <details><summary>Change a value</summary><${Values} id=${id} /></details>
    <${Folded} title="Items, spells and features"><${Gifts} id=${id} /><//>
  `;
}
