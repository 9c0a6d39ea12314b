// The layouts of squares and of hexes.
import { isFallen, spanOf } from "./creatures.js";

/** @import { Creature, Layout, MapData, Point, Square, Stand } from "./types.js" */

const ROW = Math.sqrt(3) / 2;
const RADIUS = 1 / Math.sqrt(3);
// Clockwise from the top of a hex with a pointed top.
const CORNERS = [0, 1, 2, 3, 4, 5].map((n) => [RADIUS * Math.sin((n * Math.PI) / 3), -RADIUS * Math.cos((n * Math.PI) / 3)]);
const HEX_TOKENS = [1, 1.6, 2.6, 3.3];
// Where those who share a square go: a rider, a flyer, one who stands over a body.
const NOOKS = [
  [-1, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
];

const isOn = (/** @type {MapData} */ map, /** @type {Square} */ [x, y]) => x >= 0 && y >= 0 && x < map.width && y < map.height;
const mean = (/** @type {Point[]} */ points) => [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
const spell = (/** @type {Point} */ point) => point.map((n) => n.toFixed(3)).join(" ");

/** @type {(map: MapData, own: Omit<Layout, "next" | "stands">, sizeOf: (span: number) => number) => Layout} */
function grid(map, own, sizeOf) {
  return {
    ...own,
    next: ([x, y], [dx, dy]) => (isOn(map, [x + dx, y + dy]) ? [x + dx, y + dy] : [x, y]),
    stands(placed) {
      const rank = (/** @type {Creature} */ c) => (isFallen(c) ? -10 : 0) - spanOf(c);
      const sorted = [...placed].sort(([, a], [, b]) => rank(a) - rank(b) || (a.height ?? 0) - (b.height ?? 0));
      const nest = (/** @type {Creature} */ c) => `${c.at} ${spanOf(c)} ${isFallen(c)}`;
      /** @type {Map<string, string[]>} */
      const nests = new Map();
      for (const [id, creature] of sorted) nests.set(nest(creature), [...(nests.get(nest(creature)) ?? []), id]);
      return sorted.map(([id, creature]) => {
        const [x, y] = mean(own.body(creature).map(own.centre));
        const size = sizeOf(spanOf(creature));
        const mates = nests.get(nest(creature)) ?? [];
        if (mates.length < 2) return { id, creature, x, y, size };
        const [dx, dy] = NOOKS[mates.indexOf(id) % NOOKS.length];
        return { id, creature, x: x + dx * size * 0.21, y: y + dy * size * 0.21, size: size * 0.66 };
      });
    },
  };
}

export function squareLayout(/** @type {MapData} */ map) {
  /** @type {Omit<Layout, "next" | "stands">} */
  const own = {
    width: map.width,
    height: map.height,
    centre: ([x, y]) => [x + 0.5, y + 0.5],
    squareAt: (point) => (isOn(map, point) ? point.map(Math.floor) : null),
    cells: (squares) => squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join(""),
    signed: (rows, signs) =>
      rows
        .flatMap((row, y) =>
          [...row.matchAll(new RegExp(`[${signs}]+`, "g"))].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`),
        )
        .join(""),
    rim(squares) {
      const within = new Set(squares.map(String));
      /** @type {(x: number, y: number, line: string) => string} */
      const edge = (x, y, line) => (within.has(`${x},${y}`) ? "" : line);
      const level = (/** @type {Square} */ [x, y]) => edge(x, y - 1, `M${x} ${y}h1`) + edge(x, y + 1, `M${x} ${y + 1}h1`);
      const upright = (/** @type {Square} */ [x, y]) => edge(x - 1, y, `M${x} ${y}v1`) + edge(x + 1, y, `M${x + 1} ${y}v1`);
      return squares.map((square) => level(square) + upright(square)).join("");
    },
    apart(from, to, alternate) {
      const [across, down] = [Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])];
      return Math.max(across, down) + (alternate ? Math.min(across, down) >> 1 : 0);
    },
    body(creature) {
      const span = spanOf(creature);
      return Array.from({ length: span * span }, (_, n) => [creature.at[0] + (n % span), creature.at[1] + Math.floor(n / span)]);
    },
  };
  return grid(map, own, (span) => span);
}

/** Hexes in columns are those in rows with x and y changed over. */
export function hexLayout(/** @type {MapData} */ map) {
  const turned = (/** @type {number[]} */ [a, b]) => (map.layout === "hex-columns" ? [b, a] : [a, b]);
  const [across, down] = turned([map.width, map.height]);
  const [width, height] = turned([across + (down > 1 ? 0.5 : 0), (down - 1) * ROW + 2 * RADIUS]);
  const corners = CORNERS.map(turned);

  function centre(/** @type {Square} */ square) {
    const [x, y] = turned(square);
    return turned([x + 0.5 + (y & 1) / 2, y * ROW + RADIUS]);
  }

  /** On the map or off it. */
  function nearest(/** @type {Point} */ point) {
    const [x, y] = turned(point);
    const above = Math.floor((y - RADIUS) / ROW);
    const [one, other] = [above, above + 1].map((row) => turned([Math.floor(x - (row & 1) / 2), row]));
    const distance = (/** @type {Square} */ square) => Math.hypot(...centre(square).map((n, axis) => n - point[axis]));
    return distance(one) <= distance(other) ? one : other;
  }

  const round = (/** @type {Square} */ square) => corners.map((corner) => centre(square).map((n, axis) => n + corner[axis]));
  const outline = corners.slice(1).map((corner, n) => `l${spell([corner[0] - corners[n][0], corner[1] - corners[n][1]])}`);
  const cells = (/** @type {Square[]} */ squares) => squares.map((square) => `M${spell(round(square)[0])}${outline.join("")}z`).join("");

  /** @type {Omit<Layout, "next" | "stands">} */
  const own = {
    width,
    height,
    centre,
    cells,
    squareAt: (point) => (isOn(map, nearest(point)) ? nearest(point) : null),
    signed: (rows, signs) => cells(rows.flatMap((row, y) => [...row].flatMap((sign, x) => (signs.includes(sign) ? [[x, y]] : [])))),
    rim(squares) {
      const within = new Set(squares.map(String));
      const edges = (/** @type {Square} */ square) =>
        round(square).map((start, n, all) => {
          const end = all[(n + 1) % 6];
          const beyond = nearest(centre(square).map((middle, axis) => start[axis] + end[axis] - middle));
          return within.has(`${beyond}`) ? "" : `M${spell(start)}L${spell(end)}`;
        });
      return squares.flatMap(edges).join("");
    },
    apart(from, to) {
      const [[x1, y1], [x2, y2]] = [turned(from), turned(to)];
      const [slant, rows] = [x2 - (y2 >> 1) - (x1 - (y1 >> 1)), y2 - y1];
      return Math.max(Math.abs(slant), Math.abs(rows), Math.abs(slant + rows));
    },
    body: (creature) => creature.fills ?? [creature.at],
  };
  return grid(map, own, (span) => HEX_TOKENS[span - 1]);
}
