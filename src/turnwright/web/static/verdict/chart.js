// A verdict's chances as bars. It is a table, so that a screen reader has the same numbers.
import { html } from "../shared/index.js";

/** @import { Shape } from "../shared/types.js" */
/** @typedef {{share: number, low?: number, high?: number}} Chance */

const PLAYS = /** @type {const} */ (["careful", "careless"]);

const width = (/** @type {number} */ share) => `${share * 100}%`;

/** Only what never happened is 0%, and only what always did is 100%. */
function percent(/** @type {number} */ share) {
  const whole = Math.round(share * 100);
  if (whole === 0 && share > 0) return "<1%";
  return whole === 100 && share < 1 ? ">99%" : `${whole}%`;
}

/** @param {{chance: Chance, play: string}} props */
function Bar({ chance: { share, low = share, high = share }, play }) {
  return html`<td class=${play}>
    <div>
      <span class="track">
        <span class="share" style=${{ width: width(share) }} />
        <span class="interval" style=${{ left: width(low), width: width(high - low) }} />
      </span>
      <span class="number">${percent(share)}</span>
    </div>
  </td>`;
}

/** @param {{answer: Shape<"Verdict">}} props */
export function Chart({ answer }) {
  const row = (/** @type {string} */ name, /** @type {(risks: Shape<"Risks">) => Chance} */ chance) =>
    html`<tr>
      <th scope="row">${name}</th>
      ${PLAYS.map((play) => html`<${Bar} play=${play} chance=${chance(answer[play])} />`)}
    </tr>`;
  return html`<table aria-label="Chances">
    <thead>
      <tr><td /><th scope="col">Careful play</th><th scope="col">Careless play</th></tr>
    </thead>
    <tbody>
      ${row("The party wins", ({ wins }) => wins)}
      ${row(`Someone ${answer.dies}`, ({ death }) => death)}
      ${row("All are beaten", ({ defeat }) => defeat)}
    </tbody>
    <tbody>${Object.entries(answer.names).map(([id, name]) => row(`${name} ${answer.dies}`, ({ dies }) => ({ share: dies[id] })))}</tbody>
  </table>`;
}
