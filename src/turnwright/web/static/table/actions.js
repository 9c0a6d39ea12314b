// A creature's actions as buttons: its weapons, spells and abilities with their numbers, and then the rest by cost.
import { Button, classes, distinct, html, spoken, titled, useState } from "../shared/index.js";
import { useTable } from "./context.js";
import { isDeclared } from "./drafts.js";
import { entriesOf, keyOf, priceOf, refusalOf, titleOf } from "./entries.js";
import { resource } from "./words.js";

/** @import { Action, Changed, Entry, Use } from "./types.js" */

const MANY_THINGS = 18;
const GROUPS = new Map([
  ["nothing", "free"],
  ["what its item takes", "varies"],
]);

/** What the action would cost now, if that is one thing; otherwise its usual cost. */
function groupOf(/** @type {Action} */ action) {
  if (action.kind === "activity") return "activity";
  if (isDeclared(action) && action.cost === "nothing") return "to declare";
  const costs = distinct(action.options.map((option) => option.cost?.join(" and ") ?? "nothing"));
  const said = costs.length === 1 ? costs[0] : action.cost.split(" or ")[0];
  return GROUPS.get(said) ?? said;
}

/** @param {{use: Use}} props */
export function Numbers({ use }) {
  const { game, say } = useTable();
  const [usual] = Object.keys(game.rules.budgets);
  const terms = [use.area || use.distance, ...distinct(use.cost.filter((name) => name !== usual)).map(spoken), ...priceOf(use)].filter(
    Boolean,
  );
  return html`${use.numbers.length > 0 && html`<span class="numbers">${say(use.numbers.join(" · "))}</span>`}
    ${terms.length > 0 && html`<small>${terms.join(" · ")}</small>`}`;
}

/** @param {{entry: Entry}} props */
function ActionButton({ entry }) {
  const { acting, say, everyone } = useTable();
  const { action, use } = entry;
  // A refusal is of the action as a chain's first. What went before may have made it possible.
  const refusal = isDeclared(action) && acting.chain.length ? null : refusalOf(entry);
  const why = refusal && (refusal.plain ?? refusal.message);
  const items = distinct(action.options.map((option) => option.item));
  const only = !use && items.length === 1 && action.usage[0].includes("ITEM") && say(items[0]);
  const left = (action.spends ?? []).map(
    (name) => `${everyone[acting.who].resources?.[name] ?? 0} ${name === action.name ? "" : `${resource(name)} `}left`,
  );
  const note = [only, ...(action.numbers ?? []).map(say), ...left].filter(Boolean).join(" · ");
  const eye = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && use && acting.setHover(entry);
  return html`<${Button} class=${classes(use && "use", refusal && "refused")} aria-label=${titleOf(entry, say)} title=${why ?? action.text}
    aria-description=${why ? `Refused: ${why}` : use?.numbers.join(", ")} onClick=${() => acting.choose(entry)}
    onPointerEnter=${eye} onPointerLeave=${() => use && acting.setHover(null)}>
    ${use ? html`<b>${titleOf(entry, say)}</b><${Numbers} use=${use} />` : html`${titleOf(entry, say)} ${note && html`<small>${note}</small>`}`}
  <//>`;
}

/** @param {{things: Entry[], others: Entry[]}} props */
function Buttons({ things, others }) {
  const { game, say } = useTable();
  const [sought, setSought] = useState("");
  const budgets = ["activity", "to declare", ...Object.keys(game.rules.budgets)];
  const rank = (/** @type {string} */ group) => (budgets.includes(group) ? budgets.indexOf(group) : budgets.length);
  const isLong = things.length > MANY_THINGS;
  const isSought = (/** @type {Entry} */ entry) => !isLong || titleOf(entry, say).toLowerCase().includes(sought.trim().toLowerCase());
  const [found, plain] = [things.filter(isSought), others.filter(isSought)];
  const groups = distinct(plain.map(({ action }) => groupOf(action))).sort((a, b) => rank(a) - rank(b));
  // In a game with no budgets, a deed's price is in its steps, so none can be called free.
  const title = (/** @type {string} */ group) => (group === "free" && !Object.keys(game.rules.budgets).length ? "actions" : group);
  const buttons = (/** @type {Entry[]} */ some) => some.map((entry) => html`<${ActionButton} key=${keyOf(entry)} entry=${entry} />`);
  const seek = (/** @type {Changed} */ { target }) => setSought(target.value);
  return html`
    ${isLong && html`<input type="search" aria-label="Find an action" placeholder="Find an action…" value=${sought} onInput=${seek} />`}
    ${found.length > 0 && html`<div class="things" role="group" aria-label="Weapons, spells and abilities">${buttons(found)}</div>`}
    <div class="actions">
      ${groups.map(
        (group) => html`<div key=${group} role="group" aria-label=${titled(title(group))}>
          <h3>${titled(title(group))}</h3>
          ${buttons(plain.filter(({ action }) => groupOf(action) === group))}
        </div>`,
      )}
    </div>`;
}

export function Actions() {
  const { acting, nameOf } = useTable();
  const isInTheCorner = (/** @type {Action} */ { name, usage }) => name === "end" && usage.join() === "end" && acting.ending;
  const { things, others } = entriesOf(acting.offer.actions.filter((action) => !isInTheCorner(action)));
  // What is only out of range or spent keeps its place, so that the buttons do not move about in a turn.
  const isFolded = (/** @type {Entry} */ entry) => {
    const code = refusalOf(entry)?.code ?? "";
    return code === "not-now" || (code === "not-allowed" && !(isDeclared(entry.action) && acting.chain.length));
  };
  if (!acting.offer.actions.length) return acting.busy && html`<p class="quiet">Finding what ${nameOf(acting.who)} can do…</p>`;
  const timely = others.filter(({ action }) => action.between && !action.refusal);
  const isShown = (/** @type {Entry} */ entry) => !isFolded(entry);
  return html`
    <div class="row">${timely.map((entry) => html`<${ActionButton} key=${keyOf(entry)} entry=${entry} />`)}</div>
    <${Buttons} key=${acting.who} things=${things.filter(isShown)} others=${others.filter((entry) => isShown(entry) && !timely.includes(entry))} />
    ${
      [...things, ...others].some(isFolded) &&
      html`<details>
        <summary>What ${nameOf(acting.who)} cannot do now</summary>
        <${Buttons} things=${things.filter(isFolded)} others=${others.filter(isFolded)} />
      </details>`
    }
  `;
}
