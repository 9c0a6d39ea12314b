// What is drawn over the ground: lasting areas, and all that shows what a command would do.
import { classes, html, spoken } from "../shared/index.js";
import { spanOf } from "./creatures.js";
import { everySquare } from "./ground.js";
import { Lettering } from "./tokens.js";

/** @import { LastingArea, Layout, MapData, Marks, Square, Stand } from "./types.js" */

const FEET = 5;
const TRAITS = /** @type {const} */ (["difficult", "obscures", "blocks"]);

/** @param {{squares: Square[], kind: string, layout: Layout}} props */
export const Area = ({ squares, kind, layout }) =>
  html`<g class="area ${kind}"><path class="inner" d=${layout.cells(squares)} /><path class="rim" d=${layout.rim(squares)} /></g>`;

/** @param {{areas: LastingArea[], layout: Layout, onSites: boolean}} props */
export const LastingAreas = ({ areas, layout, onSites }) =>
  areas
    .filter(({ squares }) => squares.length > 0)
    .map((area, n, all) => {
      const [x, y] = layout.centre(area.squares[0]);
      const line = all.slice(0, n).filter(({ squares }) => `${squares[0]}` === `${area.squares[0]}`).length;
      const kind = classes(area.acts && "acts", area.obscures && "murky", area.blocks && "barrier");
      const [left, top] = onSites ? [x - 1.6, y + 1.42 + 0.27 * line] : [x - 0.42, y - 0.3 + 0.3 * line];
      return html`<${Area} squares=${area.squares} kind=${kind} layout=${layout} />
        ${area.difficult && html`<path class="area" fill="url(#difficult)" d=${layout.cells(area.squares)} />`}
        <${Lettering} class="area-name" x=${left} y=${top} size="0.26">${spoken(area.name)}<//>`;
    });

/** Those over a square, in words. */
export const areasAt = (/** @type {LastingArea[]} */ areas, /** @type {Square} */ square) =>
  areas
    .filter(({ squares }) => squares.some((each) => `${each}` === `${square}`))
    .map((area) => [spoken(area.name), ...TRAITS.filter((key) => area[key]), area.ends && `ends ${area.ends}`].filter(Boolean).join(", "));

/**
 * Ground beyond a range or behind a wall is shaded, and that at long range half as much.
 * @param {{map: MapData, layout: Layout, body: Square[], feet: number, long: number, clear?: string[] | null, alternate: boolean}} props
 */
export function Range({ map, layout, body, feet, long, clear, alternate }) {
  const all = everySquare(map);
  const distances = all.map((square) =>
    clear?.[square[1]]?.[square[0]] === "0" ? Infinity : FEET * Math.min(...body.map((own) => layout.apart(own, square, alternate))),
  );
  const signs = distances.map((distance) => (distance <= feet ? "n" : distance <= long ? "l" : "x"));
  const rows = Array.from({ length: map.height }, (_, y) => signs.slice(y * map.width, (y + 1) * map.width).join(""));
  const near = all.filter((_, n) => signs[n] === "n");
  return html`<g class="range">
    <path class="long" d=${layout.signed(rows, "l")} /><path class="beyond" d=${layout.signed(rows, "x")} />
    ${near.length < all.length && html`<path class="rim" d=${layout.rim(near)} />`}
  </g>`;
}

/** @param {{squares: Square[], layout: Layout, onSites: boolean}} props */
export const Reachable = ({ squares, layout, onSites }) =>
  onSites
    ? html`<path class="reachable-site" d=${layout.cells(squares)} />`
    : html`<path class="reachable" d=${squares.map((square) => `M${layout.centre(square)}h0`).join("")} />`;

/**
 * It starts under the walker's token. A large one's path is that of its corner, and is drawn from its middle.
 * @param {{marks: Marks, layout: Layout, walker?: Stand, onSites: boolean}} props
 */
export function Route({ marks: { from, preview }, layout, walker, onSites }) {
  const steps = (preview?.path ?? []).map(layout.centre);
  if (!(from && steps.length)) return null;
  const corner = layout.centre(from);
  const start = walker ? [walker.x, walker.y] : corner;
  const isLarge = walker && !onSites && spanOf(walker.creature) > 1;
  const points = isLarge ? steps.map((step) => step.map((n, axis) => n + start[axis] - corner[axis])) : steps;
  return html`<polyline class="route" points=${[start, ...points].join(" ")} />`;
}

/** @param {{marks: Marks, layout: Layout}} props */
export const Warnings = ({ marks, layout }) =>
  marks.preview?.provokes?.map(
    ({ square }) =>
      square &&
      html`<g class="provokes" transform="translate(${layout.centre(square)})">
        <path d="M-.26 -.52l.25 .45h-.5z" /><${Lettering} x="-0.26" y="-0.22" size="0.26">!<//>
      </g>`,
  );
