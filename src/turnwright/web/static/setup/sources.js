// Where a new creature can come from: a class, the rule set's library, a kept party or an import.
import { html, useMemo } from "../shared/index.js";
import { nameOf, worded } from "./data.js";
import { Importing, offersOf, useKept } from "./imports.js";
import { Picker } from "./picker.js";

/** @import { Shape } from "../shared/types.js" */
/** @import { Data } from "./data.js" */
/** @import { Imported } from "./imports.js" */
/** @typedef {{id: string, label: string, hint?: string, creature: Data}} Recruit */

const FIRST_HP = 10;

/** @type {(one: Imported, side?: string) => Recruit} */
const imported = (one, side) => ({ ...one, creature: { from: { file: one.upload, name: one.id }, ...(side && { side }) } });

/** The least that makes a creature. @type {(forms: Shape<"Forms">, name: string, side?: string) => Recruit} */
export const byHand = (forms, name, side) => ({
  id: "",
  label: name,
  creature: { name, ...(side && { side }), ...(forms.shapes.creature.some((each) => each.key === "hp") && { hp: FIRST_HP }) },
});

/**
 * `level` is for a new character. One that is made by hand, or has a class, goes to `onForm`.
 * @param {{forms: Shape<"Forms">, level?: number, onPick: (picked: Recruit[]) => unknown, onForm: (one: Recruit) => unknown, several?: boolean}} props
 */
export function Sources({ forms, level = 1, onPick, onForm, several }) {
  const { parties, imports } = useKept();
  const [characters, monsters] = useMemo(() => {
    const { classes, characters, monsters } = forms.lists;
    const files = imports.flatMap(offersOf);
    const kept = parties.flatMap((party) =>
      Object.entries(party.members).map(([id, creature]) => ({
        id,
        label: nameOf(creature) ?? worded(id),
        hint: `Of ${party.name}`,
        creature,
      })),
    );
    return [
      [
        ...classes.map((each) => ({ ...each, hint: "A class", creature: { side: "party", class: each.id, level } })),
        ...characters.map((each) => ({ ...each, creature: { character: each.id } })),
        ...kept,
        ...files.map((one) => imported(one, "party")),
      ],
      [...monsters.map((each) => ({ ...each, creature: { monster: each.id } })), ...files.map((one) => imported(one))],
    ];
  }, [forms, parties, imports, level]);
  const pick = (/** @type {Recruit} */ one) => (one.hint === "A class" ? onForm(one) : onPick([one]));
  /** @type {(label: string, offers: Recruit[], side?: string) => unknown} */
  const picker = (label, offers, side) => {
    const blank = byHand(forms, side ? "Hero" : "Foe", side);
    return html`<${Picker} label=${label} offers=${[{ ...blank, label: "Make one by hand" }, ...offers]}
      onPick=${(/** @type {Recruit} */ one) => (one.id ? pick(one) : onForm(blank))}
      onNew=${(/** @type {string} */ name) => onForm(byHand(forms, name, side))} fresh=${(/** @type {string} */ name) => `Make “${name}” by hand`} />`;
  };
  return html`<div class="column">
    <div class="row sources">${picker("Add a character", characters, "party")} ${picker("Add a monster", monsters)}</div>
    <${Importing} several=${several} onPick=${(/** @type {Imported[]} */ picked, side = "") => onPick(picked.map((one) => imported(one, side)))} />
  </div>`;
}
