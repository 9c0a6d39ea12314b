// The set-up's map: drawing or importing it, and putting creatures on it.
import { Board } from "../map/index.js";
import { Button, Field, FileButton, html, newKey, useRef, useState } from "../shared/index.js";
import { itemsOf, startsWith, tableOf } from "./data.js";
import { Fold, Mistakes, settings, useEditor, Warnings } from "./editing.js";
import { Keys } from "./fields.js";
import { Zones } from "./zones.js";

/** @import { Spot, Square } from "../map/types.js" */
/** @import { Shape } from "../shared/types.js" */
/** @import { Data } from "./data.js" */
/** @import { Session } from "./session.js" */

const TERRAIN = [
  [".", "Floor"],
  ["#", "Wall"],
  ["~", "Difficult"],
  ["O", "Pit"],
];
const FITTINGS = [
  ["+", "Door"],
  ["L", "Locked door"],
  ["S", "Secret door"],
  ["=", "Window"],
  ["*", "Light"],
  ["w", "Water"],
  ["^", "Climbable"],
  ["%", "Obscured"],
  ["1", "Raised 5 ft"],
  ["2", "Raised 10 ft"],
  ["4", "Raised 20 ft"],
];
const MOST_SQUARES = 500;
const FIRST_ROWS = Array(10).fill(".".repeat(14));
const FIRST_ZONES = { near: { links: ["far"] }, far: {} };
const DRAWN_HERE = ["rows", "file", "data", "zones", "picture", "hexes"];

