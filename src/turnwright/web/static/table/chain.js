// In simultaneous rounds: the actions picked so far, to be declared together.
import { Button, classes, html, Problem, post, useAnswer } from "../shared/index.js";
import { useTable } from "./context.js";
import { capital } from "./words.js";

export function Chain() {
  const { acting, send, everyone, isNarrator, prompt, say } = useTable();
  const { who, chain, setChain } = acting;
  const command = `${who} declare ${chain.join("; ") || "nothing"}`;
  const declare = async (/** @type {string} */ line) => (await send(line)) && setChain([]);
  const refusal = useAnswer(() => chain.length > 0 && post("preview", { command }, { again: true }), [command, prompt.id])?.refusal;
  const declared = !acting.awaited.includes(who);
  return html`<div class="row chain">
    ${declared && !chain.length && html`<p>Declared: <b>${say(everyone[who].declared?.join(", then ") ?? "nothing")}</b></p>`}
    ${chain.map(
      (part, n) => html`<${Button} class="chip" aria-label="Take out ${say(part)}"
        onClick=${() => setChain(chain.filter((_, other) => other !== n))}><b>${n + 1}</b> ${capital(say(part))} ×<//>`,
    )}
    ${!declared && !chain.length && html`<p class="quiet">Pick actions in order, then declare them.</p>`}
    ${
      (chain.length > 0 || !declared) &&
      html`<${Button} class=${classes(chain.length && "primary")} onClick=${() => declare(command)}>${chain.length ? "Declare" : "Declare nothing"}<//>`
    }
    ${isNarrator && refusal && html`<${Button} class="warning" onClick=${() => declare(`gm force ${command}`)}>Allow anyway<//>`}
    <${Problem} text=${refusal?.plain ?? refusal?.message} />
  </div>`;
}
