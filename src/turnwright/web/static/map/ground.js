// What lies on a grid, and the fog over it.
import { classes, html } from "../shared/index.js";
import { Lettering, useLoaded } from "./tokens.js";

/** @import { Door, Layout, MapData, MapState, Square } from "./types.js" */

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

export const everySquare = (/** @type {MapData} */ { width, height }) =>
  Array.from({ length: width * height }, (_, n) => [n % width, Math.floor(n / width)]);

const segment = (/** @type {number[]} */ [x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`;

/** The map's data places things as if on squares. This moves those of one square to where it is drawn. */
function shifted(/** @type {Layout} */ layout, /** @type {Square} */ square, /** @type {number[]} */ numbers) {
  const middle = layout.centre(square);
  return numbers.map((n, place) => n - square[place % 2] - 0.5 + middle[place % 2]);
}

export const leafOf = (/** @type {Layout} */ layout, /** @type {Door} */ door) =>
  segment(door.fills ? shifted(layout, door.squares[0], door.segment) : door.segment);

export const Textures = () => html`<defs>
  <pattern id="grid" width="1" height="1" patternUnits="userSpaceOnUse"><path class="grid" d="M0 0h1v1h-1z" /></pattern>
  ${Object.entries(PATTERNS).map(
    ([name, d]) =>
      html`<pattern id=${name} width="0.5" height="0.334" patternUnits="userSpaceOnUse"><path class="texture" d=${d} /></pattern>`,
  )}
</defs>`;

/** @param {{layout: Layout, address?: string}} props */
function Backdrop({ layout: { width, height }, address }) {
  const loaded = useLoaded(address);
  return loaded && html`<image class="backdrop" href=${loaded} width=${width} height=${height} preserveAspectRatio="none" />`;
}

/** @param {{map: MapData, layout: Layout, picture?: string}} props */
export function Ground({ map, layout, picture }) {
  const { floors = [] } = map;
  const whole = map.layout ? layout.cells(everySquare(map)) : `M0 0h${map.width}v${map.height}H0z`;
  const marked = (/** @type {typeof MARKS[number]} */ name) => layout.cells(map[name] ?? []);
  return html`
    <path class="floor" d=${whole} />
    <${Backdrop} layout=${layout} address=${picture} />
    <g class=${classes(picture && "over-picture")}>
      ${Object.entries(TERRAIN).map(([sign, name]) => html`<path class=${name} d=${layout.signed(map.rows, sign)} />`)}
      <path fill="url(#difficult)" d=${layout.signed(map.rows, "~")} />
      <path class="raised" d=${layout.cells(floors)} />
      ${MARKS.map((name) => html`<path class=${name} d=${marked(name)} /><path fill="url(#${name})" d=${marked(name)} />`)}
    </g>
    ${map.layout ? html`<path class="grid" d=${whole} />` : html`<path fill="url(#grid)" d=${whole} />`}
    ${floors.map((floor) => {
      const [x, y] = layout.centre(floor);
      return html`<${Lettering} class="level" x=${x} y=${y} size="0.3">+${floor[2]}<//>`;
    })}
  `;
}

/** @param {{sight: string[], layout: Layout}} props */
export const Fog = ({ sight, layout }) =>
  Object.entries(SIGHT).map(([sign, name]) => html`<path class=${name} d=${layout.signed(sight, sign)} />`);

/** These go over the fog, since they stand at its edge. @param {{map: MapData, layout: Layout}} props */
export const Fittings = ({ map, layout }) => html`
  <path class="thin-wall" d=${map.walls.map(segment).join("")} />
  <path class="window" d=${(map.windows ?? []).map((each) => leafOf(layout, each)).join("")} />
  ${map.lights.map((light) => {
    const [x, y] = shifted(layout, light.map(Math.floor), light);
    return html`<circle class="lamp" cx=${x} cy=${y} r="0.1" />`;
  })}
`;

/** In play the state says how a door stands, and in the set-up the map does. */
export function doorState(/** @type {MapData} */ map, /** @type {MapState} */ state, /** @type {number} */ n) {
  const is = (/** @type {"open" | "locked" | "secret"} */ key) =>
    state["open-doors"] ? state[`${key}-doors`]?.includes(n) : map.doors[n][key];
  return is("secret") ? "secret" : is("locked") ? "locked" : is("open") ? "open" : "closed";
}

/** All that a square is, in words. */
export function groundAt(/** @type {MapData} */ map, /** @type {MapState} */ state, /** @type {Square} */ [x, y]) {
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

/**
 * The address of the map's picture. It changes when more ground has been seen, as the picture does.
 * @type {(game: {id: string, picture: boolean}, map: Pick<MapData, "rows"> | null, asParty?: boolean) => string | undefined}
 */
export function pictureOf(game, map, asParty = false) {
  if (!(map && game.picture)) return undefined;
  let seen = 0;
  for (const sign of map.rows.join("")) seen = (seen * 31 + Number(sign === "?")) % 1_000_000_007;
  return `api/picture?game=${game.id}&seen=${seen}${asParty ? "&party=true" : ""}`;
}
