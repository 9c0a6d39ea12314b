// The game master's hand on light, fog, doors and lasting areas.
import { Button, Check, distinct, html, Select } from "../shared/index.js";
import { useTable } from "./context.js";

/** @import { Changed } from "./types.js" */

const LIGHTS = ["bright", "dim", "dark"];
const GROUND = [
  ["Reveal ground", "reveal SQUARE [to CORNER]", "Put ground on the players' map. Pick a square, or two corners."],
  ["Cover ground", "cover SQUARE [to CORNER]", "Take ground off the players' map. Pick a square, or two corners."],
];
const DOORS = [
  ["Lock a door", "lock SQUARE", "Pick a closed door."],
  ["Unlock a door", "unlock SQUARE", "Pick a locked door."],
  ["Find a door", "find SQUARE", "Pick a secret door, and the players learn of it."],
];
const AREAS = [
  ["Mark an area", "", "A named area that only you give a meaning."],
  ["Difficult area", " difficult", "Difficult ground."],
  ["Obscured area", " obscures", "Nobody sees into it or through it."],
  ["Barrier", " blocks", "Nobody moves into it."],
].map(([title, trait, text]) => [title, `zone TEXT SQUARE [to CORNER]${trait}`, `${text} Name it, and pick a square or two corners.`]);

/** @param {{onClose: () => void}} props */
export function Scenery({ onClose }) {
  const { game, state, send, acting, say } = useTable();
  const tool = (/** @type {string[]} */ [title, usage, text]) => {
    const draft = () => {
      acting.narrate(title, usage, text);
      onClose();
    };
    return html`<${Button} title=${text} onClick=${draft}>${title}<//>`;
  };
  /** @type {string[]} */
  const laid = distinct((state.zones ?? []).map((/** @type {{name: string}} */ zone) => zone.name));
  return html`<h3>Sight</h3>
    <div class="row">
      <${Select} label="Light" value=${LIGHTS.find((light) => state[light]) ?? "bright"} choices=${LIGHTS}
        onChange=${(/** @type {Changed} */ { target }) => send(`gm light ${target.value}`)} />
      <${Check} label="Fog of war" checked=${!!state.fog} onToggle=${(/** @type {boolean} */ on) => send(`gm fog ${on ? "on" : "off"}`)} />
    </div>
    <div class="row">${state.fog && GROUND.map(tool)} ${game.map?.doors.length > 0 && DOORS.map(tool)}</div>
    <h3>Lasting areas</h3>
    <div class="row">
      ${AREAS.map(tool)} ${laid.map((name) => html`<${Button} onClick=${() => send(`gm zone ${name} off`)}>End ${say(name)}<//>`)}
    </div>`;
}
