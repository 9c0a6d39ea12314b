// Filling in a drafted command, and seeing what it would do before it is done.
import { Button, classes, html } from "../shared/index.js";
import { Numbers } from "./actions.js";
import { Clause } from "./clauses.js";
import { useTable } from "./context.js";
import { isDeclared, slotsOf, useOf } from "./drafts.js";
import { refusalOf, titleOf } from "./entries.js";
import { Outlook } from "./outlook.js";
import { Arguments, inWords } from "./slots.js";
import { capital } from "./words.js";

/** @import { Draft, Group } from "./types.js" */

/** A wall is put across the way to a creature or a square, or laid along several. */
const nameOfAim = (/** @type {Group[]} */ form) =>
  slotsOf(form).includes("SQUARES") ? "Along squares" : slotsOf(form).includes("SQUARE") ? "At a square" : "At a creature";

const nameOfForm = (/** @type {Group[]} */ form) =>
  capital(inWords(form.filter((group, n) => !group.optional || !n).flatMap((group) => group.parts)) || "plain");

/** @param {{draft: Draft}} props */
function Verdict({ draft }) {
  const { acting, isNarrator, send, everyone } = useTable();
  const { command, preview, commit, setDraft } = acting;
  const refusal = command ? preview?.refusal : null;
  const isOwn = isNarrator && refusal && draft.who !== "gm";
  const forceable = isOwn && !["syntax", "unknown"].includes(refusal.code);
  const square = isOwn && draft.action.routed && everyone[draft.who].at && draft.values.SQUARE;
  const place = async () => (await send(`gm set ${draft.who} at ${square}`)) && setDraft(null);
  const isReady = Boolean(command && !refusal);
  const canEnd = acting.ending && draft.who === acting.who && draft.action.kind === "action" && !forceable;
  return html`<div class="decision">
    <${Button} onClick=${() => setDraft(null)}>Cancel<//>
    ${square && html`<${Button} onClick=${place}>Place there<//>`}
    ${canEnd && html`<${Button} disabled=${!isReady} onClick=${() => commit(draft, { thenEnd: true })}>Confirm and end turn<//>`}
    ${
      forceable
        ? html`<${Button} class="warning" onClick=${() => commit(draft, { forced: true })}>Allow anyway<//>`
        : html`<button class="primary" disabled=${!isReady}>${isDeclared(draft.action) ? "Add to chain" : "Confirm"}</button>`
    }
  </div>`;
}

/** @param {{draft: Draft}} props */
export function Composer({ draft }) {
  const { acting, say, ask } = useTable();
  const { setDraft, command, preview, commit } = acting;
  const { action, forms } = draft;
  const use = useOf(draft);
  const title = titleOf({ action, use }, say);
  const standing = refusalOf({ action, use });
  const refusal = command ? preview?.refusal : standing?.code === "out-of-range" ? null : standing;
  const hasForms = forms.length > 1 && (!use || use.area.endsWith("wall"));
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (command && !refusal) commit(draft);
  };
  const explain = () => ask(title, `help ${draft.who} ${use?.item}`, true);
  return html`<form class=${classes("composer", draft.who === "gm" && "narrated")} aria-label=${title} onSubmit=${submit}>
    <div class="inputs">
      <header>
        <h3>${title}</h3>
        ${use && html`<${Numbers} use=${use} /><${Button} class="small" aria-label="What ${title} does" onClick=${explain}>?<//>`}
        ${
          hasForms &&
          forms.map(
            (form) => html`<${Button} class="chip" aria-pressed=${form === draft.form}
              onClick=${() => setDraft({ ...draft, form, guessed: false })}>${(use ? nameOfAim : nameOfForm)(form)}<//>`,
          )
        }
      </header>
      <${Arguments} draft=${draft} onChange=${setDraft} />
      ${!use && !action.routed && html`<p class="quiet">${action.text}</p>`}
    </div>
    <div class="forecast" role="status">
      ${
        refusal
          ? html`<p class="problem">${refusal.plain ?? refusal.message}</p><${Clause} name=${refusal.rule} />`
          : preview && !(isDeclared(action) && acting.chain.length) && html`<${Outlook} draft=${draft} preview=${preview} />`
      }
    </div>
    <${Verdict} draft=${draft} />
  </form>`;
}
