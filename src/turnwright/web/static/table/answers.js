// The means to answer a reaction, a choice or a ruling.
import { Button, classes, Field, Form, html, Select, titled } from "../shared/index.js";
import { Actions } from "./actions.js";
import { useTable } from "./context.js";
import { capital, isUp, resource } from "./words.js";

/** @import { Fields, Option, Seat } from "./types.js" */

const MOST_SHORTCUTS = 10;

/** An option's command without its creature, and with names for ids. */
export function labelOf(/** @type {Option} */ { command, action, item, target }, /** @type {Seat["say"]} */ say) {
  const words = command.split(" ").slice(1);
  const rest = words.slice(words.indexOf(action) + 1);
  // A readied action is taken by naming only its target.
  const lead = item && item !== action && rest.join() === target ? [item, "at"] : [];
  return [titled(action), say([...lead, ...rest].join(" "))].join(" ").trim();
}

export function Reactions() {
  const { prompt, send, acting, say, everyone } = useTable();
  const own = prompt.options.filter((option) => option.who === acting.who && option.action !== "pass");
  const whole = own.filter((option) => !option.sample);
  const isAtFallen = (/** @type {Option} */ { target }) => Boolean(target && everyone[target] && !isUp(everyone[target]));
  // The fallen are left to the pickers, unless the reaction is for nobody else.
  const ready = whole.filter(
    (option) => !isAtFallen(option) || whole.every((other) => other.action !== option.action || isAtFallen(other)),
  );
  const actionOf = (/** @type {Option} */ option) =>
    acting.offer.actions.find(({ name, kind }) => name === option.action && kind === "reaction");
  function button(/** @type {Option} */ option) {
    const action = actionOf(option);
    const spends = option.command.includes(" level ") ? [] : (action?.spends ?? []).filter((name) => name !== option.action);
    const numbers = [...(action?.uses?.find((use) => use.item === option.item)?.numbers ?? []), ...spends.map(resource)].join(" · ");
    return html`<${Button} key=${option.command} class=${classes("use", ready.length <= 3 && "primary")} aria-label=${labelOf(option, say)} title=${action?.text} onClick=${() => send(option.command)}>
      <b>${labelOf(option, say)}</b>${numbers && html`<span class="numbers">${say(numbers)}</span>`}
    <//>`;
  }
  const texts = [...new Set(ready.map(actionOf))].flatMap((action) => (action?.text ? [action] : []));
  return html`<div class="row answers">${ready.slice(0, MOST_SHORTCUTS).map(button)}</div>
    <details open=${ready.length > MOST_SHORTCUTS || own.some((option) => option.sample)}>
      <summary>More choices</summary>
      <${Actions} />
    </details>
    ${texts.map(({ name, text }) => html`<p key=${name} class="clause"><b>${titled(name)}.</b> ${text}</p>`)}`;
}

export function Choice() {
  const { prompt, send, say } = useTable();
  return html`<div class="row answers">
    ${prompt.options.map(
      ({ command }) =>
        html`<${Button} key=${command} class="primary" onClick=${() => send(command)}>${capital(say(command.split(" ").at(-1) ?? ""))}<//>`,
    )}
  </div>`;
}

export function Ruling() {
  const { prompt, send, game } = useTable();
  const verdicts = prompt.options.map(({ command, sample }) => ({ command, sample, words: command.split(" ") }));
  const mark = verdicts.find(({ words }) => words[1] === "mark")?.words;
  const roll = verdicts.find(({ words }) => game.rules.rolls.includes(words[1]))?.words;
  const markField = (/** @type {string[]} */ words) =>
    html`<${Field} label="Mark" name="mark" type="number" defaultValue=${words.at(-1)} required />`;
  return html`
    <div class="row answers">
      ${verdicts
        .filter(({ sample }) => !sample)
        .map(
          ({ command, words }, n) =>
            html`<${Button} class=${classes(!n && "primary")} onClick=${() => send(command)}>${titled(words.slice(1).join(" "))}<//>`,
        )}
    </div>
    ${mark && html`<${Form} onSend=${(/** @type {Fields} */ given) => send(`rule mark ${given.mark}`)}>${markField(mark)}<button class="primary">Set the mark</button><//>`}
    ${
      roll &&
      html`<${Form} onSend=${(/** @type {Fields} */ given) => send(`rule ${given.kind} ${given.stat} ${given.skill ?? ""} mark ${given.mark}`)}>
        <${Select} label="Roll" name="kind" choices=${game.rules.rolls} />
        <${Select} label="Stat" name="stat" choices=${game.rules.rolled} />
        ${game.rules.skills.length > 0 && html`<${Select} label="Skill" name="skill" choices=${[["", "None"], ...game.rules.skills]} />`}
        ${markField(roll)}
        <button>Call for the roll</button>
      <//>`
    }
  `;
}
