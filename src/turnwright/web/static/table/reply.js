// The answer to a question, such as help or odds.
import { Dialog, html } from "../shared/index.js";

/** @import { Answer } from "./types.js" */
/** @typedef {{cells: string[], depth: number}} Row Two spaces or more part a line's cells. */

/** Lines of cells that follow one another are a table, in which an indented one leaves its first cells empty. */
function blocksOf(/** @type {Answer} */ { events }) {
  /** @type {Row[][]} */
  const blocks = [];
  for (const { text, depth = 0 } of events) {
    const [row, last] = [{ cells: text.split(/ {2,}/), depth }, blocks.at(-1)];
    if (row.cells.length > 1 && last && last[0].cells.length > 1) last.push(row);
    else blocks.push([row]);
  }
  return blocks;
}

/** @param {{answer: Answer, onClose: () => void}} props */
export function Reply({ answer, onClose }) {
  function block(/** @type {Row[]} */ rows) {
    const width = Math.max(...rows.map(({ cells }) => cells.length));
    if (width === 1) return html`<p style=${{ "--depth": rows[0].depth }}>${rows[0].cells[0]}</p>`;
    const padded = (/** @type {Row} */ { cells, depth }) => [...Array(depth ? width - cells.length : 0).fill(""), ...cells];
    return html`<table>${rows.map((row) => html`<tr>${padded(row).map((cell) => html`<td>${cell}</td>`)}</tr>`)}</table>`;
  }
  return html`<${Dialog} title=${answer.title} class="reply" onClose=${onClose}>${blocksOf(answer).map(block)}<//>`;
}
