// Bringing a creature into a game that is under way, from the same sources and forms as in the set-up.
import { Button, get, html, Problem, useAnswer, useState } from "../shared/index.js";
import { CreatureForm } from "./creature.js";
import { withValue } from "./data.js";
import { Editing } from "./editing.js";
import { Sources } from "./sources.js";

export { Imports } from "./imports.js";

/** @import { Data } from "./data.js" */
/** @import { Edit } from "./session.js" */
/** @import { Recruit } from "./sources.js" */

const PATH = ["creatures", "new"];

/** `onPick` is given a name, and the creature as in an encounter file. @param {{onPick: (name: string, creature: Data) => unknown}} props */
export function Recruits({ onPick }) {
  const forms = useAnswer(() => get("forms"), []);
  const [made, setMade] = useState(/** @type {Recruit | null} */ (null));
  if (!forms?.shapes) return html`<${Problem} text=${forms?.failure} />`;
  /** @type {(data: Data, edit: Edit) => Data} */
  const apply = (data, edit) =>
    edit.do === "set" || edit.do === "remove"
      ? withValue(data, edit.path.slice(PATH.length), edit.do === "set" ? (edit.value ?? null) : null)
      : data;
  const edit = (/** @type {Edit[]} */ edits) => setMade((now) => now && { ...now, creature: edits.reduce(apply, now.creature) });
  if (!made) {
    return html`<${Sources} forms=${forms} onForm=${setMade} onPick=${(/** @type {Recruit[]} */ [one]) => onPick(one.label, one.creature)} />`;
  }
  return html`<${Editing.Provider} value=${{ forms, lists: forms.lists, edit, mistakes: [], warnings: [] }}>
    <div class="column">
      <${CreatureForm} path=${PATH} creature=${made.creature} omitted=${["count", "hidden"]} />
      <div class="row">
        <${Button} class="primary" onClick=${() => onPick(made.creature.name ?? made.label, made.creature)}>Bring it on<//>
        <${Button} onClick=${() => setMade(null)}>Cancel<//>
      </div>
    </div>
  <//>`;
}
