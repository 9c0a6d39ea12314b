// The pad for real dice: a row of faces for each die.
import { Button, Field, Form, html, useState, useTable } from "./ui.js";

const MOST_FACES = 20;
const MOST_ROWS = 4;

const diceOf = (notation) =>
  [...notation.matchAll(/(\d+)d(\d+)/g)].flatMap(([, count, sides]) => Array(Number(count)).fill(Number(sides)));

const fits = (dice) => dice.length <= MOST_ROWS && dice.every((sides) => sides <= MOST_FACES);

function Pad({ notation, lead }) {
  const { send } = useTable();
  const dice = diceOf(notation);
  const [faces, setFaces] = useState(dice.map(() => 0));

  async function give(die, face) {
    const given = faces.with(die, face);
    setFaces(given);
    if (!given.every(Boolean)) return;
    await send(`${lead} ${given.join(" ")}`);
    setFaces(dice.map(() => 0));
  }

  const row = (sides, die) => html`<div class="faces" role="group" aria-label="Die ${die + 1}: d${sides}">
    <b>d${sides}</b>
    <div>
      ${Array.from({ length: sides }, (_, n) => n + 1).map(
        (face) => html`<${Button} aria-pressed=${faces[die] === face} onClick=${() => give(die, face)}>${face}<//>`,
      )}
    </div>
  </div>`;
  return fits(dice) && dice.map(row);
}

/** Several creatures' rolls: a field for each, of which any can be left for its own player. */
function Together({ rolls }) {
  const { send } = useTable();
  const enter = (given) => {
    const filled = rolls.filter(({ who }) => given[who].trim());
    return filled.length > 0 && send(`roll ${filled.map(({ who }) => `${who} ${given[who]}`).join(" ")}`);
  };
  return html`<${Form} class="row together" onSend=${enter}>
      ${rolls.map(
        ({ who, dice, text }) => html`<${Field} key=${who} label="${text} (${dice})" name=${who}
          inputmode=${diceOf(dice).length > 1 ? "text" : "numeric"} />`,
      )}
      <button class="primary">Enter</button>
    <//>
    <p class="quiet">Or tap ${rolls[0].text}:</p>
    <${Pad} key=${rolls[0].text + rolls[0].dice} notation=${rolls[0].dice} lead="roll ${rolls[0].who}" />`;
}

/** What is half entered stays while others enter theirs. */
export function DicePad() {
  const { prompt, send, plays } = useTable();
  const own = (prompt.rolls ?? []).filter(({ who }) => plays(who));
  if (own.length > 1) return html`<${Together} rolls=${own} />`;
  const dice = diceOf(prompt.dice);
  return html`
    <${Pad} key=${prompt.text} notation=${prompt.dice} lead="roll" />
    <${Form} onSend=${({ typed }) => send(`roll ${typed}`)}>
      <${Field} label="${fits(dice) ? "Or type" : "Type"} the faces, without modifiers" name="typed" wide required
        inputmode=${dice.length > 1 ? "text" : "numeric"} />
      <button>Enter</button>
    <//>
  `;
}
