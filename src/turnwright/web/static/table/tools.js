// The game master's less usual commands.
import {
  Button,
  Check,
  Dialog,
  distinct,
  download,
  Field,
  Form,
  get,
  html,
  Problem,
  quoted,
  Select,
  slug,
  titled,
  useAnswer,
  useAttempt,
  useState,
} from "../shared/index.js";
import { Updates } from "./arrivals.js";
import { Fight, Places } from "./between.js";
import { useTable } from "./context.js";
import { Folded } from "./folded.js";
import { Scenery } from "./scenery.js";
import { Measure } from "./slots.js";

/** @import { Action, Changed, Done, Fields } from "./types.js" */

/** @param {Done} props */
function Initiative({ done }) {
  const { state } = useTable();
  const ids = Object.keys(state.creatures);
  const groups = distinct([...ids.map((id) => state.creatures[id].side), ...ids.map((id) => id.match(/^(.+?)-?\d+$/)?.[1])]);
  return html`
    <${Form} onSend=${(/** @type {Fields} */ { group, how }) => done(`gm initiative ${group} ${how}`)}>
      <${Select} label="Side or group" name="group" choices=${groups} />
      <button name="how" value="shared">Share one roll</button><button name="how" value="apart">Roll apart</button>
    <//>
    <${Form} onSend=${(/** @type {Fields} */ { name, count, text }) => done(`gm initiative ${slug(name)} ${count} ${text && quoted(text)}`)}>
      <${Field} label="Something else in the order" name="name" placeholder="Lair" required />
      <${Field} label="At" name="count" type="number" defaultValue="20" required />
      <${Field} label="Reminder" name="text" /><button>Add</button>
    <//>
    <div class="row">${state.entries?.map(({ name }) => html`<${Button} onClick=${() => done(`gm initiative ${name} off`)}>Take out ${titled(name)}<//>`)}</div>`;
}

function Options() {
  const { game, state, send } = useTable();
  return html`<div class="row">
    ${Object.entries(game.rules.options).map(([name, option]) => {
      const set = (/** @type {unknown} */ value) => send(`gm option ${name} ${value}`);
      return typeof option.default === "boolean"
        ? html`<${Check} label=${titled(name)} title=${option.text} checked=${!!state.options[name]} onToggle=${set} />`
        : html`<${Field} label=${titled(name)} title=${option.text} type="number" required defaultValue=${state.options[name]}
            onChange=${(/** @type {Changed} */ { target }) => target.reportValidity() && set(target.value)} />`;
    })}
  </div>`;
}

export function Preferences() {
  const { preferences } = useTable();
  const { oneClick, endWhenSpent, set } = preferences;
  return html`<div class="row">
    ${matchMedia("(any-hover: hover)").matches && html`<${Check} label="One click of the mouse moves or attacks" checked=${oneClick} onToggle=${(/** @type {boolean} */ on) => set({ oneClick: on })} />`}
    <${Check} label="End a turn once its action is spent" checked=${endWhenSpent} onToggle=${(/** @type {boolean} */ on) => set({ endWhenSpent: on })} />
  </div>`;
}

/** @param {{onClose: () => void}} props */
export function Tools({ onClose }) {
  const { game, state, send, acting } = useTable();
  const [time, setTime] = useState("10 min");
  const [problem, attempt] = useAttempt();
  const own = useAnswer(() => get("actions", { who: "gm" }), [])?.actions ?? [];
  const done = async (/** @type {string} */ command) => (await send(command)) && onClose();
  const choose = (/** @type {Action} */ action) => {
    acting.choose({ action }, "gm");
    onClose();
  };
  const save = (/** @type {string} */ ending, /** @type {string} */ path) =>
    attempt(() => download(`${slug(game.title)}${ending}.md`, path));
  return html`<${Dialog} title="Tools" onClose=${onClose}>
    <h3>Call for, or decide</h3>
    <div class="row">${own.map((action) => html`<${Button} title=${action.text} onClick=${() => choose(action)}>${titled(action.name)}<//>`)}</div>
    <h3>Go back to the start of</h3>
    <div class="row">${["action", "turn", "round"].map((span) => html`<${Button} onClick=${() => done(`undo ${span}`)}>The ${span}<//>`)}</div>
    ${game.map && html`<${Scenery} onClose=${onClose} />`}
    <h3>The scene</h3>
    <${Form} onSend=${() => time && done(`gm skip ${time}`)}>
      <${Measure} label="Let time pass" kind="TIME" value=${time} onChange=${setTime} /><button disabled=${!time}>Skip</button>
    <//>
    <${Form} onSend=${(/** @type {Fields} */ { note }) => done(`gm note ${quoted(note)}`)}>
      <${Field} label="A note in the log, for your eyes only" name="note" wide required /><button>Note</button>
    <//>
    <${Folded} title="Options of the rules"><${Options} /><//>
    <${Folded} title="Update a character from a file"><${Updates} done=${done} /><//>
    <${Folded} title="Start, join or end a fight">
      <${Fight} done=${done} />
      ${state.round > 0 && html`<${Button} onClick=${() => done("gm explore")}>End the fight<//>`}
    <//>
    <${Folded} title="Initiative"><${Initiative} done=${done} /><//>
    <${Folded} title="Move the party to another place"><${Places} done=${done} /><//>
    <h3>On this screen</h3>
    <${Preferences} />
    <div class="row">
      <${Button} onClick=${() => save("", "log.md")}>Download the party's log<//>
      <${Button} onClick=${() => save("-secrets", "log.md?narrator=true")}>Download the log with secrets<//>
    </div>
    <${Problem} text=${problem} />
  <//>`;
}
