// The log. A blow is one line, which opens to show its rolls, modifiers and clauses.
import { Button, classes, distinct, get, html, useAnswer, useState } from "../shared/index.js";
import { Clause, citedIn, uncited } from "./clauses.js";
import { CommandLine } from "./command-line.js";
import { useTable } from "./context.js";
import { capital } from "./words.js";

/** @import { Passage } from "./types.js" */

const PAGE = 300;
const SENT = 50; // The passages that come with an update.
const MOST_DICE = 4;
const LONGEST = 320;

/** A long briefing is cut to its first sentence until it is opened. */
const shortened = (/** @type {string} */ text) => (text.length > LONGEST ? text.replace(/(?<=[.!?]) .*/s, " …") : text);

/** @param {{passage: Passage}} props */
function Details({ passage: { text, events } }) {
  const clauses = distinct(events.flatMap(({ rule, details = [] }) => [rule, ...details.flatMap(citedIn)]));
  const isSaid = events.length === 1 && shortened(text) === text;
  return html`<div class="why">
    ${events.map(
      (event) => html`<div>
        ${!isSaid && html`<p>${event.text}</p>`}
        ${event.details?.map((detail) => html`<p class="quiet">${capital(uncited(detail))}</p>`)}
      </div>`,
    )}
    ${events.some((event) => event.typed) && html`<p class="quiet">Rolled with real dice.</p>`}
    ${clauses.filter((name) => name !== "all.narrator" && name !== "all.asking").map((name) => html`<${Clause} name=${name} />`)}
  </div>`;
}

/** @param {{passage: Passage}} props */
export const Told = ({ passage: { text, result, edges = [] } }) =>
  html`${shortened(text)} ${edges.map((edge) => html`<span class="edge">${edge}</span> `)}${result && html`<b>${result}</b>`}`;

/** @param {{passage: Passage}} props */
function Line({ passage }) {
  const [open, setOpen] = useState(false);
  const dice = passage.events.find((event) => event.text === passage.text)?.dice ?? [];
  const toggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) => setOpen(target.open);
  return html`<li class=${classes(passage.kind === "heading" && "beat")} style=${{ "--depth": Math.min(passage.depth ?? 0, 4) }}>
    <details onToggle=${toggle}>
      <summary>
        <span><${Told} passage=${passage} /></span>
        ${dice.length > 0 && dice.length <= MOST_DICE && html`<span class="dice">${dice.map((face) => html`<i>${face}</i>`)}</span>`}
      </summary>
      ${open && html`<${Details} passage=${passage} />`}
    </details>
  </li>`;
}

export function Log() {
  const { story, role, prompt } = useTable();
  const [last, setLast] = useState(0);
  const longer = useAnswer(() => last > 0 && get("story", { last }), [last, prompt.id]);
  const passages = longer?.passages ?? story;
  const seen = new Map();
  const keyOf = (/** @type {Passage} */ { text }) => `${seen.set(text, (seen.get(text) ?? 0) + 1).get(text)} ${text}`;
  return html`<section class="log" aria-label="Log">
    <h2>Log</h2>
    <div class="lines">
      <div>
        ${passages.length >= (last || SENT) && html`<${Button} class="small" onClick=${() => setLast(last + PAGE)}>Show earlier<//>`}
        <ol aria-live="polite">${passages.map((passage) => html`<${Line} key=${keyOf(passage)} passage=${passage} />`)}</ol>
      </div>
    </div>
    ${role !== "screen" && html`<${CommandLine} />`}
  </section>`;
}
