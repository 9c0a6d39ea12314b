// What a mouse or a finger does on the map: it paints, carries a token, pulls the map along, or just clicks.
import { useEffect, useRef, useState } from "../shared/index.js";
import { pointOf } from "./viewport.js";

/** @import { Layout, Point, Spot, Square, Stand } from "./types.js" */

/**
 * @typedef {object} Hands
 * @property {(id: string) => boolean} [canDrag] With `onDrop` and without this, every token can be dragged.
 * @property {(id: string, spot: Spot | null) => unknown} [onDragOver] Null where a drop would do nothing.
 * @property {(id: string, spot: Spot) => unknown} [onDrop] The spot's square is where the creature would be `at`.
 * @property {(square: Square, isFirst: boolean) => unknown} [onPaint] Given each square that a stroke passes over.
 */

// Pixels that a click may slip.
const SLIP = { mouse: 5, finger: 9 };
const EDGE = 20;
const STROKE_STEP = 0.1;

/**
 * @param {{current: SVGSVGElement | null}} drawing
 * @param {Layout} layout
 * @param {(point: Point, but?: string) => Spot | null} spotAt
 * @param {Stand[]} stands
 * @param {Hands} hands
 */
export function useGestures(drawing, layout, spotAt, stands, { canDrag = () => true, onDragOver, onDrop, onPaint }) {
  const [carried, setCarried] = useState(/** @type {{stand: Stand, spot: Spot | null} | null} */ (null));
  /** @typedef {{pointer: number, start: PointerEvent, from: Point, last: Point, moved: boolean, id?: string, over?: string}} Press */
  const press = useRef(/** @type {Press | null} */ (null));
  const wasDrag = useRef(false);
  const svg = () => /** @type {SVGSVGElement} */ (drawing.current);
  const isLoose = (/** @type {string | undefined} */ id) => Boolean(id && onDrop && !onPaint && canDrag(id));

  function paint(/** @type {Press} */ held, /** @type {Point} */ to) {
    const from = held.last;
    const steps = Math.max(1, Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / STROKE_STEP));
    for (let step = 1; step <= steps; step++) {
      const square = layout.squareAt(from.map((n, axis) => n + ((to[axis] - n) * step) / steps));
      if (!square || `${square}` === held.over) continue;
      onPaint?.(square, held.over === undefined);
      held.over = `${square}`;
    }
    held.last = to;
  }

  /** A token of several squares is held by the one that was pressed. */
  function carry(/** @type {Press} */ held, /** @type {Point} */ point) {
    const stand = stands.find(({ id }) => id === held.id);
    const [at, grip, under] = [stand?.creature.at, layout.squareAt(held.from), spotAt(point, held.id)];
    if (!(stand && at && grip)) return null;
    const shift = (/** @type {number} */ axis) => layout.centre(at)[axis] - layout.centre(grip)[axis];
    const square = under && layout.squareAt(layout.centre(under.square).map((n, axis) => n + shift(axis)));
    const spot = under && square && (under.id || `${square}` !== `${at}`) ? { ...under, square } : null;
    return { stand: { ...stand, x: stand.x + point[0] - held.from[0], y: stand.y + point[1] - held.from[1] }, spot };
  }

  function down(/** @type {PointerEvent} */ event) {
    if (!event.isPrimary) return cancel();
    wasDrag.current = false;
    if (event.button !== 0) return;
    const from = pointOf(svg(), event);
    const id = spotAt(from)?.id;
    press.current = { pointer: event.pointerId, start: event, from, last: from, moved: false, id: isLoose(id) ? id : undefined };
    if (!onPaint) return;
    wasDrag.current = true;
    svg().setPointerCapture(event.pointerId);
    paint(press.current, from);
  }

  /** True if the pointer is in the middle of a gesture. */
  function move(/** @type {PointerEvent} */ event) {
    const held = press.current;
    if (held?.pointer !== event.pointerId) return false;
    const isMouse = event.pointerType === "mouse";
    if (isMouse && event.buttons === 0) return cancel();
    if (onPaint) return void paint(held, pointOf(svg(), event));
    const frame = /** @type {HTMLElement} */ (svg().parentElement);
    const canPull = isMouse && (frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight);
    if (!held.moved) {
      const slip = Math.hypot(event.clientX - held.start.clientX, event.clientY - held.start.clientY);
      if (slip < SLIP[isMouse ? "mouse" : "finger"] || !(held.id || canPull)) return false;
      held.moved = wasDrag.current = true;
      svg().setPointerCapture(event.pointerId);
    }
    if (!held.id) {
      frame.scrollBy(held.start.clientX - event.clientX, held.start.clientY - event.clientY);
      held.start = event;
      return true;
    }
    const { left, top, right, bottom } = frame.getBoundingClientRect();
    /** @type {(at: number, low: number, high: number) => number} */
    const past = (at, low, high) => (Math.sign(Math.min(0, at - low - EDGE) + Math.max(0, at - high + EDGE)) * EDGE) / 2;
    frame.scrollBy(past(event.clientX, left, right), past(event.clientY, top, bottom));
    const now = carry(held, pointOf(svg(), event));
    setCarried(now);
    const over = JSON.stringify(now?.spot ?? null);
    if (over !== held.over) onDragOver?.(held.id, now?.spot ?? null);
    held.over = over;
    return true;
  }

  function up(/** @type {PointerEvent} */ event) {
    const held = press.current;
    if (held?.pointer !== event.pointerId) return;
    const { left, top, right, bottom } = /** @type {HTMLElement} */ (svg().parentElement).getBoundingClientRect();
    const isInside = event.clientX >= left && event.clientX <= right && event.clientY >= top && event.clientY <= bottom;
    const spot = held.moved && isInside && carry(held, pointOf(svg(), event))?.spot;
    cancel();
    if (held.id && spot) onDrop?.(held.id, spot);
  }

  function cancel() {
    const held = press.current;
    press.current = null;
    setCarried(null);
    if (held?.id && held.moved) onDragOver?.(held.id, null);
  }

  const latest = useRef(cancel);
  latest.current = cancel;
  useEffect(() => {
    // Or the browser would take a finger on a token for one that scrolls. Not all heed `touch-action` inside a drawing.
    const keep = (/** @type {TouchEvent} */ event) => press.current?.id && event.cancelable && event.preventDefault();
    const key = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && latest.current();
    svg().addEventListener("touchmove", keep, { passive: false });
    addEventListener("keydown", key);
    return () => removeEventListener("keydown", key);
  }, []);

  return { carried, isLoose, down, move, up, cancel, wasDrag };
}
