// The order: a card for each creature, with hit points, conditions and budgets.
import { Sheet } from "./sheet.js";
import { Badge, heightOf } from "./tokens.js";
import { Button, classes, duration, html, spoken, titled, useEffect, useRef, useTable } from "./ui.js";

const MOST_PIPS = 6;

const lightOf = (name, left) => `${titled(name)} lit${left === null ? "" : `, ${duration(left)} left`}`;

export function Health({ creature }) {
  if (creature.hp === undefined) return null;
  const most = creature["max-hp"];
  return html`<span class="health">
    <meter min="0" max=${most} low=${most / 4} high=${most / 2} optimum=${most} value=${creature.hp} aria-hidden="true" />
    <span><b>${creature.hp}</b>/${most} hp</span>
  </span>`;
}

function Budget({ name, left, size, unit }) {
  const most = Math.max(left, size);
  const label = `${spoken(name)}: ${left} of ${most} ${unit}`.trim();
  const pips = () => Array.from({ length: most }, (_, n) => html`<i class=${classes("pip", n < left && "full")} />`);
  return html`<span class=${classes("budget", !left && "spent")} role="img" aria-label=${label} title=${label}>
    ${unit || most > MOST_PIPS ? html`<b>${left}${unit && ` ${unit}`}</b>` : pips()} ${spoken(name)}
  </span>`;
}

function Budgets({ creature }) {
  const { game, prompt, state } = useTable();
  if (!creature.budget || !creature.side) return null;
  const sizes = creature["budget-size"];
  return html`<div class="budgets">
    ${Object.entries(creature.budget)
      .filter(([name, left]) => state.round && prompt.kind !== "over" && (left || sizes[name]))
      .map(([name, left]) => html`<${Budget} name=${name} left=${left} size=${sizes[name]} unit=${game.rules.budgets[name] ?? ""} />`)}
    ${Object.entries(creature.resources).map(([name, n]) => html`<span class="budget">${spoken(name)}: <b>${n}</b></span>`)}
  </div>`;
}

export function Conditions({ creature }) {
  const { game } = useTable();
  const effects = creature.effects ?? [...(creature.bloodied ? ["bloodied"] : []), ...creature.conditions].map((name) => ({ name }));
  const notes = [
    ...Object.entries(creature.progress ?? {}).map(([name, n]) => `${titled(name)}: ${n} put in`),
    ...Object.entries(creature.lights ?? {}).map(([name, left]) => lightOf(name, left)),
    creature.height && heightOf(creature),
    creature["out-of-sight"] && "Out of sight",
    creature.hidden && "Hidden from players",
    creature.bot && "Bot",
  ].filter(Boolean);
  if (!effects.length && !notes.length) return null;
  return html`<span class="conditions">
    ${effects.map(
      ({ name, note, ends }) => html`<span class="condition" title=${game.rules.conditions[name]}>
        <b>${titled(name)}${creature.levels?.[name] && ` ${creature.levels[name]}`}</b>${note && ` (${note})`}${ends && html`<small> ends ${ends}</small>`}
      </span>`,
    )}
    ${notes.map((note) => html`<span class="condition aside">${note}</span>`)}
  </span>`;
}

export function Card({ id, plain }) {
  const { everyone, state, prompt, opened, setOpened } = useTable();
  const creature = everyone[id];
  const acts = state.acting.includes(id) && !["declare", "activity"].includes(prompt.kind);
  const asked = prompt.who.includes(id) && prompt.kind !== "turn";
  const open = opened === id && !plain;
  const card = useRef();
  useEffect(() => {
    const list = card.current.closest(".order");
    if ((acts || open) && list?.scrollHeight > list?.clientHeight) card.current.scrollIntoView({ block: "nearest" });
  }, [acts, open]);

  const heading = html`
    <${Badge} creature=${creature} />
    <span class="name">${creature.name}</span>
    ${(acts || asked) && html`<span class="flag">${asked ? "asked" : "turn"}</span>`}
    <${Health} creature=${creature} />
  `;
  return html`<article ref=${card} aria-label=${creature.name} aria-current=${acts}
    class=${classes("card", acts && "acting", creature.hp === 0 && "down")}>
    ${plain || creature.hp === undefined
      ? html`<div class="heading">${heading}</div>`
      : html`<${Button} class="heading" aria-expanded=${open} onClick=${() => setOpened(open ? null : id)}>${heading}<//>`}
    <${Budgets} creature=${creature} />
    <${Conditions} creature=${creature} />
    ${open && creature.hp !== undefined && html`<${Sheet} id=${id} />`}
  </article>`;
}

export function Order() {
  const { state, everyone } = useTable();
  const others = Object.keys(everyone).filter((id) => !state.order.includes(id));
  const entries = (before) =>
    (state.entries ?? [])
      .filter((entry) => state.round && entry.before === before)
      .map(({ name, count, text }) => html`<li key=${name}><article class="card" title=${text}><div class="heading"><span class="name">${titled(name)}</span>at ${count}</div></article></li>`);
  const cards = (ids, last) => html`<ol>${ids.flatMap((id) => [...entries(id), html`<li key=${id}><${Card} id=${id} /></li>`])}${last}</ol>`;
  return html`<section class="order" aria-label="Order">
    <h2>Order</h2>
    ${cards(state.order, entries(null))} ${others.length > 0 && html`<h2>Also here</h2>${cards(others)}`}
    ${state.lights &&
    html`<h2>Burning on the ground</h2>
      <span class="conditions">
        ${state.lights.map(({ item, at, left }) => html`<span class="condition aside">${lightOf(at ? `${item} at ${at}` : item, left)}</span>`)}
      </span>`}
  </section>`;
}
