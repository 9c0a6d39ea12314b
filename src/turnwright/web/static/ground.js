// What lies on the map, and the fog over it. Lengths are in squares.
import { Lettering } from "./tokens.js";
import { classes, html } from "./ui.js";

/**
 * @typedef {[number, number]} Square
 * @typedef {{segment: number[], squares: Square[], fills: boolean, open?: boolean, locked?: boolean, secret?: boolean}} Door
 * @typedef {{
 *   width: number, height: number, rows: string[], walls: number[][], doors: Door[], lights: number[][],
 *   windows?: Door[], water?: Square[], climbable?: Square[], obscured?: Square[], floors?: number[][], ceiling?: number
 * }} MapData
 * @typedef {{sight?: string[], fog?: boolean, "open-doors"?: number[], "locked-doors"?: number[], "secret-doors"?: number[]}} State
 */

/** @type {Record<string, string>} */
const TERRAIN = { "#": "wall", "~": "difficult", O: "pit" };
/** @type {Record<string, string>} */
const SIGHT = { "?": "never-seen", "-": "out-of-view", ":": "dim-light" };
const MARKS = /** @type {const} */ (["water", "climbable", "obscured"]);
const PATTERNS = {
  difficult: "M0 .17q.125 -.14 .25 0t.25 0",
  water: "M.08 .12q.08 .12 .17 0q.08 .12 .17 0",
  climbable: "M.12 0v.334M.38 0v.334M.12 .17h.26",
  obscured: "M0 .334L.5 0",
};

/** @param {number[][]} squares */
export const cells = (squares) => squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
/** @param {number[]} ends */
export const segment = ([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`;

/** @param {string[]} rows @param {string} symbol */
function runs(rows, symbol) {
  const pattern = new RegExp(`[${symbol}]+`, "g");
  return rows
    .flatMap((row, y) => [...row.matchAll(pattern)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`))
    .join("");
}

/** @param {{map: MapData, picture?: string}} props */
export function Ground({ map, picture }) {
  const { width, height, floors = [] } = map;
  return html`
    <defs>
      <pattern id="grid" width="1" height="1" patternUnits="userSpaceOnUse"><path class="grid" d="M0 0h1v1h-1z" /></pattern>
      ${Object.entries(PATTERNS).map(
        ([name, d]) =>
          html`<pattern id=${name} width="0.5" height="0.334" patternUnits="userSpaceOnUse"><path class="texture" d=${d} /></pattern>`,
      )}
    </defs>
    <rect class="floor" width=${width} height=${height} />
    ${picture && html`<image href=${picture} width=${width} height=${height} preserveAspectRatio="none" />`}
    <g class=${classes(picture && "over-picture")}>
      ${Object.entries(TERRAIN).map(([symbol, name]) => html`<path class=${name} d=${runs(map.rows, symbol)} />`)}
      <path fill="url(#difficult)" d=${runs(map.rows, "~")} />
      <path class="raised" d=${cells(floors)} />
      ${MARKS.map((name) => html`<path class=${name} d=${cells(map[name] ?? [])} /><path fill="url(#${name})" d=${cells(map[name] ?? [])} />`)}
    </g>
    <rect fill="url(#grid)" width=${width} height=${height} />
    ${floors.map(([x, y, feet]) => html`<${Lettering} class="level" x=${x + 0.5} y=${y + 0.5} size="0.3">+${feet}<//>`)}
  `;
}

/** @param {{sight: string[]}} props */
export const Fog = ({ sight }) => Object.entries(SIGHT).map(([sign, name]) => html`<path class=${name} d=${runs(sight, sign)} />`);

/** These go over the fog, since they stand at its edge. @param {{map: MapData}} props */
export const Fittings = ({ map }) => html`
  <path class="thin-wall" d=${map.walls.map(segment).join("")} />
  <path class="window" d=${(map.windows ?? []).map((each) => segment(each.segment)).join("")} />
  ${map.lights.map(([x, y]) => html`<circle class="lamp" cx=${x} cy=${y} r="0.1" />`)}
`;

/** In play the state says how a door stands, and in the set-up the map does. @param {MapData} map @param {State} state @param {number} n */
export function doorState(map, state, n) {
  const is = (/** @type {"open" | "locked" | "secret"} */ key) =>
    state["open-doors"] ? state[`${key}-doors`]?.includes(n) : map.doors[n][key];
  return is("secret") ? "secret" : is("locked") ? "locked" : is("open") ? "open" : "closed";
}

/** All that a square is, in words. @param {MapData} map @param {State} state @param {Square} square */
export function groundAt(map, state, [x, y]) {
  const isHere = (/** @type {number[]} */ at) => at[0] === x && at[1] === y;
  const door = map.doors.findIndex((each) => each.squares.some(isHere));
  const floor = map.floors?.find(isHere);
  return [
    TERRAIN[map.rows[y]?.[x]],
    ...MARKS.filter((name) => map[name]?.some(isHere)),
    floor && `floor at ${floor[2]} ft`,
    door >= 0 && `${doorState(map, state, door)} door`,
    map.windows?.some((each) => each.squares.some(isHere)) && "window",
    SIGHT[state.sight?.[y]?.[x] ?? ""]?.replaceAll("-", " "),
  ];
}

/** It changes when more ground has been seen, and with it the picture. @param {MapData} map */
export function extent(map) {
  let hash = 0;
  for (const sign of map.rows.join("")) hash = (hash * 31 + Number(sign === "?")) % 1_000_000_007;
  return hash;
}
