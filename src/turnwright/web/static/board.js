// The map, drawn in squares. It serves both the table and the set-up.
import { Fittings, Fog, Ground, cells, doorState, groundAt, segment } from "./ground.js";
import { Lettering, Token, heightOf, spanOf } from "./tokens.js";
import { Button, classes, html, spoken, useEffect, useMemo, useRef, useState } from "./ui.js";
import { Area, Zones, zonesAt } from "./zones.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MOST_ZOOM = 16;
const LEAST_SQUARE = 16; // Pixels.

const centre = ([x, y]) => `${x + 0.5},${y + 0.5}`;
const covers = (creature, [x, y]) =>
  creature.at && [x - creature.at[0], y - creature.at[1]].every((n) => n >= 0 && n < spanOf(creature));

const Warning = ({ square: [x, y] }) => html`<g class="provokes" transform="translate(${x} ${y})">
  <path d="M.24 -.02l.25 .45h-.5z" /><${Lettering} x="0.24" y="0.28" size="0.26">!<//>
</g>`;

/** `onPoint` and `onHover` are given the square, and the id of whoever is on it. */
export function Board({ map, picture, creatures, state = {}, marks = {}, caption, controls, onPoint, onHover, onDoor, onDrag }) {
  const { acting = [], aims = [], reachable = [], preview, from } = marks;
  const svg = useRef();
  const [zoom, setZoom] = useState(1);
  const [cursor, setCursor] = useState(null);
  const ground = useMemo(() => html`<${Ground} map=${map} picture=${picture} />`, [map, picture]);
  const fog = useMemo(() => state.sight && html`<${Fog} sight=${state.sight} />`, [state.sight]);
  const fittings = useMemo(() => html`<${Fittings} map=${map} />`, [map]);
  const isFallen = (creature) => creature.hp === 0 || creature.conditions.includes("down");
  const placed = Object.entries(creatures)
    .filter(([, creature]) => creature.at)
    .sort(([, a], [, b]) => isFallen(b) - isFallen(a));
  const inside = ([x, y]) => x >= 0 && y >= 0 && x < map.width && y < map.height;
  const spotAt = (square) => ({ square, id: placed.findLast(([, creature]) => covers(creature, square))?.[0] });
  const itemsAt = (square) => (state.ground ?? []).filter(({ at }) => `${at}` === `${square}`);

  function squareOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.current.getScreenCTM().inverse());
    const square = [Math.floor(x), Math.floor(y)];
    return inside(square) ? square : null;
  }

  function moveCursor(square) {
    if (`${square}` === `${cursor}`) return;
    setCursor(square);
    onHover?.(square && spotAt(square));
  }

  function track(event) {
    const square = event.pointerType === "mouse" ? squareOf(event) : null;
    if (square && event.buttons === 1) onDrag?.(square);
    moveCursor(square);
  }

  function click(event) {
    const square = squareOf(event);
    if (square && event.detail < 3) onPoint?.({ ...spotAt(square), via: event.shiftKey });
  }

  function press(event) {
    const here = cursor ?? from ?? [0, 0];
    const step = STEPS[event.key];
    if (step) {
      const next = [here[0] + step[0], here[1] + step[1]];
      moveCursor(inside(next) ? next : here);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) onPoint?.({ ...spotAt(here), via: event.shiftKey });
    } else {
      return;
    }
    event.preventDefault();
  }

  function describe(square) {
    const creature = creatures[spotAt(square).id];
    return [
      square.join(","),
      creature?.name,
      creature?.height && heightOf(creature),
      ...groundAt(map, state, square),
      ...zonesAt(state.zones ?? [], square),
      ...itemsAt(square).map(({ item }) => spoken(item)),
    ].filter(Boolean).join(" · ");
  }

  // A large map opens with squares that are big enough to point at.
  useEffect(() => {
    const needed = LEAST_SQUARE / svg.current.getScreenCTM().a;
    if (from !== undefined && needed > 1) setZoom(Math.min(MOST_ZOOM, 2 ** Math.ceil(Math.log2(needed))));
  }, []);

  // Keep whoever is acting in sight when the map is larger than its frame.
  useEffect(() => {
    if (!from || zoom === 1) return;
    const frame = svg.current.parentElement;
    const box = frame.getBoundingClientRect();
    const { x, y } = new DOMPoint(from[0] + 0.5, from[1] + 0.5).matrixTransform(svg.current.getScreenCTM());
    frame.scrollBy(x - box.left - box.width / 2, y - box.top - box.height / 2);
  }, [zoom, `${from}`]);

  const aimedSquares = aims.filter((aim) => /^\d+,\d+$/.test(aim)).map((aim) => aim.split(","));
  return html`<div class=${classes("board", state.dark && !state.sight && "dark")}>
    <div class="frame" style=${{ "--shape": `${map.width} / ${map.height}`, "--zoom": zoom }}>
      <svg ref=${svg} viewBox="0 0 ${map.width} ${map.height}" role="application" tabindex="0"
        aria-label="Map. Arrow keys move the cursor, and Enter chooses a square."
        onPointerMove=${track} onPointerLeave=${() => moveCursor(null)} onClick=${click} onKeyDown=${press}>
        ${ground} ${fog} <${Zones} zones=${state.zones ?? []} /> ${fittings}
        ${preview?.area?.length > 0 && html`<${Area} squares=${preview.area} kind="aimed" />`}
        <path class="reachable" d=${reachable.map(([x, y]) => `M${x + 0.5} ${y + 0.5}h0`).join("")} />
        ${map.doors.map((door, n) => {
          const choose = (event) => onDoor?.(door, doorState(map, state, n)) && event.stopPropagation();
          return html`<path class=${classes("door", doorState(map, state, n))} d=${segment(door.segment)} onClick=${choose} />`;
        })}
        ${(state.ground ?? []).map(({ at }) => at && html`<path class="item" d="M${at[0] + 0.2} ${at[1] + 0.66}l.14 .14l-.14 .14l-.14 -.14z" />`)}
        ${preview?.path?.length > 0 && html`<polyline class="route" points=${[from, ...preview.path].filter(Boolean).map(centre).join(" ")} />`}
        ${placed.map(
          ([id, creature]) => html`<${Token} key=${id} creature=${creature} fallen=${isFallen(creature)}
            acting=${acting.includes(id)} aimed=${aims.includes(id)} />`,
        )}
        ${preview?.provokes?.map(({ square }) => html`<${Warning} square=${square} />`)}
        <path class="aim" d=${cells(aimedSquares)} />
        ${cursor && html`<path class="cursor" d=${cells([cursor])} />`}
      </svg>
    </div>
    <div class="caption">
      <p role="status">${cursor && html`<b>${describe(cursor)}</b>`} ${caption}</p>
      ${controls}
      <${Button} data-repeats aria-label="Zoom out" disabled=${zoom === 1} onClick=${() => setZoom(zoom / 2)}>−<//>
      <${Button} data-repeats aria-label="Zoom in" disabled=${zoom === MOST_ZOOM} onClick=${() => setZoom(zoom * 2)}>+<//>
    </div>
  </div>`;
}
