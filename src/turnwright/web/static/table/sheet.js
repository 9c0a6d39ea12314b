// A creature's sheet: what it is and has, its standing orders, and for the narrator the means to change it.
import { TokenPicture } from "../map/index.js";
import { Button, Form, get, html, Select, spoken, titled, useAnswer, useState } from "../shared/index.js";
import { useTable } from "./context.js";
import { Edits } from "./edits.js";
import { capital } from "./words.js";
import { Wounds } from "./wounds.js";

/** @import { Fields } from "./types.js" */

const THINGS = ["attacks", "spells", "abilities", "items"];
const STATES = ["held", "worn", "attuned"];

/** @param {{id: string}} props */
function Facts({ id }) {
  const { everyone, ask, say, game, tell, plays } = useTable();
  const creature = everyone[id];
  const numbers = useAnswer(() => plays(id) && get("numbers", { who: id }), [id, creature])?.things ?? {};
  const notesOn = (/** @type {string} */ name) => {
    const [uses, count] = [creature.uses?.[name], creature.counts?.[name]];
    return [
      Object.hasOwn(numbers, name) && say(numbers[name].join(" · ")),
      count && `×${count}`,
      uses !== undefined && `${uses} left`,
      ...STATES.filter((state) => creature[state]?.includes(name)),
    ].filter(Boolean);
  };
  // The other ways to make a sequence are numbered. They go by its name, and their parts tell them apart.
  const label = (/** @type {string} */ name) => {
    const first = name.replace(/-\d+$/, "");
    return capital(say(creature.abilities?.includes(name) && creature.abilities.includes(first) ? first : name));
  };
  const thing = (/** @type {string} */ name) =>
    html`<${Button} class="small" aria-label=${label(name)} aria-description=${notesOn(name).join(", ")} onClick=${() => ask(label(name), `help ${id} ${name}`, true)}>${label(name)} <small>${notesOn(name).join(", ")}</small><//>`;
  const feature = (/** @type {string} */ name) => {
    const text = game.rules.features[name];
    const explain = () => (text ? tell({ title: titled(name), events: [{ text, rule: "" }] }) : ask(titled(name), `help ${name}`, true));
    return html`<${Button} class="small" onClick=${explain}>${titled(name)}<//>`;
  };
  /** @type {(key: string) => string[]} */
  const listed = (key) =>
    (creature[key] ?? []).filter((/** @type {string} */ name) => key !== "items" || !creature.attacks?.includes(name));
  const list = (/** @type {string} */ key, /** @type {(name: string) => unknown} */ show) =>
    listed(key).length > 0 &&
    html`<div class="chips" role="group" aria-label=${titled(key)}><span>${titled(key)}</span>${listed(key).map(show)}</div>`;
  return html`
    ${creature.character && html`<p><b>${titled(creature.character)}</b></p>`}
    <dl class="stats">${Object.entries(creature.stats ?? {})
      .toSorted(([a], [b]) => Number(game.rules.rolled.includes(a)) - Number(game.rules.rolled.includes(b)))
      .map(([name, n]) => html`<div><dt>${spoken(name)}</dt><dd>${n}</dd></div>`)}</dl>
    ${THINGS.map((key) => list(key, thing))} ${list("features", feature)}
    ${creature.skills && html`<p><span class="quiet">Skills</span> ${creature.skills.map(titled).join(", ")}</p>`}
    ${Object.entries(creature.notes ?? {}).map(([name, text]) => html`<p><b>${titled(name)}</b> ${text}</p>`)}
  `;
}

/** @param {{id: string}} props */
function StandingOrders({ id }) {
  const { game, send } = useTable();
  const [told, setTold] = useState("");
  const give = async (/** @type {Fields} */ { reaction, order }) =>
    setTold((await send(`${id} standing ${reaction} ${order}`)) ? `${titled(reaction)}: ${spoken(order)}.` : "");
  return html`<details>
    <summary>Standing orders</summary>
    <${Form} onSend=${give}>
      <${Select} label="Reaction" name="reaction" choices=${[["default", "All the rest"], ...game.rules.reactions]} />
      <${Select} label="Order" name="order" choices=${game.rules.standing} />
      <button>Set</button><span role="status">${told}</span>
    <//>
  </details>`;
}

/** @param {{id: string}} props */
export function Sheet({ id }) {
  const { everyone, isNarrator, plays, acting, game, showTab } = useTable();
  const actAs = () => {
    acting.setPicked(id);
    showTab("map");
  };
  return html`<div class="sheet">
    ${plays(id) && acting.who !== id && html`<${Button} onClick=${actAs}>Act as ${everyone[id].name}<//>`}
    ${isNarrator && html`<${Wounds} id=${id} />`}
    ${isNarrator && html`<${Edits} id=${id} />`}
    <${Facts} id=${id} />
    ${plays(id) && game.rules.reactions.length > 0 && html`<${StandingOrders} id=${id} />`}
    ${plays(id) && html`<${TokenPicture} id=${id} creature=${everyone[id]} />`}
  </div>`;
}
