// A map of named zones: each is a box that holds its tokens, and lines join those that are linked.
import { classes, html } from "../shared/index.js";
import { Lettering } from "./tokens.js";

/** @import { Layout, MapData, Point, Site, Square } from "./types.js" */

const [WIDE, HIGH, GAP, MARGIN] = [3.4, 2.5, 0.7, 0.2];
const [TITLE, FOOT, CORNER] = [0.62, 0.36, 0.22];
const LINE_LENGTH = 18;
const SQUARES_A_LINK = 6;
const COVER = ["", "half cover", "three-quarters cover"];

/** Rows and columns that hold no zone are left out. */
function corners(/** @type {Site[]} */ sites) {
  const used = [0, 1].map((axis) => [...new Set(sites.map((site) => site.position[axis]))].sort((a, b) => a - b));
  return sites.map(({ position }) =>
    [WIDE, HIGH].map((side, axis) => MARGIN + GAP / 2 + used[axis].indexOf(position[axis]) * (side + GAP)),
  );
}

function box(/** @type {Point} */ [x, y]) {
  const [across, down, r] = [WIDE - 2 * CORNER, HIGH - 2 * CORNER, CORNER];
  return `M${x + r} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} -${r} ${r}h-${across}q-${r} 0 -${r} -${r}v-${down}q0 -${r} ${r} -${r}z`;
}

/** The number of columns that lets so many tokens be largest, and their size. */
function packing(/** @type {number} */ count) {
  const size = (/** @type {number} */ columns) => Math.min(1.1, (WIDE - 0.2) / columns, (HIGH - TITLE - FOOT) / Math.ceil(count / columns));
  let best = count;
  for (let columns = count; columns > 0; columns--) if (size(columns) > size(best)) best = columns;
  return [best, size(best)];
}

/** @returns {Layout} */
export function siteLayout(/** @type {MapData} */ { sites = [] }) {
  const at = corners(sites);
  const centre = (/** @type {Square} */ [n]) => [(at[n]?.[0] ?? 0) + WIDE / 2, (at[n]?.[1] ?? 0) + HIGH / 2];
  const cells = (/** @type {Square[]} */ squares) => squares.map(([n]) => (at[n] ? box(at[n]) : "")).join("");
  return {
    width: Math.max(0, ...at.map(([x]) => x)) + WIDE + MARGIN + GAP / 2,
    height: Math.max(0, ...at.map(([, y]) => y)) + HIGH + MARGIN + GAP / 2,
    centre,
    cells,
    rim: cells,
    signed: (rows, signs) => cells([...(rows[0] ?? "")].flatMap((sign, n) => (signs.includes(sign) ? [[n, 0]] : []))),
    body: (creature) => [creature.at],
    squareAt([x, y]) {
      const n = at.findIndex(([left, top]) => x >= left && x <= left + WIDE && y >= top && y <= top + HIGH);
      return n < 0 ? null : [n, 0];
    },
    next([from], [dx, dy]) {
      const ahead = at.flatMap(([x, y], n) => {
        const [across, down] = [x - at[from][0], y - at[from][1]];
        const along = across * dx + down * dy;
        return along > 0 ? [{ n, effort: along + 2 * Math.abs(across * dy + down * dx) }] : [];
      });
      return [ahead.sort((a, b) => a.effort - b.effort)[0]?.n ?? from, 0];
    },
    apart([from], [to]) {
      const links = new Map([[from, 0]]);
      for (const [n, count] of links) for (const other of sites[n].links) if (!links.has(other)) links.set(other, count + 1);
      return (links.get(to) ?? Infinity) * SQUARES_A_LINK;
    },
    stands: (placed) =>
      at.flatMap(([left, top], n) => {
        const here = placed.filter(([, creature]) => creature.at[0] === n);
        here.sort(([, a], [, b]) => (b.side ?? "").localeCompare(a.side ?? ""));
        const [columns, size] = packing(here.length);
        const rows = Math.ceil(here.length / columns);
        return here.map(([id, creature], place) => ({
          id,
          creature,
          size,
          x: left + WIDE / 2 + ((place % columns) - (columns - 1) / 2) * size,
          y: top + (TITLE + HIGH - FOOT) / 2 + (Math.floor(place / columns) - (rows - 1) / 2) * size,
        }));
      }),
  };
}

