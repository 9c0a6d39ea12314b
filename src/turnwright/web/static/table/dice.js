// The pad for real dice: a row of faces for each die.
import { Button, Field, Form, html, useState } from "../shared/index.js";
import { useTable } from "./context.js";
import { capital } from "./words.js";

/** @import { Fields, Prompt } from "./types.js" */

const MOST_FACES = 20;
const MOST_ROWS = 4;

/** @type {(notation: string) => number[]} */
const diceOf = (notation) => [...notation.matchAll(/(\d+)d(\d+)/g)].flatMap(([, count, sides]) => Array(Number(count)).fill(Number(sides)));

const fits = (/** @type {number[]} */ dice) => dice.length > 0 && dice.length <= MOST_ROWS && dice.every((sides) => sides <= MOST_FACES);

/** @param {{notation: string, lead: string}} props */
function Pad({ notation, lead }) {
  const { send } = useTable();
  const dice = diceOf(notation);
  const [faces, setFaces] = useState(dice.map(() => 0));

  async function give(/** @type {number} */ die, /** @type {number} */ face) {
    const given = faces.with(die, face);
    setFaces(given);
    if (!given.every(Boolean)) return;
    await send(`${lead} ${given.join(" ")}`);
    setFaces(dice.map(() => 0));
  }

  const row = (
    /** @type {number} */ sides,
    /** @type {number} */ die,
  ) => html`<div class="faces" role="group" aria-label="Die ${die + 1}: d${sides}">
    <b>d${sides}</b>
    <div>
      ${Array.from({ length: sides }, (_, n) => n + 1).map(
        (face) => html`<${Button} aria-pressed=${faces[die] === face} onClick=${() => give(die, face)}>${face}<//>`,
      )}
    </div>
  </div>`;
  return fits(dice) && dice.map(row);
}

/** Several creatures' rolls: a field for each, of which any can be left for its own player. @param {{rolls: NonNullable<Prompt["rolls"]>}} props */
function Together({ rolls }) {
  const { send, say } = useTable();
  const enter = (/** @type {Fields} */ given) => {
    const filled = rolls.filter(({ who }) => given[who].trim());
    return filled.length > 0 && send(`roll ${filled.map(({ who }) => `${who} ${given[who]}`).join(" ")}`);
  };
  return html`<${Form} class="row together" onSend=${enter}>
      ${rolls.map(
        ({ who, dice, text }) =>
          html`<${Field} key=${who} label="${say(text)} (${dice})" name=${who} inputmode=${diceOf(dice).length > 1 ? "text" : "numeric"} />`,
      )}
      <button class="primary">Enter</button>
    <//>
    <p class="quiet">Or tap ${say(rolls[0].text)}:</p>
    <${Pad} key=${rolls[0].text + rolls[0].dice} notation=${rolls[0].dice} lead="roll ${rolls[0].who}" />`;
}

/** What is half entered stays while others enter theirs. */
export function DicePad() {
  const { prompt, send, plays, say } = useTable();
  const own = (prompt.rolls ?? []).filter(({ who }) => plays(who));
  if (own.length > 1) return html`<${Together} rolls=${own} />`;
  const dice = diceOf(prompt.dice ?? "");
  return html`
    ${prompt.edges && html`<p class="edges">${prompt.edges.map((edge) => html`<span>${capital(say(edge))}</span>`)}</p>`}
    <${Pad} key=${prompt.text} notation=${prompt.dice} lead="roll" />
    <${Form} onSend=${(/** @type {Fields} */ { typed }) => send(`roll ${typed}`)}>
      <${Field} label="${fits(dice) ? "Or type" : "Type"} the faces, without modifiers" name="typed" wide required inputmode=${dice.length === 1 ? "numeric" : "text"} />
      <button>Enter</button>
    <//>
  `;
}
