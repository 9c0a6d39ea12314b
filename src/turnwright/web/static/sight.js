// The game master's hand on light, fog and doors.
import { Button, Check, html, Select, titled, useTable } from "./ui.js";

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

/** @param {{onClose: () => void}} props */
export function SightTools({ onClose }) {
  const { game, state, send, acting } = useTable();
  const setLight = (/** @type {{target: HTMLSelectElement}} */ { target }) => send(`gm light ${target.value}`);
  const tool = (/** @type {string[]} */ [name, usage, text]) => {
    const draft = () => {
      acting.narrate(usage, text, {});
      onClose();
    };
    return html`<${Button} title=${text} onClick=${draft}>${name}<//>`;
  };
  return html`<h3>Sight</h3>
    <div class="row">
      <${Select} label="Light" value=${LIGHTS.find((light) => state[light]) ?? "bright"} onChange=${setLight}
        choices=${LIGHTS.map((light) => [light, titled(light)])} />
      <${Check} label="Fog of war" checked=${!!state.fog} onToggle=${(/** @type {boolean} */ on) => send(`gm fog ${on ? "on" : "off"}`)} />
    </div>
    <div class="row">${state.fog && GROUND.map(tool)} ${game.map.doors.length > 0 && DOORS.map(tool)}</div>`;
}
