// Bringing a creature on during play, and bringing one up to date from its file.
import { Imports, Recruits } from "../setup/recruits.js";
import { Button, Check, Field, Form, html, Select, slug, useState } from "../shared/index.js";
import { useTable } from "./context.js";

/** @import { Changed, Done, Fields } from "./types.js" */

// A command pairs up its double quotes, so those inside the text are written as escapes.
const ESCAPES = new Map(Object.entries({ '\\"': "\\u0022", "\u201c": "\\u201c", "\u201d": "\\u201d" }));
const inline = (/** @type {unknown} */ data) => JSON.stringify(data).replace(/\\.|[\u201c\u201d]/g, (found) => ESCAPES.get(found) ?? found);

/** The name's id, with a number after it if that is taken. "Orc 2" and "orc2" count as the same. */
function freeId(/** @type {string} */ name, /** @type {string[]} */ ids) {
  const bare = (/** @type {string} */ id) => id.replaceAll("-", "");
  const [taken, stem] = [new Set(ids.map(bare)), slug(name).replace(/-?\d+$/, "") || "creature"];
  const isFree = (/** @type {string} */ id) => ![id, `${id}1`].some((each) => taken.has(bare(each)));
  let [id, number] = [stem, 2];
  while (!isFree(id)) id = `${stem}${number++}`;
  return id;
}

/** @param {Done & {onClose: () => void}} props */
export function Arrivals({ done, onClose }) {
  const { game, acting, state, everyone, nameOf, offstage } = useTable();
  const [hidden, setHidden] = useState(false);
  const [count, setCount] = useState("1");
  const manner = `${hidden ? "hidden" : ""} ${Number(count) > 1 ? `count ${count}` : ""}`;
  /** On a map, it waits to be told where. */
  function bring(/** @type {string} */ id, /** @type {string} */ name, /** @type {string} */ rest) {
    if (!game.map) return done(`gm spawn ${id} ${rest}`);
    acting.narrate(`Bring on ${name}`, `${id} [at SQUARE]`, "With no square picked, one is found for it.", {
      lead: "spawn ",
      tail: ` ${rest}`,
    });
    onClose();
  }
  const spawn = (/** @type {string} */ name, /** @type {string} */ rest) =>
    bring(freeId(name, Object.keys({ ...everyone, ...offstage })), nameOf(name).replace(/ \d+$/, ""), `${manner} ${rest}`);
  const recruit = (/** @type {string} */ name, /** @type {Record<string, unknown>} */ creature) => spawn(name, inline(creature));
  return html`
    <div class="row">
      <${Field} label="How many" type="number" min="1" value=${count} onInput=${(/** @type {Changed} */ { target }) => setCount(target.value)} />
      <${Check} label="It arrives hidden" checked=${hidden} onToggle=${setHidden} />
    </div>
    <${Recruits} onPick=${recruit} />
    <div class="row">
      ${Object.entries(offstage).map(
        ([id, name]) =>
          html`<${Button} class="chip" onClick=${() => bring(id, name, hidden ? "hidden" : "")}>+ ${name} <small>offstage</small><//>`,
      )}
    </div>
    <${Form} onSend=${(/** @type {Fields} */ { like }) => spawn(like, `like ${like}`)}>
      <${Select} label="Another like" name="like" choices=${Object.keys(state.creatures).map((id) => [id, nameOf(id)])} />
      <button>Bring on</button>
    <//>`;
}

/** @param {Done} props */
export function Updates({ done }) {
  const { state, nameOf } = useTable();
  const ids = Object.keys(state.creatures);
  const [who, setWho] = useState(ids.find((id) => state.creatures[id].side === "party") ?? ids[0]);
  return html`
    <p class="quiet">Choose who, import the newer file, and press the name in it. Wounds and spent slots stay.</p>
    <${Select} label="Update" value=${who} choices=${ids.map((id) => [id, nameOf(id)])} onChange=${(/** @type {Changed} */ { target }) => setWho(target.value)} />
    <${Imports} onPick=${(/** @type {string} */ upload, /** @type {string} */ id) => done(`gm update ${who} from ${upload} "${id}"`)} />`;
}
