// What is awaited, and the means to answer it.
import { Button, classes, distinct, html, OnceButton, useEffect, useRef } from "../shared/index.js";
import { Actions } from "./actions.js";
import { Choice, Reactions, Ruling } from "./answers.js";
import { Onward } from "./between.js";
import { Chain } from "./chain.js";
import { Claims } from "./claims.js";
import { Composer } from "./composer.js";
import { useTable } from "./context.js";
import { DicePad } from "./dice.js";
import { Stack } from "./stack.js";
import { isUp } from "./words.js";

/** @import { Changed, Table } from "./types.js" */

const MOST_ACTORS = 8;

const isAsked = (/** @type {Table} */ { prompt, acting, isNarrator }) =>
  acting.awaited.length > 0 || (isNarrator && prompt.who.includes("gm"));

/** Whether the dock must be seen, whatever else is being looked at. */
export const isPressing = (/** @type {Table} */ table) =>
  table.acting.composing || (isAsked(table) && ["reaction", "roll", "ruling", "choice"].includes(table.prompt.kind));

/** Those whom this seat can answer for, when there is a choice. */
function Actors() {
  const { acting, prompt, state, nameOf, plays, own, isNarrator } = useTable();
  const free = prompt.kind === "over" ? state.order.filter((id) => plays(id) && isUp(state.creatures[id])) : own.filter(plays);
  const ids = distinct([...acting.awaited, ...free, acting.who]);
  if (ids.length < (isNarrator && prompt.kind === "over" ? 1 : 2)) return null;
  const isAtHand = (/** @type {string} */ id) => prompt.kind !== "over" || state.creatures[id].side === "party" || id === acting.who;
  const near = ids.filter(isAtHand).filter((id, n) => n < MOST_ACTORS || id === acting.who);
  const others = ids.filter((id) => !near.includes(id));
  return html`<div class="row actors" role="group" aria-label="Act as">
    ${near.map((id) => html`<${Button} key=${id} class="chip" aria-pressed=${id === acting.who} onClick=${() => acting.setPicked(id)}>${nameOf(id)}<//>`)}
    ${
      others.length > 0 &&
      html`<select aria-label="Act as another" value="" onChange=${(/** @type {Changed} */ { target }) => acting.setPicked(target.value)}>
        <option value="">Another…</option>
        ${others.map((id) => html`<option key=${id} value=${id}>${nameOf(id)}</option>`)}
      </select>`
    }
  </div>`;
}

function Corner() {
  const { prompt, acting, send, isNarrator, state, offstage } = useTable();
  const { ending } = acting;
  if (ending) return html`<${OnceButton} class="primary" onClick=${() => send(ending)}>End turn<//>`;
  if (!isNarrator || !["over", "activity"].includes(prompt.kind)) return null;
  const text = "Pick whom the party fights. With nobody picked, it is all who are here.";
  const fight = () => acting.narrate("Start a fight", "fight [TARGETS]", text, { targets: Object.keys(offstage) });
  return html`<div class="row onward">
    ${prompt.kind === "activity" && state.phase > 1 && html`<${Button} onClick=${() => send("gm repeat")}>Repeat last phase<//>`}
    ${prompt.kind === "activity" && html`<${Button} onClick=${fight}>Start a fight<//>`}
    <${Onward} />
  </div>`;
}

function Answers() {
  const table = useTable();
  const { prompt, acting } = table;
  const kind = isAsked(table) && prompt.kind;
  if (kind === "roll") return html`<${DicePad} />`;
  if (kind === "ruling") return html`<${Ruling} key=${prompt.id} />`;
  if (kind === "choice") return html`<${Choice} />`;
  if (kind === "reaction" && acting.awaited.includes(acting.who)) return html`<${Reactions} />`;
  return acting.who && html`<${Actions} />`;
}

export function Dock() {
  const table = useTable();
  const { prompt, acting, role, send } = table;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const draft = acting.composing && acting.draft;
  const reactor = prompt.kind === "reaction" && (acting.awaited.includes(acting.who) ? acting.who : acting.awaited[0]);
  // When the control that was used goes away, the keyboard carries on from here.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [prompt.id, acting.composing]);

  return html`<section class=${classes("dock", prompt.kind, isAsked(table) && "called", draft && "composing")} aria-label="Prompt" aria-busy=${acting.busy}>
    <header>
      ${reactor && html`<${OnceButton} class="pass" onClick=${() => send(`${reactor} pass`)}>Pass<//>`}
      <h2 ref=${heading} tabindex="-1" aria-live="polite">${table.asked}</h2>
      <${Corner} />
    </header>
    ${
      draft
        ? html`<${Composer} draft=${draft} />`
        : html`<div class="body" key=${acting.who + prompt.kind}>
          <${Stack} />
          ${role !== "screen" && html`<${Actors} /><${Claims} />${prompt.kind === "declare" && acting.who && html`<${Chain} />`}<${Answers} />`}
        </div>`
    }
  </section>`;
}
