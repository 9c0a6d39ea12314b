// With no map: who stands next to whom.
import { Badge } from "../map/index.js";
import { classes, distinct, html, spoken, titled } from "../shared/index.js";
import { useTable } from "./context.js";
import { Conditions, Health, Tracks } from "./vitals.js";
import { isUp } from "./words.js";

/** @import { Creature, Spot } from "./types.js" */
/** @typedef {{onPoint: (spot: Spot) => unknown}} Pointing */

/** Those who are next to one another, as groups; then everyone else, by side. */
function groups(/** @type {Record<string, Creature>} */ everyone) {
  const left = new Set(Object.keys(everyone));
  const melees = [];
  for (const id of left) {
    const group = new Set([id]);
    for (const member of group) for (const other of everyone[member]["next-to"] ?? []) group.add(other);
    if (group.size > 1) {
      for (const member of group) left.delete(member);
      melees.push({ title: "Close together", close: true, ids: [...group] });
    }
  }
  const sideOf = (/** @type {string} */ id) => everyone[id].side || "objects";
  const sides = distinct([...left].map(sideOf));
  return [...melees, ...sides.map((side) => ({ title: titled(side), close: false, ids: [...left].filter((id) => sideOf(id) === side) }))];
}

/** @param {Pointing & {id: string}} props */
function Figure({ id, onPoint }) {
  const { everyone, state, acting, nameOf, say } = useTable();
  const creature = everyone[id];
  const near = creature["next-to"] ?? [];
  return html`<button type="button" data-repeats aria-pressed=${acting.aims.includes(id)}
    class=${classes("figure", state.acting.includes(id) && "acting", !isUp(creature) && "down")}
    onPointerEnter=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && acting.setHover({ id })}
    onPointerLeave=${() => acting.setHover(null)} onClick=${(/** @type {MouseEvent} */ event) => event.detail < 3 && onPoint({ id })}>
    <${Badge} creature=${creature} />
    <span class="name">${creature.name}</span>
    <${Health} creature=${creature} />
    <${Tracks} creature=${creature} />
    ${near.length > 0 && html`<small>next to ${near.map(nameOf).join(", ")}</small>`}
    ${creature.declared && html`<small>will ${say(creature.declared.join(", then "))}</small>`}
    <${Conditions} creature=${creature} />
  </button>`;
}

/** @param {Pointing & {caption: string}} props */
export function Scene({ onPoint, caption }) {
  const { everyone, state } = useTable();
  return html`<div class="scene" role="group" aria-label="Scene">
      ${groups(everyone).map(
        ({ title, close, ids }) => html`<section class=${classes(close && "close")}>
          <h2>${title}</h2>
          <div>${ids.map((id) => html`<${Figure} key=${id} id=${id} onPoint=${onPoint} />`)}</div>
        </section>`,
      )}
      ${state.ground.length > 0 && html`<p>On the ground: ${state.ground.map(({ item }) => spoken(item)).join(", ")}</p>`}
    </div>
    <p class="quiet glimpse" role="status">${caption}</p>`;
}
