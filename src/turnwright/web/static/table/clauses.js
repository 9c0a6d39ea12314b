// A rule's own text.
import { html, titled } from "../shared/index.js";
import { useTable } from "./context.js";

const CITED = / ?\[([\w.-]+)\]/g;

export const citedIn = (/** @type {string} */ text) => [...text.matchAll(CITED)].map((found) => found[1]);
export const uncited = (/** @type {string} */ text) => text.replace(CITED, "");

/** @param {{name?: string | null}} props */
export function Clause({ name }) {
  const { clauses } = useTable().game.rules;
  if (!name || !Object.hasOwn(clauses, name)) return null;
  const { text, house } = clauses[name];
  const title = titled(name.split(".").slice(1).join(", ") || name);
  return html`<p class="clause"><b title=${name}>${title}.</b> ${text} ${house && html`<i>House ruling:</i> ${house}`}</p>`;
}
