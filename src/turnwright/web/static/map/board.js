// The map, of squares, hexes or zones. It serves both the table and the set-up, and knows nothing of commands.
import { Button, classes, html, spoken, useMemo, useRef, useState } from "../shared/index.js";
import { allegiance, heightOf } from "./creatures.js";
import { useGestures } from "./gestures.js";
import { hexLayout, squareLayout } from "./grids.js";
import { doorState, Fittings, Fog, Ground, groundAt, leafOf, Textures } from "./ground.js";
import { Area, areasAt, LastingAreas, Range, Reachable, Route, Warnings } from "./marks.js";
import { Sites, siteLayout, traitsOf } from "./sites.js";
import { Token } from "./tokens.js";
import { isByFinger, MOST_ZOOM, pointOf, reveal, useNewest, useViewport } from "./viewport.js";

/** @import { Creature, Door, MapData, MapState, Marks, Point, Spot, Square } from "./types.js" */

/**
 * @typedef {object} Props
 * @property {MapData} map
 * @property {Record<string, Creature>} creatures
 * @property {string} [picture] An address.
 * @property {MapState} [state]
 * @property {Marks} [marks]
 * @property {boolean} [fill] It fills its box. Otherwise it takes the map's shape.
 * @property {unknown} [caption]
 * @property {unknown} [controls]
 * @property {(spot: Spot) => unknown} [onPoint]
 * @property {(spot: Spot | null) => unknown} [onHover]
 * @property {(door: Door, standing: string) => unknown} [onDoor] If it gives true, the click goes no further.
 */

/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const layoutOf = (/** @type {MapData} */ map) => (map.layout === "zones" ? siteLayout : map.layout ? hexLayout : squareLayout)(map);

/** Each update brings its own copy of a map that is mostly the same. @type {<T>(data: T) => T} */
const useSteady = (data) => useMemo(() => data, [useMemo(() => JSON.stringify(data), [data])]);

