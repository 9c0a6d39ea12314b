// What stops nobody: quiet reactions that can still be claimed, and the narrator's reminders.
import { get } from "./api.js";
import { Button, html, spoken, titled, useTable } from "./ui.js";

/** @typedef {{command: string, who: string, action: string, item?: string, sample?: boolean}} Option */

const MOST_SHOWN = 6;

/** An option's command without its creature, and with names for ids. */
export function useWording() {
  const { nameOf } = useTable();
  return (/** @type {Option} */ { command, action }) => {
    const words = command.split(" ").slice(1);
    return [titled(action), ...words.slice(words.indexOf(action) + 1).map((word) => spoken(nameOf(word)))].join(" ");
  };
}

export function Claims() {
  const { prompt, send, nameOf, acting } = useTable();
  const wording = useWording();
  /** @type {Option[]} */
  const all = prompt.claims ?? [];
  // One that needs a square or words is drafted, so it has one button however many samples it has.
  const sampleOf = (/** @type {Option} */ { who, action, item }) =>
    all.find((each) => each.sample && each.who === who && each.action === action && each.item === item);
  const claims = all.filter((option) => (sampleOf(option) ?? option) === option);
  const draft = async (/** @type {Option} */ { who, action }) => {
    const { actions } = await get(`actions?who=${encodeURIComponent(who)}`);
    const found = actions.find((/** @type {{name: string, kind: string}} */ each) => each.name === action && each.kind === "reaction");
    if (found) acting.choose(found, who);
  };
  const button = (/** @type {Option} */ option) =>
    html`<${Button} key=${option.command} class="small" onClick=${() => (option.sample ? draft(option) : send(option.command))}>
      ${nameOf(option.who)}: ${option.sample ? `${titled([option.action, option.item ?? ""].join(" ").trim())}…` : wording(option)}
    <//>`;
  const more = claims.slice(MOST_SHOWN);
  return html`${(prompt.reminders ?? []).map((/** @type {string} */ text) => html`<p class="note">${text}</p>`)}
    ${
      claims.length > 0 &&
      !acting.draft &&
      html`<div class="row claims" role="group" aria-label="Can still be claimed">
        <span class="quiet">Can still be claimed</span>
        ${claims.slice(0, MOST_SHOWN).map(button)}
        ${more.length > 0 && html`<details><summary>${more.length} more</summary><div class="row">${more.map(button)}</div></details>`}
      </div>`
    }`;
}