/** @param {{session: Session, sheet: Shape<"DraftSheet">, open: string, onOpen: (id: string) => unknown}} props */
export function Mapping({ session, sheet, open, onOpen }) {
  const { forms, edit, mistakes } = useEditor();
  const [wanted, setBrush] = useState("");
  const [held, setHeld] = useState("");
  const stroke = useRef("");
  const { encounter } = session;
  const given = tableOf(encounter.map);
  // An imported map's rows hold only its terrain.
  const rowsAt = given.data ? ["map", "data", "rows"] : ["map", "rows"];
  const rowsIn = (/** @type {Data} */ map) => itemsOf(map.data?.rows ?? map.rows).map(String);
  const rows = rowsIn(given);
  const brushes = given.data ? TERRAIN : rows.length ? [...TERRAIN, ...FITTINGS] : [];
  const brush = brushes.some(([symbol]) => symbol === wanted) ? wanted : "";
  // Painting shows at once. Doors and lights follow when the server has read the rows.
  const isSameSize = sheet.map?.height === rows.length && sheet.map?.width === rows[0]?.length;
  const map = encounter.map && sheet.map && (isSameSize && !given.zones ? { ...sheet.map, rows } : sheet.map);

  function paint(/** @type {Square} */ [x, y], /** @type {boolean} */ isFirst) {
    if (isFirst) stroke.current = newKey();
    const row = rowsIn(tableOf(session.encounter.map))[y];
    if (row && row[x] !== brush)
      edit([{ do: "set", path: [...rowsAt, y], value: row.slice(0, x) + brush + row.slice(x + 1) }], stroke.current);
  }

  const tokens = { ...sheet.tokens };
  for (const each of session.waiting.flatMap((batch) => batch.edits)) {
    if (each.do === "place" && tokens[each.token] && Array.isArray(each.at))
      tokens[each.token] = { ...tokens[each.token], at: each.at, fills: undefined };
  }
  const own = sheet.cast[open]?.tokens ?? [];
  const placing = tokens[held] && (!open || own.includes(held)) ? held : own.find((id) => tokens[id]);

  function place(/** @type {string} */ token, /** @type {Spot} */ { square: [x, y], site }) {
    setHeld(token);
    // A group is parted when one of it is placed.
    if (open && open !== token) onOpen(own.includes(token) ? token : "");
    edit([{ do: "place", token, at: site ?? [x, y] }]);
  }

  function point(/** @type {Spot} */ spot) {
    if (!spot.id) return placing && place(placing, spot);
    setHeld(spot.id === held ? "" : spot.id);
    if (open && !own.includes(spot.id)) onOpen("");
  }

  const setMap = (/** @type {Data | null} */ value) => edit(settings([], { map: value }));
  const change =
    (/** @type {string[]} */ path) =>
    (/** @type {Data} */ changes, key = "") =>
      edit(settings(path, changes), key);
  /** @type {(label: string, key: "width" | "height") => unknown} */
  const side = (label, key) => {
    const size = { width: rows[0].length, height: rows.length };
    const resize = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      target.reportValidity() && edit([{ do: "resize", ...size, [key]: Number(target.value) }]);
    return html`<${Size} label=${label} value=${size[key]} onChange=${resize} />`;
  };
  const furnished = mistakes.some(({ path }) => startsWith(path, ["map"]) && path.length > 1 && !DRAWN_HERE.includes(String(path[1])));
  const unit = given.zones ? "zone" : given.hexes ? "hex" : "square";
  const caption = brush
    ? "Draw on the map."
    : placing
      ? `Pick a ${unit} for ${tokens[placing].name}, or drag anyone.`
      : `Drag a creature, or pick it and then a ${unit}.`;
  const hexes = forms.shapes.map.map((each) => (each.key === "hexes" ? { ...each, label: "Grid", kind: "text", among: "grids" } : each));

  return html`<section class="panel mapping" aria-label="Map">
    <h2>Map</h2>
    <div class="row">
      ${!encounter.map && html`<${Button} onClick=${() => setMap({ rows: FIRST_ROWS })}>Draw a map<//> <${Button} onClick=${() => setMap({ zones: FIRST_ZONES })}>Named zones<//>`}
      <${FileButton} label="Import a map or picture" onFiles=${(/** @type {File[]} */ files) => session.take("map-file", files)} />
      ${sheet.picture && map && !given.zones && html`<${Button} onClick=${() => edit([{ do: "picture", id: "" }])}>No picture<//>`}
      ${encounter.map && html`<${Button} onClick=${() => edit([...settings([], { map: null }), { do: "picture", id: "" }])}>No map<//>`}
    </div>
    ${
      encounter.map &&
      html`<div class="row keys">
        ${given.rows && rows.length > 0 && [side("Width", "width"), side("Height", "height")]}
        ${given.rows && html`<${Keys} entries=${hexes} path=${["map"]} value=${given} usual=${{ hexes: "squares" }} always=${["hexes"]} more=${false} onChange=${change(["map"])} />`}
        <${Keys} entries=${forms.shapes.encounter} path=${[]} value=${encounter} usual=${{ light: "bright", fog: !given.zones }} more=${false}
          always=${given.zones && !encounter.fog ? ["light"] : ["light", "fog"]} onChange=${change([])} />
      </div>`
    }
    <${Mistakes} path=${["map"]} only /> <${Mistakes} path=${rowsAt.slice(0, 2)} /> <${Warnings} path=${["map"]} />
    ${
      brushes.length > 0 &&
      html`<div class="row brushes" role="group" aria-label="What the pointer does on the map">
        ${[["", "Place creatures"], ...brushes].map(
          ([symbol, name]) => html`<${Button} class="chip" aria-pressed=${brush === symbol} onClick=${() => setBrush(symbol)}>${name}<//>`,
        )}
      </div>`
    }
    ${
      map &&
      html`<${Board} map=${map} creatures=${tokens} picture=${sheet.picture && !given.zones ? `api/${session.path}/picture?v=${sheet.picture}` : undefined}
        marks=${{ acting: placing && !brush ? [placing] : [] }} caption=${caption} onPoint=${point} onDrop=${place} onPaint=${brush ? paint : undefined} />`
    }
    ${!encounter.map && html`<p class="quiet">With no map, the table keeps track of who is next to whom.</p>`}
    ${given.zones && html`<${Zones} given=${given.zones} />`}
    ${
      encounter.map &&
      (!given.zones || furnished) &&
      html`<${Fold} title="Ceiling, lights and more" faulty=${furnished}>
        <${Keys} entries=${forms.shapes.map} path=${["map"]} value=${given} always=${["ceiling"]} hidden=${DRAWN_HERE} more="More for the map" onChange=${change(["map"])} />
      <//>`
    }
  </section>`;
}

/** It is taken when the typing is done, since "2" on the way to "20" is no size. @param {{label: string, value: number, onChange: (event: any) => unknown}} props */
function Size({ label, value, onChange }) {
  const [typing, setTyping] = useState(/** @type {string | null} */ (null));
  return html`<${Field} label=${label} type="number" min="1" max=${MOST_SQUARES} required value=${typing ?? value} onChange=${onChange}
    onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => setTyping(target.value)} onBlur=${() => setTyping(null)} />`;
}
