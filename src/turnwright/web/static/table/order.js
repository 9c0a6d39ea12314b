// The order: a card for each creature.
import { Badge } from "../map/index.js";
import { Button, classes, html, titled, useEffect, useRef } from "../shared/index.js";
import { useTable } from "./context.js";
import { Sheet } from "./sheet.js";
import { Budgets, Conditions, Health, lightOf, Tracks } from "./vitals.js";
import { isUp } from "./words.js";

const CROWD = 8; // With more in the order, a foe shows its budgets only while it acts or is open.

/** @param {{id: string, plain?: boolean}} props A plain one does not open. */
export function Card({ id, plain }) {
  const { everyone, state, prompt, opened, open } = useTable();
  const creature = everyone[id];
  const acts = state.acting.includes(id) && !["declare", "activity"].includes(prompt.kind);
  const asked = prompt.who.includes(id) && prompt.kind !== "turn";
  const opens = !plain && Boolean(creature.stats);
  const isOpen = opened === id && opens;
  const isOneOfMany = state.order.length > CROWD && creature.side !== "party" && !(acts || asked || isOpen || plain);
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if ((acts || isOpen) && !plain) card.current?.scrollIntoView({ block: "nearest" });
  }, [acts, isOpen]);

  const heading = html`
    <${Badge} creature=${creature} />
    <span class="name">${creature.name}</span>
    ${asked && html`<span class="flag" role="img" aria-label="Awaited" title="Awaited">?</span>`}
    <${Health} creature=${creature} />
  `;
  return html`<article ref=${card} aria-label=${creature.name} aria-current=${acts} class=${classes("card", acts && "acting", !isUp(creature) && "down")}>
    ${opens ? html`<${Button} class="heading" aria-expanded=${isOpen} onClick=${() => open(isOpen ? null : id)}>${heading}<//>` : html`<div class="heading">${heading}</div>`}
    <${Tracks} creature=${creature} />
    ${!isOneOfMany && html`<${Budgets} creature=${creature} />`}
    <${Conditions} creature=${creature} />
    ${isOpen && html`<${Sheet} id=${id} />`}
  </article>`;
}

export function Order() {
  const { state, everyone } = useTable();
  const others = Object.keys(everyone).filter((id) => !state.order.includes(id));
  const entries = (/** @type {string | null} */ before) =>
    (state.entries ?? [])
      .filter((entry) => state.round && entry.before === before)
      .map(
        ({ name, count, text }) =>
          html`<li key=${name}><article class="card" title=${text}><div class="heading"><span class="name">${titled(name)}</span>at ${count}</div></article></li>`,
      );
  const cards = (/** @type {string[]} */ ids) => ids.flatMap((id) => [...entries(id), html`<li key=${id}><${Card} id=${id} /></li>`]);
  return html`<section class="order" aria-label="Order">
    <h2>Order</h2>
    <ol>${cards(state.order)}${entries(null)}</ol>
    ${others.length > 0 && html`<h2>Also here</h2><ol>${cards(others)}</ol>`}
    ${
      state.lights &&
      html`<h2>Burning on the ground</h2>
      <span class="conditions">
        ${state.lights.map(({ item, at, left }) => html`<span class="condition aside">${lightOf(at ? `${item} at ${at}` : item, left)}</span>`)}
      </span>`
    }
  </section>`;
}
