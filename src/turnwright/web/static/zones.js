// Lasting areas on the map, and the narrator's hand on them.
import { cells } from "./ground.js";
import { Lettering } from "./tokens.js";
import { Button, classes, html, spoken, useTable } from "./ui.js";

/**
 * @typedef {{name: string, squares: number[][], difficult?: boolean, obscures?: boolean, blocks?: boolean, acts?: boolean, ends?: string}} Zone
 */

const TRAITS = /** @type {const} */ (["difficult", "obscures", "blocks"]);
const KINDS = [
  ["Mark an area", "", "A named area that only you give a meaning."],
  ["Difficult area", " difficult", "Difficult ground."],
  ["Obscured area", " obscures", "Nobody sees into it or through it."],
  ["Barrier", " blocks", "Nobody moves into it."],
];

/** The edges that no other of its squares shares. @param {number[][]} squares */
function outline(squares) {
  const own = new Set(squares.map(String));
  const edge = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string} */ line) => (own.has(`${x},${y}`) ? "" : line);
  return squares
    .map(
      ([x, y]) =>
        edge(x, y - 1, `M${x} ${y}h1`) +
        edge(x, y + 1, `M${x} ${y + 1}h1`) +
        edge(x - 1, y, `M${x} ${y}v1`) +
        edge(x + 1, y, `M${x + 1} ${y}v1`),
    )
    .join("");
}

/** @param {{squares: number[][], kind: string}} props */
export const Area = ({ squares, kind }) =>
  html`<g class="area ${kind}"><path class="inner" d=${cells(squares)} /><path class="rim" d=${outline(squares)} /></g>`;

/** @param {{zones: Zone[]}} props */
export const Zones = ({ zones }) =>
  zones
    .filter(({ squares }) => squares.length > 0)
    .map((zone, n, all) => {
      const [x, y] = zone.squares[0];
      const line = all.slice(0, n).filter(({ squares }) => `${squares[0]}` === `${x},${y}`).length;
      return html`<${Area} squares=${zone.squares} kind=${classes(zone.acts && "acts", zone.obscures && "murky", zone.blocks && "barrier")} />
        ${zone.difficult && html`<path class="area" fill="url(#difficult)" d=${cells(zone.squares)} />`}
        <${Lettering} class="area-name" x=${x + 0.08} y=${y + 0.2 + 0.3 * line} size="0.26">${spoken(zone.name)}<//>`;
    });

/** Those over a square, in words. @param {Zone[]} zones @param {number[]} square */
export const zonesAt = (zones, square) =>
  zones
    .filter(({ squares }) => squares.some((each) => `${each}` === `${square}`))
    .map((zone) =>
      [spoken(zone.name), ...TRAITS.filter((trait) => zone[trait]), zone.ends && `ends ${zone.ends}`].filter(Boolean).join(", "),
    );

/** @param {{onClose: () => void}} props */
export function ZoneTools({ onClose }) {
  const { state, send, acting } = useTable();
  const tool = (/** @type {string[]} */ [name, trait, text]) => {
    const draft = () => {
      acting.narrate(`zone TEXT SQUARE [to CORNER]${trait}`, `${text} Name it, and pick a square or two corners.`, {});
      onClose();
    };
    return html`<${Button} title=${text} onClick=${draft}>${name}<//>`;
  };
  const laid = [...new Set((state.zones ?? []).map((/** @type {Zone} */ zone) => zone.name))];
  return html`<h3>Lasting areas</h3>
    <div class="row">
      ${KINDS.map(tool)} ${laid.map((name) => html`<${Button} onClick=${() => send(`gm zone ${name} off`)}>End ${spoken(name)}<//>`)}
    </div>`;
}
