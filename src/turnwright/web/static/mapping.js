// The set-up's map: drawing or importing it, and putting creatures on it.
import { upload } from "./api.js";
import { Board } from "./board.js";
import { withKey } from "./creature.js";
import { Button, Check, Field, FileButton, Problem, html, useAttempt, useMemo, useState } from "./ui.js";

const BRUSHES = {
  ...{ ".": "Floor", "#": "Wall", "~": "Difficult", "+": "Door", L: "Locked door", S: "Secret door", "=": "Window" },
  ...{ O: "Pit", "*": "Light", w: "Water", "^": "Climbable", "%": "Obscured" },
};
// As a list, since an object would put these keys first.
const FLOORS = [["1", "Raised 5 ft"], ["2", "Raised 10 ft"], ["4", "Raised 20 ft"]];
const MOST_SQUARES = 100;

const resized = (rows, width, height) => Array.from({ length: height }, (_, y) => (rows[y] ?? "").padEnd(width, ".").slice(0, width));
const rowsOf = (map) => (typeof map === "string" ? map.trim().split(/\s+/) : Array.isArray(map) ? map : null);

function unplaced(creatures = {}) {
  return Object.fromEntries(Object.entries(creatures).map(([id, creature]) => [id, withKey(creature, "at", "")]));
}

export function Mapping({ encounter, onChange, picture, onPicture, checked, placing, onPlace }) {
  const [brush, setBrush] = useState("");
  const [warnings, setWarnings] = useState([]);
  const [problem, attempt] = useAttempt();
  const rows = rowsOf(encounter.map);
  // Painting shows at once. Doors and lights follow when the server has read the rows.
  const map = useMemo(() => {
    if (!rows) return encounter.map && (checked?.map ?? encounter.map.data);
    return { doors: [], lights: [], ...checked?.map, walls: [], rows, width: rows[0].length, height: rows.length };
  }, [encounter.map, checked?.map]);

  const replaceMap = (given, more = {}) =>
    onChange((now) => withKey({ ...now, ...more, creatures: unplaced(now.creatures) }, "map", given));
  const importMap = (file) =>
    attempt(async () => {
      const read = await upload("map", file);
      if (read.map) replaceMap({ data: read.map }, { light: read.dark ? "dark" : "bright" });
      else if (!map) replaceMap(resized([], 20, 14));
      onPicture(read.picture);
      setWarnings(read.warnings);
    });
  const clear = () => {
    replaceMap("");
    onPicture(null);
  };
  const paint = ([x, y]) =>
    onChange((now) => {
      const old = rowsOf(now.map);
      return { ...now, map: old.with(y, old[y].slice(0, x) + brush + old[y].slice(x + 1)) };
    });
  const side = (label, now, resize) => html`<${Field} key=${now} label=${label} type="number" min="1" max=${MOST_SQUARES} defaultValue=${now}
    onChange=${({ target }) => target.value && target.validity.valid && onChange({ ...encounter, map: resize(Number(target.value)) })} />`;
  const painting = rows && brush;

  return html`<section class="panel mapping" aria-label="Map">
    <h2>Map</h2>
    <div class="row">
      ${!map && html`<${Button} onClick=${() => replaceMap(resized([], 14, 10))}>Draw a map<//>`}
      <${FileButton} label="Import a map or picture" onFile=${importMap} />
      ${map && html`<${Button} onClick=${clear}>No map<//>`}
      ${rows && side("Width", map.width, (n) => resized(rows, n, map.height))}
      ${rows && side("Height", map.height, (n) => resized(rows, map.width, n))}
      ${map &&
      html`<${Check} label="Dark" checked=${encounter.light === "dark"} onToggle=${(on) => onChange(withKey(encounter, "light", on ? "dark" : ""))} />
        <${Check} label="Fog of war" checked=${encounter.fog !== false} onToggle=${(on) => onChange({ ...encounter, fog: on })} />`}
    </div>
    <${Problem} text=${problem} />
    ${warnings.map((warning) => html`<p class="note">${warning}</p>`)}
    ${picture && html`<p class="quiet">The picture goes into the game and its save, but not into a downloaded file.</p>`}
    ${rows &&
    html`<div class="row" role="group" aria-label="What a click on the map does">
      ${[...Object.entries({ "": "Place creatures", ...BRUSHES }), ...FLOORS].map(
        ([symbol, name]) => html`<${Button} class="chip" aria-pressed=${brush === symbol} onClick=${() => setBrush(symbol)}>${name}<//>`,
      )}
    </div>`}
    ${map
      ? html`<${Board} map=${map} picture=${picture && `api/uploads/pictures/${picture}`} creatures=${checked?.creatures ?? {}}
          caption=${painting ? "Click or drag to draw." : placing ? `Click a square to put ${placing} there.` : "Pick a creature to place it."}
          onPoint=${(spot) => (painting ? paint(spot.square) : onPlace(spot))} onDrag=${painting ? paint : null} />`
      : html`<p class="quiet">With no map, the table keeps track of who is next to whom.</p>`}
  </section>`;
}
