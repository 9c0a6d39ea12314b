// A creature's open card: its sheet, its standing orders, and the narrator's edits.
import { Button, Check, Field, Form, Select, distinct, html, quoted, slug, spoken, titled, useState, useTable } from "./ui.js";

const BOTS = ["default", "charge", "random", "lookahead"];
const LISTS = ["attacks", "spells", "abilities", "items", "held", "worn", "attuned", "features", "skills"];

function Facts({ id, creature }) {
  const { send } = useTable();
  const counted = (name) => {
    const n = creature.uses?.[name] ?? creature.counts?.[name];
    return typeof n === "number" ? `${spoken(name)} (${n})` : spoken(name);
  };
  return html`
    ${creature.character && html`<p><b>${titled(creature.character)}</b></p>`}
    <dl class="stats">
      ${Object.entries(creature.stats).map(([name, n]) => html`<div><dt>${spoken(name)}</dt><dd>${n}</dd></div>`)}
    </dl>
    ${LISTS.filter((key) => creature[key]?.length).map(
      (key) => html`<p><b>${titled(key)}</b> ${creature[key].map(counted).join(", ")}</p>`,
    )}
    ${creature.attacks && html`<${Button} class="chip" onClick=${() => send(`help ${id}`)}>What its things do<//>`}
    ${Object.entries(creature.notes ?? {}).map(([name, text]) => html`<p><b>${titled(name)}</b> ${text}</p>`)}
  `;
}

function StandingOrders({ id }) {
  const { game, send } = useTable();
  const [told, setTold] = useState("");
  const give = async ({ reaction, order }) =>
    setTold((await send(`${id} standing ${reaction} ${order}`)) ? `${titled(reaction)}: ${order}.` : "");
  return html`<details>
    <summary>Standing orders</summary>
    <${Form} onSend=${give}>
      <${Select} label="Reaction" name="reaction" choices=${["default", ...game.rules.reactions]} />
      <${Select} label="Order" name="order" choices=${game.rules.standing} />
      <button>Set</button><span role="status">${told}</span>
    <//>
  </details>`;
}

function Wounds({ id }) {
  const { game, send, everyone } = useTable();
  const [whom, setWhom] = useState(id);
  const stemOf = (each) => each.match(/^(.+?)-?\d+$/)?.[1];
  const [stem, { name: own, side }] = [stemOf(id), everyone[id]];
  const numbered = stem && !everyone[stem] && Object.keys(everyone).filter((each) => stemOf(each) === stem).length > 1;
  const groups = [[id, own], numbered && [stem, `Every ${spoken(stem)}`], side && !everyone[side] && [side, `The ${spoken(side)}`]];
  const addCondition = ({ name, level, lasting }) => {
    const known = Object.hasOwn(game.rules.conditions, slug(name));
    return send(`gm add ${whom} ${known ? slug(name) : quoted(name)} ${level} ${lasting}`);
  };
  const lastings = ["until start of own turn", "until end of own next turn", "for 3 rounds", "for 1 min", "for 1 h"];
  return html`
    <${Select} label="For" choices=${groups.filter(Boolean)} value=${whom} onChange=${({ target }) => setWhom(target.value)} />
    <${Form} onSend=${({ verb, amount }) => send(`gm ${verb} ${whom} ${amount}`)}>
      <${Field} label="Hit points" name="amount" type="number" min="0" required />
      <button name="verb" value="damage">Damage</button>
      <button name="verb" value="heal">Heal</button>
    <//>
    <${Form} onSend=${addCondition}>
      <${Field} label="Condition" name="name" suggestions=${Object.keys(game.rules.conditions)} required />
      <${Field} label="Level" name="level" type="number" min="1" />
      <${Field} label="Lasting" name="lasting" suggestions=${lastings} />
      <button>Add</button>
    <//>
    <div class="row">
      ${everyone[id].conditions.map(
        (name) => html`<${Button} onClick=${() => send(`gm clear ${whom} ${name}`)}>End ${spoken(name)}<//>`,
      )}
    </div>
  `;
}

function Edits({ id }) {
  const { game, state, send, everyone, acting } = useTable();
  const creature = everyone[id];
  const place = state.order.indexOf(id);
  const shift = (by) => {
    const order = state.order.filter((other) => other !== id);
    order.splice(place + by, 0, id);
    return send(`gm order ${order.slice(0, place + 2).join(" ")}`);
  };
  const keys = distinct(["hp", "max-hp", "name", "side", "size", ...(creature.character ? ["level", "class"] : []), ...Object.keys(game.rules.stats)]);
  const placing = () => acting.narrate("at SQUARE", `Put ${creature.name} on a square, at no cost.`, { lead: `set ${id} ` });
  return html`
    <div class="row">
      ${game.map && html`<${Button} onClick=${placing}>Place<//>`}
      ${place > 0 && html`<${Button} onClick=${() => shift(-1)}>Earlier<//>`}
      ${place >= 0 && place < state.order.length - 1 && html`<${Button} onClick=${() => shift(1)}>Later<//>`}
      <${Button} onClick=${() => send(`gm remove ${id}`)}>Remove<//>
    </div>
    <div class="row">
      <${Check} label="Hidden" checked=${!!creature.hidden} onToggle=${(on) => send(`gm ${on ? "hide" : "reveal"} ${id}`)} />
      <${Check} label="Bot plays" checked=${!!creature.bot} onToggle=${(on) => send(`gm set ${id} bot ${on}`)} />
      ${creature.bot &&
      html`<select aria-label="Which bot" value=${creature.bot} onChange=${(event) => send(`gm set ${id} bot ${event.target.value}`)}>
        ${BOTS.map((bot) => html`<option value=${bot}>${titled(bot)}</option>`)}
      </select>`}
      <${RealDice} id=${id} />
    </div>
    <details>
      <summary>Change a value</summary>
      <${Form} onSend=${({ key, value }) => send(`gm set ${id} ${key} ${value}`)}>
        <${Field} label="Key" name="key" suggestions=${keys} required />
        <${Field} label="Value" name="value" required />
        <button>Set</button>
      <//>
    </details>
  `;
}

export function RealDice({ id }) {
  const { everyone, send } = useTable();
  const toggle = (on) => send(`gm set ${id} dice ${on ? "manual" : "auto"}`);
  return html`<${Check} label="Real dice" checked=${everyone[id]?.dice === "manual"} onToggle=${toggle} />`;
}

export function Sheet({ id }) {
  const { everyone, isNarrator, plays, acting, game } = useTable();
  return html`<div class="sheet">
    ${plays(id) && acting.who !== id &&
    html`<${Button} onClick=${() => acting.setPicked(id)}>Act as ${everyone[id].name}<//>`}
    ${isNarrator && html`<${Wounds} id=${id} /><${Edits} id=${id} />`}
    ${plays(id) && game.rules.reactions.length > 0 && html`<${StandingOrders} id=${id} />`}
    <${Facts} id=${id} creature=${everyone[id]} />
  </div>`;
}
