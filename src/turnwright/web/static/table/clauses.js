// A rule's own text.
import { html, titled } from "../shared/index.js";
import { useTable } from "./context.js";

const CITED = / ?\[([\w.-]+)\]/g;

export const citedIn = (/** @type {string} */ text) => [...text.matchAll(CITED)].map((found) => found[1]);
export const uncited = (/** @type {string} */ text) => text.replace(CITED, "");

/** @param {{name?: string | null}} props */
export function Clause({ name }) {
  const { clauses, options } = useTable().game.rules;
  if (!name || !Object.hasOwn(clauses, name)) return null;
  const { text, house } = clauses[name];
  const worded = (/** @type {string} */ words) =>
    words.replace(/[a-z]+(-[a-z]+)+/g, (id) => (Object.hasOwn(options, id) ? `“${titled(id)}”` : id));
  const title = titled(name.split(".").slice(1).join(", ") || name);
  return html`<p class="clause"><b title=${name}>${title}.</b> ${worded(text)} ${house && html`<i>House ruling:</i> ${worded(house)}`}</p>`;
}