export const traitsOf = (/** @type {Site} */ site) =>
  [COVER[site.cover ?? 0], site.difficult && "difficult", site.enclosed && "enclosed"].filter(Boolean).join(", ");

/** A link that would pass under a third zone goes round it, so that it does not seem to end there. */
function link(/** @type {Layout} */ layout, /** @type {number} */ from, /** @type {number} */ to) {
  const [[x1, y1], [x2, y2]] = [layout.centre([from, 0]), layout.centre([to, 0])];
  const under = Array.from({ length: 40 }, (_, n) => layout.squareAt([x1 + ((x2 - x1) * n) / 40, y1 + ((y2 - y1) * n) / 40]));
  if (under.every((square) => !square || square[0] === from || square[0] === to)) return `M${x1} ${y1}L${x2} ${y2}`;
  // By the gaps between the boxes, which are always free.
  const [across, down] = [(WIDE + GAP) / 2, (HIGH + GAP) / 2];
  const lane = (/** @type {number} */ here, /** @type {number} */ there, /** @type {number} */ half) =>
    here + (there < here ? -half : half);
  const shift = ((from + to) % 3) * 0.14 - 0.14;
  const [x, y] = [lane(x2, x1, across) + shift, lane(y1, y2, down) + shift];
  if (y1 === y2) return `M${x1 + Math.sign(x2 - x1) * 0.8} ${y1}V${y}H${x2 - Math.sign(x2 - x1) * 0.8}V${y2}`;
  if (x1 === x2) return `M${x1} ${y1 + Math.sign(y2 - y1) * 0.6}H${x}V${y2 - Math.sign(y2 - y1) * 0.6}H${x2}`;
  return `M${x1 + Math.sign(x2 - x1) * 0.8} ${y1}V${y}H${x}V${y2 - Math.sign(y2 - y1) * 0.6}H${x2}`;
}

/** A long name goes on two lines, parted at the space nearest its middle. */
function linesOf(/** @type {string} */ name) {
  const off = (/** @type {number} */ place) => Math.abs(place - name.length / 2);
  const [cut] = [...name.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => off(a) - off(b));
  return name.length > LINE_LENGTH && cut ? [name.slice(0, cut), name.slice(cut + 1)] : [name];
}

/** @param {{map: MapData, layout: Layout}} props */
export function Sites({ map: { sites = [] }, layout }) {
  const fitted = (/** @type {string} */ text, /** @type {number} */ size) => Math.min(size, (1.75 * (WIDE - 0.3)) / text.length);
  return html`
    ${sites.map((site, n) => site.links.map((other) => other > n && html`<path class="link" d=${link(layout, n, other)} />`))}
    ${sites.map((site, n) => {
      const [x, y] = layout.centre([n, 0]);
      const [traits, lines] = [traitsOf(site), linesOf(site.name)];
      const size = Math.min(...lines.map((line) => fitted(line, lines.length > 1 ? 0.28 : 0.42)));
      const top = y - HIGH / 2 + 0.36 - ((lines.length - 1) * size) / 2;
      return html`<g class=${classes("site", site.difficult && "rough", site.enclosed && "enclosed")} data-site=${site.id}>
        <path d=${layout.cells([[n, 0]])} />
        ${lines.map((line, row) => html`<${Lettering} class="site-name" x=${x} y=${top + row * size} size=${size}>${line}<//>`)}
        ${traits && html`<${Lettering} class="level" x=${x} y=${y + HIGH / 2 - 0.22} size=${fitted(traits, 0.3)}>${traits}<//>`}
      </g>`;
    })}
  `;
}
