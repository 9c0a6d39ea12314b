// What every part of a form can reach: the rule set's forms, the way to edit, and the mistakes.
import { createContext, html, Toast, useContext, useEffect, useState } from "../shared/index.js";
import { isSame, startsWith, worded } from "./data.js";

/** @import { Children } from "../shared/preact.js" */
/** @import { Shape } from "../shared/types.js" */
/** @import { Data, Path } from "./data.js" */
/** @import { Edit } from "./session.js" */
/** @typedef {Shape<"FormKey">} Entry */
/** @typedef {Shape<"Named">} Option */
/**
 * @typedef {object} Editor
 * @property {Shape<"Forms">} forms
 * @property {(edits: Edit[], stroke?: string) => unknown} edit
 * @property {Shape<"Remark">[]} mistakes
 * @property {Shape<"Remark">[]} warnings
 * @property {Record<string, Option[]>} lists The rule set's, and those that this encounter adds.
 */

export const Editing = createContext(/** @type {Editor} */ (/** @type {unknown} */ (null)));
export const useEditor = () => useContext(Editing);

export const optionsOf = (/** @type {string[]} */ ids) => ids.map((id) => ({ id, label: worded(id) }));
export const labelIn = (/** @type {Option[]} */ options, /** @type {unknown} */ id) =>
  options.find((each) => each.id === id)?.label ?? worded(id);

/** The edits that give the mapping at this path these values. @returns {Edit[]} */
export const settings = (/** @type {Path} */ path, /** @type {Data} */ changes) =>
  Object.entries(changes).map(([key, value]) => ({ do: "set", path: [...path, key], value }));

export const useFaulty = (/** @type {Path} */ path) => useEditor().mistakes.some((each) => startsWith(each.path, path));

/**
 * The mistakes in this key, or with `only` those that are in none of its parts.
 * @param {{path: Path, only?: boolean, id?: string}} props
 */
export function Mistakes({ path, only, id }) {
  const found = useEditor().mistakes.filter((each) => (only ? isSame : startsWith)(each.path, path));
  return found.length > 0 && html`<p class="mistake" id=${id}>${[...new Set(found.map((each) => each.text))].join(" ")}</p>`;
}

/** @param {{text?: string, onDismiss: () => void}} props */
export const Refusal = ({ text, onDismiss }) =>
  html`<div class=${text?.includes(" | ") && "excerpt"}><${Toast} text=${text} onDismiss=${onDismiss} /></div>`;

/** @param {{path: Path}} props */
export function Warnings({ path }) {
  const found = useEditor().warnings.filter((each) => startsWith(each.path, path));
  return found.length > 0 && html`<ul class="note">${found.map((each) => html`<li>${each.text}</li>`)}</ul>`;
}

/**
 * A part that opens. It does so by itself for a mistake, and is not drawn while it is shut.
 * @param {{title: Children, about?: string, faulty?: boolean, start?: boolean, children: Children}} props
 */
export function Fold({ title, about, faulty, start, children }) {
  const [open, setOpen] = useState(Boolean(start || faulty));
  useEffect(() => void (faulty && setOpen(true)), [faulty]);
  return html`<details class="fold" open=${open} onToggle=${(/** @type {{target: HTMLDetailsElement}} */ { target }) => setOpen(target.open)}>
    <summary class=${faulty && "faulty"}><b>${title}</b> ${about && html`<small>${about}</small>`}</summary>
    ${open && html`<div class="column">${children}</div>`}
  </details>`;
}
