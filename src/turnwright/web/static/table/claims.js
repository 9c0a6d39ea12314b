// What stops nobody: quiet reactions that can still be claimed, and the narrator's reminders.
import { Button, get, html, Problem, titled, useAttempt } from "../shared/index.js";
import { labelOf } from "./answers.js";
import { useTable } from "./context.js";

/** @import { Option } from "./types.js" */

const MOST_SHOWN = 4;

export function Claims() {
  const { prompt, send, nameOf, acting, say } = useTable();
  const [problem, attempt] = useAttempt();
  const all = prompt.claims ?? [];
  // One that needs a square or words is drafted, so it has one button however many samples it has.
  const sampleOf = (/** @type {Option} */ { who, action, item }) =>
    all.find((each) => each.sample && each.who === who && each.action === action && each.item === item);
  const claims = all.filter((option) => (sampleOf(option) ?? option) === option);
  const draft = (/** @type {Option} */ option) =>
    attempt(async () => {
      const { actions } = await get("actions", { who: option.who });
      const action = actions.find((each) => each.name === option.action && each.kind === "reaction");
      if (action) acting.choose({ action, use: action.uses?.find((use) => use.item === option.item) }, option.who);
    });
  const button = (/** @type {Option} */ option) =>
    html`<${Button} key=${option.command} class="small" onClick=${() => (option.sample ? draft(option) : send(option.command))}>
      ${nameOf(option.who)}: ${option.sample ? `${titled([option.action, option.item ?? ""].join(" ").trim())}…` : labelOf(option, say)}
    <//>`;
  const more = claims.slice(MOST_SHOWN);
  return html`${(prompt.reminders ?? []).map((text) => html`<p class="note">${text}</p>`)}
    <${Problem} text=${problem} />
    ${
      claims.length > 0 &&
      html`<div class="row claims" role="group" aria-label="Can still be claimed">
        <span class="quiet">Can still be claimed</span>
        ${claims.slice(0, MOST_SHOWN).map(button)}
        ${more.length > 0 && html`<details><summary>${more.length} more</summary><div class="row">${more.map(button)}</div></details>`}
      </div>`
    }`;
}