/** @param {Props & import("./gestures.js").Hands} props */
export function Board({ map: given, picture, creatures, state = {}, marks = {}, fill, caption, controls, ...hands }) {
  const { acting = [], aims = [], reachable = [], preview, from, range } = marks;
  const { onPoint, onHover, onDoor } = hands;
  const [map, sight] = [useSteady(given), useSteady(state.sight)];
  const onSites = map.layout === "zones";
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  const [cursor, setCursor] = useState(/** @type {Spot | null} */ (null));
  const layout = useMemo(() => layoutOf(map), [map]);
  const placed = /** @type {[string, Creature & {at: Square}][]} */ (Object.entries(creatures).filter(([, creature]) => creature.at));
  const stands = layout.stands(placed);
  const bodyOf = (/** @type {Creature} */ creature) => (creature.at ? layout.body({ ...creature, at: creature.at }) : []);
  const standingOn = (/** @type {Square} */ square) =>
    stands.filter(({ creature }) => bodyOf(creature).some((each) => `${each}` === `${square}`));
  const spotOn = (/** @type {Square} */ square, /** @type {string | undefined} */ id) => ({ square, id, site: map.sites?.[square[0]]?.id });

  /** @type {(point: Point, but?: string) => Spot | null} */
  function spotAt(point, but) {
    const square = layout.squareAt(point);
    if (!square) return null;
    const there = standingOn(square).filter(({ id }) => id !== but);
    const touched = there.findLast(({ x, y, size }) => Math.max(Math.abs(point[0] - x), Math.abs(point[1] - y)) <= size * 0.45);
    return spotOn(square, (touched ?? (onSites ? undefined : there.at(-1)))?.id);
  }

  const gestures = useGestures(svg, layout, spotAt, stands, hands);
  const aimed = aims.flatMap((aim) => {
    const site = map.sites?.findIndex(({ id }) => id === aim) ?? -1;
    return /^\d+,\d+$/.test(aim) ? [aim.split(",").map(Number)] : site >= 0 && !creatures[aim] ? [[site, 0]] : [];
  });
  const standOf = (/** @type {string[]} */ ids) => stands.find(({ id }) => ids.includes(id));
  function standAt(/** @type {Square | null | undefined} */ square) {
    const there = stands.filter(({ creature }) => `${creature.at}` === `${square}`);
    return there.find(({ id }) => acting.includes(id)) ?? there.at(-1);
  }
  // Under a mouse, aims change with all that it passes over, and the map would never keep still.
  const aim = isByFinger() ? (aimed[0] ?? creatures[aims[0]]?.at) : null;
  const focus = useNewest([aim, from, standOf(acting)?.creature.at]);
  const { zoom, zoomBy } = useViewport(svg, layout, focus && layout.centre(focus), "from" in marks);
  const spotOf = (/** @type {MouseEvent} */ event) => svg.current && spotAt(pointOf(svg.current, event));

  function moveCursor(/** @type {Spot | null} */ spot) {
    if (JSON.stringify(spot) === JSON.stringify(cursor)) return;
    setCursor(spot);
    onHover?.(spot);
  }

  function track(/** @type {PointerEvent} */ event) {
    if (gestures.move(event)) setCursor(null);
    else if (event.pointerType === "mouse") moveCursor(spotOf(event));
  }

  function click(/** @type {MouseEvent} */ event) {
    const spot = spotOf(event);
    if (spot && event.detail < 3 && !gestures.wasDrag.current) onPoint?.({ ...spot, via: event.shiftKey });
  }

  function press(/** @type {KeyboardEvent} */ event) {
    const here = cursor ?? spotOn(from ?? [0, 0], onSites ? undefined : standingOn(from ?? [0, 0]).at(-1)?.id);
    if (STEPS[event.key]) {
      const square = layout.next(here.square, STEPS[event.key]);
      moveCursor(spotOn(square, onSites ? undefined : standingOn(square).at(-1)?.id));
      if (svg.current) reveal(svg.current, layout.centre(square));
    } else if (event.key === "n") {
      const ids = [undefined, ...standingOn(here.square).map(({ id }) => id)];
      moveCursor(spotOn(here.square, ids[(ids.indexOf(here.id) + 1) % ids.length]));
    } else if (event.key === "Enter" || event.key === " ") {
      if (event.repeat) return event.preventDefault();
      if (hands.onPaint) hands.onPaint(here.square, true);
      else onPoint?.({ ...here, via: event.shiftKey });
    } else {
      return;
    }
    event.preventDefault();
  }

  function describe(/** @type {Spot} */ { square, id = "" }) {
    const [creature, site] = [creatures[id], map.sites?.[square[0]]];
    return [
      site?.name ?? square.join(","),
      creature?.name,
      creature?.height && heightOf(creature),
      ...(site ? [traitsOf(site), !creature && site.text] : groundAt(map, state, square)),
      ...areasAt(state.zones ?? [], square),
      ...(state.ground ?? []).filter(({ at }) => `${at}` === `${square}`).map(({ item }) => spoken(item)),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  // Preact skips what it is handed a second time, and these are large.
  const ground = useMemo(() => html`<${onSites ? Sites : Ground} map=${map} layout=${layout} picture=${picture} />`, [layout, picture]);
  const fog = useMemo(() => sight && html`<${Fog} sight=${sight} layout=${layout} />`, [layout, sight]);
  const fittings = useMemo(() => html`<${Fittings} map=${map} layout=${layout} />`, [layout]);
  const shooter = range && standAt(range.from)?.creature;
  const body = shooter ? bodyOf(shooter) : [range?.from];
  const reach = useMemo(
    () =>
      range &&
      html`<${Range} map=${map} layout=${layout} body=${body} feet=${range.feet} long=${range.long ?? 0}
        clear=${range.clear} alternate=${state["alternate-diagonals"]} />`,
    [layout, `${body}`, range?.feet, range?.long, range?.clear],
  );

  const { carried } = gestures;
  const shown = carried ? carried.spot : cursor;
  const unit = onSites ? "zone" : map.layout ? "hex" : "square";
  return html`<div class=${classes("board", fill && "fill", state.dark && !sight && "dark")}>
    <div class="frame" style=${{ "--shape": `${layout.width / layout.height}`, "--zoom": zoom }}>
      <svg ref=${svg} viewBox="0 0 ${layout.width} ${layout.height}" role="application" tabindex="0"
        class=${classes(hands.onPaint && "painting", carried ? "carrying" : gestures.isLoose(cursor?.id) && "loose")}
        aria-label="Map. Arrow keys move the cursor, N goes through those who are there, and Enter chooses a ${unit}."
        onPointerDown=${gestures.down} onPointerMove=${track} onPointerUp=${gestures.up} onPointerCancel=${gestures.cancel}
        onPointerLeave=${() => moveCursor(null)} onClick=${click} onKeyDown=${press}>
        <${Textures} /> ${ground} ${fog} <${LastingAreas} areas=${state.zones ?? []} layout=${layout} onSites=${onSites} /> ${reach} ${fittings}
        ${preview?.area && html`<${Area} squares=${preview.area} kind="aimed" layout=${layout} />`}
        <${Reachable} squares=${reachable} layout=${layout} onSites=${onSites} />
        ${map.doors.map((door, n) => {
          const standing = doorState(map, state, n);
          const choose = (/** @type {Event} */ event) => !gestures.wasDrag.current && onDoor?.(door, standing) && event.stopPropagation();
          return html`<path class="door ${standing}" d=${leafOf(layout, door)} onClick=${choose} />`;
        })}
        ${(state.ground ?? []).map(({ at }) => at && html`<path class="item" d="M${layout.centre(at)}m${onSites ? "-1.45 .9" : "-.3 .16"}l.14 .14l-.14 .14l-.14 -.14z" />`)}
        ${placed.map(([, each]) => each.fills && html`<path class="footing ${allegiance(each)}" d=${layout.cells(each.fills)} />`)}
        <${Route} marks=${marks} layout=${layout} walker=${standAt(from)} onSites=${onSites} />
        <g>
          ${stands.map(
            (stand) => html`<${Token} key=${stand.id} stand=${stand} acting=${acting.includes(stand.id)}
              aimed=${aims.includes(stand.id) || (shown?.id === stand.id && (carried || onSites))} manner=${carried?.stand.id === stand.id && "left"} />`,
          )}
        </g>
        <${Warnings} marks=${marks} layout=${layout} />
        <path class="aim" d=${layout.cells(aimed)} />
        ${shown && html`<path class="cursor" d=${layout.cells([shown.square])} />`}
        ${carried && html`<${Token} stand=${carried.stand} manner="carried" />`}
      </svg>
    </div>
    <div class="caption">
      <p role="status">${shown && html`<b>${describe(shown)}</b>`} ${caption}</p>
      ${controls}
      <${Button} data-repeats aria-label="Zoom out" disabled=${zoom === 1} onClick=${() => zoomBy(1 / 1.6)}>−<//>
      <${Button} data-repeats aria-label="Zoom in" disabled=${zoom === MOST_ZOOM} onClick=${() => zoomBy(1.6)}>+<//>
    </div>
  </div>`;
}
