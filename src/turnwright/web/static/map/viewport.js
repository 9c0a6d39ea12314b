// Zooming and scrolling the drawing in its frame.
import { useEffect, useLayoutEffect, useRef, useState } from "../shared/index.js";

/** @import { Layout, Point, Square } from "./types.js" */

export const MOST_ZOOM = 16;
export const isByFinger = () => matchMedia("(pointer: coarse)").matches;
// Pixels.
const leastSquare = () => (isByFinger() ? 22 : 16);

/** Of several squares to keep in view, the one that changed last. The first wins a tie, or if that one is gone. */
export function useNewest(/** @type {(Square | null | undefined)[]} */ squares) {
  const before = useRef({ squares: /** @type {string[]} */ ([]), newest: 0 });
  const changed = squares.findIndex((square, n) => square && `${square}` !== before.current.squares[n]);
  before.current = { squares: squares.map(String), newest: changed < 0 ? before.current.newest : changed };
  return squares[before.current.newest] ?? squares.find(Boolean) ?? null;
}

/** Where in the drawing a place on the screen is. */
export function pointOf(/** @type {SVGSVGElement} */ svg, /** @type {{clientX: number, clientY: number}} */ { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}

/** Scrolls until a point of the drawing is at this place on the screen, or else in the frame's middle. */
function bring(/** @type {SVGSVGElement} */ svg, /** @type {Point} */ point, /** @type {Point | null} */ place = null) {
  const frame = /** @type {HTMLElement} */ (svg.parentElement);
  const { x, y } = new DOMPoint(...point).matrixTransform(svg.getScreenCTM() ?? undefined);
  const [toX, toY] = place ?? middleOf(frame);
  frame.scrollBy(x - toX, y - toY);
}

function middleOf(/** @type {Element} */ frame) {
  const { left, top, width, height } = frame.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** Scrolls only if the point, with `margin` round it, is not in the frame. */
export function reveal(/** @type {SVGSVGElement} */ svg, /** @type {Point} */ [x, y], margin = 0.5) {
  const { left, top, right, bottom } = /** @type {HTMLElement} */ (svg.parentElement).getBoundingClientRect();
  const [[x1, y1], [x2, y2]] = [pointOf(svg, { clientX: left, clientY: top }), pointOf(svg, { clientX: right, clientY: bottom })];
  if (x - margin < x1 || y - margin < y1 || x + margin > x2 || y + margin > y2) bring(svg, [x, y]);
}

/**
 * Zooms by pinching and by Ctrl and the wheel, and keeps `focus` in the frame.
 * @param {{current: SVGSVGElement | null}} drawing
 * @param {Layout} layout
 * @param {Point | null} focus
 * @param {boolean} legible Whether to open with squares that are big enough to point at, rather than with the whole map.
 */
export function useViewport(drawing, layout, focus, legible) {
  const [zoom, setZoom] = useState(1);
  const anchor = useRef(/** @type {{point: Point, place: Point} | null} */ (null));
  const now = useRef({ zoom, focus });
  now.current = { zoom, focus };

  function zoomTo(/** @type {number} */ wanted, /** @type {Point | null} */ place = null) {
    const svg = drawing.current;
    anchor.current = svg && place && { point: pointOf(svg, { clientX: place[0], clientY: place[1] }), place };
    setZoom(Math.min(MOST_ZOOM, Math.max(1, wanted)));
  }

  useLayoutEffect(() => {
    const scale = (drawing.current?.getScreenCTM()?.a ?? 0) / zoom;
    if (legible && scale > 0) zoomTo(scale < leastSquare() * 0.8 ? leastSquare() / scale : 1);
  }, [layout.width, layout.height]);

  useLayoutEffect(() => {
    const svg = drawing.current;
    if (svg && anchor.current) bring(svg, anchor.current.point, anchor.current.place);
    else if (svg && focus) bring(svg, focus);
  }, [zoom]);

  useLayoutEffect(() => void (drawing.current && focus && reveal(drawing.current, focus, 1.5)), [`${focus}`]);

  useEffect(() => {
    const svg = /** @type {SVGSVGElement} */ (drawing.current);
    const frame = /** @type {HTMLElement} */ (svg.parentElement);
    let pinch = { spread: 0, zoom: 1, point: [0, 0] };

    function touch(/** @type {TouchEvent} */ event) {
      if (event.touches.length !== 2) return;
      if (event.cancelable) event.preventDefault();
      const [a, b] = event.touches;
      const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      const place = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
      if (event.type === "touchstart" || !pinch.spread) {
        pinch = { spread, zoom: now.current.zoom, point: pointOf(svg, { clientX: place[0], clientY: place[1] }) };
      }
      bring(svg, pinch.point, place);
      zoomTo((pinch.zoom * spread) / pinch.spread, place);
    }

    function wheel(/** @type {WheelEvent} */ event) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomTo(now.current.zoom * Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), [event.clientX, event.clientY]);
    }

    frame.addEventListener("touchstart", touch, { passive: false });
    frame.addEventListener("touchmove", touch, { passive: false });
    frame.addEventListener("wheel", wheel, { passive: false });
    // On a phone the frame shrinks when the choices under it grow.
    const resizing = new ResizeObserver(() => now.current.focus && reveal(svg, now.current.focus));
    resizing.observe(frame);
    return () => resizing.disconnect();
  }, []);

  /** For the buttons: about the focus if there is one, and otherwise about the middle. */
  const zoomBy = (/** @type {number} */ factor) =>
    zoomTo(zoom * factor, focus ? null : middleOf(/** @type {Element} */ (drawing.current?.parentElement)));
  return { zoom, zoomBy };
}
