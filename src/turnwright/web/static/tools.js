// The game master's less usual commands.
import { download, get } from "./api.js";
import { Fight, Places } from "./between.js";
import { Bestiary, CreatureForm, freeId } from "./creature.js";
import { SightTools } from "./sight.js";
import { Button, Check, Dialog, Field, Form, Problem, Select, html, quoted, slug, titled, useAnswer, useState, useTable } from "./ui.js";
import { ZoneTools } from "./zones.js";

// A command pairs up its double quotes, so those inside the text are written as escapes.
const inline = (data) =>
  JSON.stringify(data).replace(/\\.|[\u201c\u201d]/g, (found) => ({ '\\"': "\\u0022", "\u201c": "\\u201c", "\u201d": "\\u201d" })[found] ?? found);

function Arrivals({ done }) {
  const { game, state, everyone, nameOf, offstage } = useTable();
  const [creature, setCreature] = useState({ hp: 10 });
  const [hidden, setHidden] = useState(false);
  const spawn = (name, rest) => done(`gm spawn ${freeId(name, Object.keys({ ...everyone, ...offstage }))} ${hidden ? "hidden " : ""}${rest}`);
  return html`<details>
    <summary>Bring on a creature</summary>
    <${Check} label="It arrives hidden" checked=${hidden} onToggle=${setHidden} />
    <div class="row">
      ${Object.entries(offstage).map(
        ([id, name]) => html`<${Button} class="chip" onClick=${() => done(`gm spawn ${id} ${hidden ? "hidden" : ""}`)}>+ ${name} <small>offstage</small><//>`,
      )}
    </div>
    <${Form} onSend=${({ like }) => spawn(like.replace(/-?\d+$/, ""), `like ${like}`)}>
      <${Select} label="Another like" name="like" choices=${Object.keys(state.creatures).map((id) => [id, nameOf(id)])} />
      <button>Bring on</button>
    <//>
    <${Bestiary} onPick=${(upload, id) => spawn(id, `from ${upload} "${id}"`)} />
    <details>
      <summary>A new creature</summary>
      <${CreatureForm} creature=${creature} rules=${game.rules} onChange=${setCreature} />
      <${Button} class="primary" onClick=${() => spawn(creature.name ?? "", inline(creature))}>Bring it on<//>
    </details>
  </details>`;
}

function Updates({ done }) {
  const { state, nameOf } = useTable();
  const ids = Object.keys(state.creatures);
  const [who, setWho] = useState(ids.find((id) => state.creatures[id].side === "party") ?? ids[0]);
  return html`<details>
    <summary>Update a character from a file</summary>
    <p class="quiet">Choose who, import the newer file, and press the name in it. Wounds and spent slots stay.</p>
    <${Select} label="Update" value=${who} onChange=${({ target }) => setWho(target.value)} choices=${ids.map((id) => [id, nameOf(id)])} />
    <${Bestiary} onPick=${(upload, id) => done(`gm update ${who} from ${upload} "${id}"`)} />
  </details>`;
}

export function Tools({ onClose }) {
  const { game, state, send, problem, acting } = useTable();
  const own = useAnswer(() => get("actions?who=gm"), [])?.actions ?? [];
  const done = async (command) => (await send(command)) && onClose();
  const choose = (action) => {
    acting.choose(action, "gm");
    onClose();
  };
  return html`<${Dialog} title="Tools" onClose=${onClose}>
    <${Problem} text=${problem} />
    <h3>Call for, or decide</h3>
    <div class="row">
      ${own.map((action) => html`<${Button} title=${action.text} onClick=${() => choose(action)}>${titled(action.name)}<//>`)}
    </div>
    <h3>Go back to the start of</h3>
    <div class="row">
      ${["action", "turn", "round"].map((span) => html`<${Button} onClick=${() => done(`undo ${span}`)}>The ${span}<//>`)}
    </div>
    ${game.map && html`<${SightTools} onClose=${onClose} />`}
    ${game.map && html`<${ZoneTools} onClose=${onClose} />`}
    <h3>The scene</h3>
    <div class="row">
      ${Object.entries(game.rules.options).map(([name, option]) =>
        typeof option.default === "boolean"
          ? html`<${Check} label=${titled(name)} title=${option.text} checked=${!!state.options[name]} onToggle=${(on) => send(`gm option ${name} ${on}`)} />`
          : html`<${Field} label=${titled(name)} type="number" defaultValue=${state.options[name]} onChange=${({ target }) => send(`gm option ${name} ${target.value}`)} />`,
      )}
    </div>
    <${Form} onSend=${({ time }) => done(`gm skip ${time}`)}>
      <${Field} label="Let time pass" name="time" placeholder="10 min" required /><button>Skip</button>
    <//>
    <${Form} onSend=${({ note }) => done(`gm note ${quoted(note)}`)}>
      <${Field} label="A note in the log, for your eyes only" name="note" wide required /><button>Note</button>
    <//>
    <${Arrivals} done=${done} />
    <${Updates} done=${done} />
    <details>
      <summary>Start, join or end a fight</summary>
      <${Fight} done=${done} />
      ${state.round > 0 && html`<${Button} onClick=${() => done("gm explore")}>End the fight<//>`}
    </details>
    <details>
      <summary>Initiative</summary>
      <${Form} onSend=${({ group, how }) => done(`gm initiative ${group} ${how}`)}>
        <${Field} label="Side or group" name="group" placeholder="foes" required />
        <button name="how" value="shared">Share one roll</button><button name="how" value="apart">Roll apart</button>
      <//>
      <${Form} onSend=${({ name, count, text }) => done(`gm initiative ${slug(name)} ${count} ${text && quoted(text)}`)}>
        <${Field} label="Something else in the order" name="name" placeholder="lair" required />
        <${Field} label="At" name="count" type="number" defaultValue="20" required />
        <${Field} label="Reminder" name="text" /><button>Add</button>
      <//>
      <div class="row">
        ${state.entries?.map(({ name }) => html`<${Button} onClick=${() => done(`gm initiative ${name} off`)}>Take out ${titled(name)}<//>`)}
      </div>
    </details>
    <details>
      <summary>Move the party to another place</summary>
      <${Places} done=${done} />
    </details>
    <div class="row">
      <${Button} onClick=${() => download(`${slug(game.title)}.md`, "log.md")}>Download the party's log<//>
      <${Button} onClick=${() => download(`${slug(game.title)}-secrets.md`, "log.md?narrator=true")}>Download the log with secrets<//>
    </div>
  <//>`;
}
