// The named zones of a map that has no squares.
import { html, useState } from "../shared/index.js";
import { idOf, isTable, tableOf, wordsOf } from "./data.js";
import { Fold, labelIn, Mistakes, settings, useEditor, useFaulty } from "./editing.js";
import { entryFor, Keys, Removable } from "./fields.js";
import { Words } from "./inputs.js";
import { Picker } from "./picker.js";

/** @import { Data } from "./data.js" */

const PATH = ["map", "zones"];

/** @param {{id: string, zones: Record<string, Data>, isNew: boolean}} props */
function Zone({ id, zones, isNew }) {
  const { forms, lists, edit } = useEditor();
  const path = [...PATH, id];
  const label = labelIn(lists.zones, id);
  const linksOf = (/** @type {string} */ name) => wordsOf(zones[name].links).map(idOf);
  // A link goes both ways, whichever end it is written at.
  const inward = Object.keys(zones).filter((other) => linksOf(other).includes(id));
  const links = [...new Set([...linksOf(id), ...inward])];

  function link(/** @type {string[] | null} */ given) {
    const next = (given ?? []).map(idOf);
    const cut = inward.filter((other) => !next.includes(other));
    edit([
      ...settings(path, { links: next.filter((other) => !inward.includes(other)) }),
      ...cut.flatMap((other) => settings([...PATH, other], { links: linksOf(other).filter((each) => each !== id) })),
    ]);
  }

  const about = links.map((other) => labelIn(lists.zones, other)).join(", ");
  return html`<div role="group" aria-label=${label}>
    <${Removable} label=${label} onRemove=${Object.keys(zones).length > 1 && (() => edit([{ do: "remove", path }]))}>
      <${Fold} title=${label} about=${about && `to ${about}`} faulty=${useFaulty(path)} start=${isNew}>
        <${Words} entry=${entryFor("links", "words")} path=${[...path, "links"]} value=${links} options=${lists.zones.filter((each) => each.id !== id)} onChange=${link} />
        <${Keys} entries=${forms.shapes.zone} path=${path} value=${zones[id]} usual=${{ name: label, difficult: false, enclosed: false, cover: "none" }} hidden=${["links"]}
          always=${["name", "cover", "difficult", "enclosed"]} onChange=${(/** @type {Data} */ changes, stroke = "") => edit(settings(path, changes), stroke)} />
        <${Mistakes} path=${path} only />
      <//>
    <//>
  </div>`;
}

/** @param {{given: unknown}} props */
export function Zones({ given }) {
  const { edit } = useEditor();
  const [newest, setNewest] = useState("");
  const zones = Object.fromEntries(Object.entries(tableOf(given)).map(([id, zone]) => [id, isTable(zone) ? zone : {}]));
  function add(/** @type {string} */ name) {
    const id = idOf(name);
    setNewest(id);
    if (id && !(id in zones)) edit(settings(PATH, { [id]: { name, links: Object.keys(zones).slice(-1) } }));
  }
  return html`<div class="column holdings">
    ${Object.keys(zones).map((id) => html`<${Zone} key=${id} id=${id} zones=${zones} isNew=${id === newest} />`)}
    <${Picker} label="Add a zone" offers=${[]} onPick=${() => {}} onNew=${add} />
    <${Mistakes} path=${PATH} only />
  </div>`;
}
