// Picking how long something lasts.
import { Field, html, Select, useState } from "../shared/index.js";
import { useTable } from "./context.js";

/** @import { Changed, Fields } from "./types.js" */

const TURNS = [
  ["until start of WHOSE's next turn", "To the start of a turn"],
  ["until end of WHOSE's next turn", "To the end of the next turn"],
  ["until end of WHOSE's turn", "To the end of this or the coming turn"],
];
const TIMES = [
  ["for COUNT rounds", "Rounds"],
  ["for COUNT min", "Minutes"],
  ["for COUNT h", "Hours"],
  ["for COUNT days", "Days"],
];
const SPANS = [
  ["until end of round", "To the end of the round"],
  ["until end of fight", "To the end of the fight"],
  ["until short rest", "To the next rest"],
  ["until long rest", "To a long rest"],
];
const PHASE = ["until end of phase", "To the end of the phase"];

/** The duration that a form's fields give, as a command has it. */
export const lastingIn = (/** @type {Fields} */ { lasting, whose, count }) =>
  lasting.replace("COUNT", count).replace("WHOSE's", () => (whose ? `${whose}'s` : "own"));

/** Its fields are read with `lastingIn`. */
export function Lasting() {
  const { game, state, nameOf } = useTable();
  const [kind, setKind] = useState("");
  const choices = [["", "Until it is ended"], ...TURNS, ...TIMES, ...SPANS, ...(game.rules.phases ? [PHASE] : [])];
  const creatures = Object.keys(state.creatures).map((id) => [id, nameOf(id)]);
  return html`
    <${Select} label="Lasting" name="lasting" choices=${choices} value=${kind} onChange=${(/** @type {Changed} */ { target }) => setKind(target.value)} />
    ${kind.includes("WHOSE") && html`<${Select} label="Whose turn" name="whose" choices=${[["", "Its own"], ...creatures]} />`}
    ${kind.includes("COUNT") && html`<${Field} label="How many" name="count" type="number" min="1" defaultValue="1" required />`}
  `;
}
