// Bestiaries, rosters and character files: sending them, and picking from those that are kept.
import { Button, FileButton, get, html, Problem, put, upload, useAnswer, useAttempt, useState } from "../shared/index.js";
import { useWatched, Watched } from "../shared/watched.js";
import { Picker } from "./picker.js";

/** @import { Shape } from "../shared/types.js" */
/** @typedef {{id: string, label: string, hint: string, upload: string}} Imported */

const FEW = 12;
const MOST_WARNINGS = 5;
/** @type {Record<string, string>} */
const FRACTIONS = { 0.125: "1/8", 0.25: "1/4", 0.5: "1/2" };
const edition = new Watched(0);

export const keptChanged = () => edition.set(edition.value + 1);

/** Drafts, parties and imports. */
export function useKept() {
  const { drafts = [], parties = [], imports = [] } = useAnswer(() => get("kept"), [useWatched(edition)]) ?? {};
  return { drafts, parties, imports };
}

/** It can be brought back, with `false`. */
export const discard = (/** @type {string} */ id, discarded = true) => put(`kept/${id}`, { discarded }).then(keptChanged);

/** @type {(source: Shape<"KeptImport">) => Imported[]} */
export const offersOf = (source) =>
  Object.entries(source.creatures).map(([id, { name, hp, cr }]) => ({
    id,
    label: name,
    hint: [cr && `CR ${FRACTIONS[cr] ?? cr}`, hp && `${hp} hp`, source.name].filter(Boolean).join(" · "),
    upload: source.id,
  }));

/** A phone has no folders to pick. @param {{label: string, onFiles: (files: File[]) => unknown}} props */
export const FolderButton = ({ label, onFiles }) =>
  html`<span class="desk-only"><${FileButton} label=${label} webkitdirectory onFiles=${onFiles} /></span>`;

/** Reads files or a pasted stat block, and offers who is in them. @param {{onPick: (picked: Imported[], side?: string) => unknown, several?: boolean}} props */
export function Importing({ onPick, several }) {
  const [found, setFound] = useState(/** @type {Shape<"KeptImport"> | null} */ (null));
  const [text, setText] = useState(/** @type {string | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [problem, attempt] = useAttempt();

  async function read(/** @type {File[]} */ files) {
    setBusy(true);
    const source = await attempt(() => upload("creatures", files));
    setBusy(false);
    if (!source) return;
    keptChanged();
    setText(null);
    // A file of one creature is sent in order to have that one.
    const offers = offersOf(source);
    const isLone = several && offers.length === 1 && !source.warnings.length;
    setFound(isLone ? null : source);
    if (isLone) onPick(offers);
  }

  const offers = found ? offersOf(found) : [];
  const addAll = (/** @type {string} */ label, side = "") => {
    const add = () => {
      onPick(offers, side);
      setFound(null);
    };
    return html`<${Button} class="chip primary" onClick=${add}>${label}<//>`;
  };
  return html`<div class="column" aria-busy=${busy}>
    <div class="row">
      <${FileButton} label="Import files" title="Bestiaries, rosters, Foundry actors or stat blocks" onFiles=${read} />
      <${FolderButton} label="Import a folder" onFiles=${read} />
      <${Button} aria-expanded=${text !== null} onClick=${() => setText(text === null ? "" : null)}>Paste a stat block<//>
      ${busy && html`<p class="quiet" role="status">Reading…</p>`}
    </div>
    ${
      text !== null &&
      html`<textarea aria-label="Stat block" rows="7" value=${text} onInput=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => setText(target.value)} />
        <div class="row"><${Button} class="primary" disabled=${!text.trim()} onClick=${() => read([new File([text], "Pasted text")])}>Read it<//></div>`
    }
    <${Problem} text=${problem} />
    ${
      found &&
      html`<div key=${found.id} class="column part" role="group" aria-label=${found.name}>
        <div class="row">
          <p class="quiet grow">${found.name} has ${offers.length.toLocaleString()}. It is kept for next time.</p>
          <${Button} class="small" aria-label="Put away ${found.name}" onClick=${() => setFound(null)}>×<//>
        </div>
        ${
          found.warnings.length > 0 &&
          html`<ul class="note">${found.warnings.slice(0, MOST_WARNINGS).map((each) => html`<li>${each}</li>`)}
          ${found.warnings.length > MOST_WARNINGS && html`<li>And ${found.warnings.length - MOST_WARNINGS} more.</li>`}</ul>`
        }
        ${
          offers.length > FEW
            ? html`<${Picker} label="Search ${found.name}" offers=${offers} onPick=${(/** @type {Imported} */ one) => onPick([one])} />`
            : html`<div class="row">
                ${offers.map((one) => html`<${Button} class="chip" onClick=${() => onPick([one])}>+ ${one.label}<//>`)}
                ${several && offers.length > 1 && [addAll("Add all"), addAll("Add all to the party", "party")]}
              </div>`
        }
      </div>`
    }
  </div>`;
}

/** One creature of a kept import or a new one. @param {{onPick: (upload: string, id: string, name: string) => unknown}} props */
export function Imports({ onPick }) {
  const offers = useKept().imports.flatMap(offersOf);
  const pick = (/** @type {Imported} */ one) => onPick(one.upload, one.id, one.label);
  return html`<div class="column">
    ${offers.length > 0 && html`<${Picker} label="Search your imports" offers=${offers} onPick=${pick} />`}
    <${Importing} onPick=${(/** @type {Imported[]} */ [one]) => pick(one)} />
  </div>`;
}
