// The log, where a line opens to show its dice and clauses, and a line for typing commands.
import { get } from "./api.js";
import { Button, Field, Form, classes, distinct, html, useAnswer, useState, useTable } from "./ui.js";

const PAGE = 400;
const HEADING = /('s turn|\d begins)\.$/;

export function Clause({ name }) {
  const { clauses } = useTable().game.rules;
  if (!Object.hasOwn(clauses, name)) return null;
  const { text, house } = clauses[name];
  return html`<p class="clause"><code>${name}</code> ${text} ${house && html`<i>House ruling:</i> ${house}`}</p>`;
}

function Line({ event }) {
  const [open, setOpen] = useState(false);
  const details = event.details ?? [];
  const cited = details.flatMap((detail) => [...detail.matchAll(/\[([\w.-]+)\]/g)].map((found) => found[1]));
  return html`<li class=${classes(HEADING.test(event.text) && "beat")} style=${{ "--depth": Math.min(event.depth ?? 0, 4) }}>
    <details onToggle=${({ target }) => setOpen(target.open)}>
      <summary>
        <span>${event.text}</span>
        ${event.dice && html`<span class="dice">${event.dice.slice(0, 6).map((face) => html`<i>${face}</i>`)}</span>`}
      </summary>
      ${open &&
      html`<div class="why">
        ${details.map((detail) => html`<p>${detail}</p>`)} ${event.typed && html`<p>Rolled with real dice.</p>`}
        ${distinct([event.rule, ...cited]).map((name) => html`<${Clause} name=${name} />`)}
      </div>`}
    </details>
  </li>`;
}

function CommandLine() {
  const { send, prompt } = useTable();
  const [line, setLine] = useState("");
  const found = useAnswer(() => line && get(`completions?line=${encodeURIComponent(line)}`), [line, prompt.id], 120);
  return html`<${Form} onSend=${async () => (await send(line)) && setLine("")}>
    <${Field} label="Command" wide required placeholder="help" spellcheck=${false} value=${line}
      suggestions=${found?.words?.map((word) => line.replace(/\S*$/, () => word)) ?? []} onInput=${(event) => setLine(event.target.value)} />
    <button>Send</button>
  <//>`;
}

export function Log() {
  const { log, role, prompt } = useTable();
  const [last, setLast] = useState(0);
  const longer = useAnswer(() => last && get(`log?last=${last}`), [last, prompt.id]);
  const events = longer?.events ?? log;
  const seen = {};
  const keyOf = ({ text }) => `${(seen[` ${text}`] = (seen[` ${text}`] ?? 0) + 1)} ${text}`;
  const mayBeMore = last ? events.length >= last : events.length >= 80;
  return html`<section class="log" aria-label="Log">
    <h2>Log</h2>
    <div class="lines">
      <div>
        ${mayBeMore && html`<${Button} class="small" onClick=${() => setLast(last + PAGE)}>Show earlier<//>`}
        <ol aria-live="polite">${events.map((event) => html`<${Line} key=${keyOf(event)} event=${event} />`)}</ol>
      </div>
    </div>
    ${role !== "screen" && html`<${CommandLine} />`}
  </section>`;
}
