// Exploration: the clock, lights, countdowns, and the rule set's options with their last results.
import { Button, Check, duration, Field, Form, html, slug, spoken, titled } from "../shared/index.js";
import { useTable } from "./context.js";

/** @import { Fields } from "./types.js" */

/** @param {{title: string, children: unknown}} props */
const Tile = ({ title, children }) => html`<section class="tile" aria-label=${title}><h2>${title}</h2>${children}</section>`;

function Lights() {
  const { state } = useTable();
  const lights = Object.values(state.creatures).flatMap((creature) =>
    Object.entries(creature.lights ?? {}).map(([name, left]) => ({ owner: creature.name, name, left })),
  );
  return html`<${Tile} title="Lights">
    ${lights.map(({ owner, name, left }) => html`<p>${owner}'s ${spoken(name)} <b>${left === null ? "lit" : duration(left)}</b></p>`)}
    ${!lights.length && html`<p class="quiet">None lit</p>`}
  <//>`;
}

function Countdowns() {
  const { state, send } = useTable();
  return html`<${Tile} title="Countdowns">
    ${Object.entries(state.countdowns).map(
      ([name, left]) => html`<p>
        ${titled(name)} <b>in ${left} ${left === 1 ? "phase" : "phases"}</b>
        <${Button} class="small" aria-label="Stop ${spoken(name)}" onClick=${() => send(`gm countdown ${name} 0`)}>×<//>
      </p>`,
    )}
    <details>
      <summary>New countdown</summary>
      <${Form} onSend=${(/** @type {Fields} */ { name, phases }) => send(`gm countdown ${slug(name)} ${phases}`)}>
        <${Field} label="Event" name="name" required />
        <${Field} label="Phases" name="phases" type="number" min="1" required />
        <button>Start</button>
      <//>
    </details>
  <//>`;
}

/** A tile for each of the game's own switches, with the last result that cited its clause. */
function Options() {
  const { game, state, story, send, isNarrator } = useTable();
  const log = story.flatMap(({ events }) => events);
  return Object.entries(game.rules.options).map(([name, { clause, text, default: usual }]) => {
    if (clause.startsWith("all.") || typeof usual !== "boolean") return null;
    const last = log.findLastIndex((event) => event.rule === clause);
    const since = last < 0 ? [] : log.slice(last);
    const told = since.filter(({ rule }) => rule === clause || rule.startsWith(`${clause}.`)).slice(0, 2);
    if (!told.length && !isNarrator) return null;
    const toggle = (/** @type {boolean} */ on) => send(`gm option ${name} ${on}`);
    return html`<${Tile} title=${titled(name)}>
      ${isNarrator && html`<${Check} label="In play" title=${text} checked=${!!state.options[name]} onToggle=${toggle} />`}
      ${told.map((event) => html`<p>${event.text}</p>`)}
    <//>`;
  });
}

export function Phase() {
  const { state, isNarrator } = useTable();
  const { day, shift, phase } = state.clock;
  return html`<div class="phase">
    <${Tile} title="Clock">
      <p><b>Day ${day}, shift ${shift}</b></p>
      <p>Phase ${phase} of the shift${state.area && html`, in <b>${titled(state.area)}</b>`}</p>
    <//>
    <${Lights} />
    ${isNarrator && html`<${Countdowns} />`}
    <${Options} />
  </div>`;
}
