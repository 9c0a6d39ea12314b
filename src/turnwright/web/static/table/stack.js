// What has been interrupted, in the order in which it goes on.
import { classes, html } from "../shared/index.js";
import { useTable } from "./context.js";

/** @import { Layer } from "./types.js" */

export function Stack() {
  const { prompt, nameOf, say, acting } = useTable();
  const layers = prompt.stack?.some((layer) => layer.interrupted) ? prompt.stack.toReversed() : [];
  const sequel = prompt.kind === "turn" ? [] : acting.sequel.waiting;
  if (!layers.length && !sequel.length) return null;
  const when = (/** @type {Layer} */ { next, interrupted }, /** @type {number} */ place) =>
    next ? "Resumes next" : !interrupted && !place ? "Now" : layers.slice(0, place).some((each) => each.next) ? "Then" : "Under way";
  const deed = (/** @type {Layer} */ { who, what, item, target }) =>
    `${nameOf(who)}'s ${say(what)}${item && item !== what ? `: ${say(item)}` : ""}${target && target !== who ? ` → ${nameOf(target)}` : ""}`;
  return html`<ol class="stack" aria-label="What is interrupted">
    ${layers.map((layer, n) => html`<li class=${classes(layer.next && "next")}><small>${when(layer, n)}</small> <b>${deed(layer)}</b></li>`)}
    ${
      sequel.length > 0 &&
      html`<li>
        <small>Then</small> <b>${sequel.map((command) => (command.endsWith(" end") ? "end the turn" : say(command.split(" ").slice(1).join(" ")))).join(", and ")}</b>
        <button type="button" class="small" aria-label="Do not go on with that" onClick=${acting.sequel.cancel}>×</button>
      </li>`
    }
  </ol>`;
}
