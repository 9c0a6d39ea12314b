// Picking a game: a recent one, an example, or a new encounter.
import { get, post, upload } from "./api.js";
import { Button, Check, FileButton, Problem, Select, html, useAnswer, useAttempt, useState } from "./ui.js";

const FEW = 6;
const DICE = [["auto", "Rolled here"], ["party", "Players roll real dice"], ["manual", "Everyone rolls real dice"]];

export function StartOptions({ options, onChange, playing }) {
  return html`
    <${Select} label="Dice" choices=${DICE} value=${options.dice ?? "auto"} onChange=${({ target }) => onChange({ ...options, dice: target.value })} />
    ${playing &&
    html`<${Check} label="Bring the present party along" checked=${!!options.party} onToggle=${(party) => onChange({ ...options, party })} />`}
  `;
}

export function Lobby({ playing, onTable, onSetup }) {
  const { examples = {}, recent = [], rules = {}, failure } = useAnswer(() => get("games"), []) ?? {};
  const [options, setOptions] = useState({});
  const [all, setAll] = useState(false);
  const [problem, attempt] = useAttempt();
  const start = (which) => attempt(() => post("games", which).then(onTable));
  const when = (save) => new Date(save.when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

  return html`<div class="page">
    <header class="top">
      <img src="static/icon.svg" alt="" />
      <h1>Turnwright</h1>
      <nav>${playing && html`<${Button} onClick=${onTable}>Back to the table<//>`}</nav>
    </header>
    <main class="lobby">
      <${Problem} text=${problem || failure} />
      <div class="row">
        <${Button} class="primary" onClick=${() => onSetup()}>Set up an encounter<//>
        <${FileButton} label="Open an encounter file" onFile=${(file) => attempt(async () => onSetup(await upload("yaml", file)))} />
      </div>
      ${recent.length > 0 &&
      html`<h2>Recent games</h2>
        <div class="choices">
          ${recent.slice(0, all ? undefined : FEW).map(
            (save) => html`<${Button} class="choice" onClick=${() => start({ save: save.id })}>
              <b>${save.title}</b><small>${when(save)}${save.round > 0 && `, round ${save.round}`}</small>
            <//>`,
          )}
        </div>
        ${!all && recent.length > FEW && html`<div class="row"><${Button} onClick=${() => setAll(true)}>Older games<//></div>`}`}
      <h2>Examples</h2>
      <div class="row"><${StartOptions} options=${options} onChange=${setOptions} playing=${playing} /></div>
      <div class="choices">
        ${Object.entries(examples).map(
          ([example, data]) => html`<section class="choice" aria-label=${data.title ?? example}>
            <h3>${data.title ?? example}</h3>
            <small>${typeof data.rules === "string" ? (rules[data.rules] ?? data.rules) : "House rules"}</small>
            <p>${data.text}</p>
            <div class="row">
              <${Button} class="primary" onClick=${() => start({ example, ...options })}>Play<//>
              <${Button} onClick=${() => onSetup(data)}>Edit a copy<//>
            </div>
          </section>`,
        )}
      </div>
    </main>
  </div>`;
}
