// The pad for real dice: a row of faces for each die.
import { Button, Field, Form, html, useState, useTable } from "./ui.js";

const MOST_FACES = 20;
const MOST_ROWS = 4;

const diceOf = (notation) =>
  [...notation.matchAll(/(\d+)d(\d+)/g)].flatMap(([, count, sides]) => Array(Number(count)).fill(Number(sides)));

export function DicePad() {
  const { prompt, send } = useTable();
  const dice = diceOf(prompt.dice);
  const [faces, setFaces] = useState(dice.map(() => 0));

  function give(die, face) {
    const given = faces.with(die, face);
    setFaces(given);
    if (given.every(Boolean)) send(`roll ${given.join(" ")}`);
  }

  const row = (sides, die) => html`<div class="faces" role="group" aria-label="Die ${die + 1}: d${sides}">
    <b>d${sides}</b>
    <div>
      ${Array.from({ length: sides }, (_, n) => n + 1).map(
        (face) => html`<${Button} aria-pressed=${faces[die] === face} onClick=${() => give(die, face)}>${face}<//>`,
      )}
    </div>
  </div>`;
  const fits = dice.length <= MOST_ROWS && dice.every((sides) => sides <= MOST_FACES);
  return html`
    ${fits && dice.map(row)}
    <${Form} onSend=${({ typed }) => send(`roll ${typed}`)}>
      <${Field} label="${fits ? "Or type" : "Type"} the faces, without modifiers" name="typed" wide required
        inputmode=${dice.length > 1 ? "text" : "numeric"} />
      <button>Enter</button>
    <//>
  `;
}
