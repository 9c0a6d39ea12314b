// Who is in the encounter: a card for each, and the means to add more.
import { Button, classes, html, post, useEffect, useRef, useState } from "../shared/index.js";
import { CreatureForm } from "./creature.js";
import { nameOf, startsWith, tableOf, worded } from "./data.js";
import { useEditor, Warnings } from "./editing.js";
import { keptChanged, useKept } from "./imports.js";
import { byHand, Sources } from "./sources.js";

/** @import { Shape } from "../shared/types.js" */
/** @import { Data } from "./data.js" */
/** @import { Session } from "./session.js" */
/** @import { Recruit } from "./sources.js" */
/** @typedef {"creatures" | "objects"} Section */

const FEW_PARTIES = 3;

/** @param {{section: Section, id: string, creature: Data, member?: Shape<"Member">, open: boolean, onOpen: (id: string) => unknown}} props */
function Card({ section, id, creature, member, open, onOpen }) {
  const { edit, mistakes, warnings } = useEditor();
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const path = [section, id];
  const name = nameOf(creature) ?? member?.name ?? worded(id);
  const count = member?.tokens.length ?? 1;
  const [faults, doubts] = [mistakes, warnings].map((remarks) => remarks.filter((each) => startsWith(each.path, path)).length);
  const counted = (/** @type {number} */ n, /** @type {string} */ noun) => `${n} ${noun}${n > 1 ? "s" : ""}`;
  useEffect(() => void (open && card.current?.firstElementChild?.scrollIntoView({ block: "nearest" })), [open]);
  return html`<article ref=${card} class=${classes("member", member?.side === "party" ? "party" : member?.side && "foes", open && "open")} aria-label=${name}>
    <div class="row">
      <${Button} class="title" aria-expanded=${open} onClick=${() => onOpen(open ? "" : id)}>
        <b>${name}${count > 1 && ` × ${count}`}</b>
        <small>${member?.about.join(" · ")}</small>
        ${faults > 0 && html`<small class="mistake">${counted(faults, "mistake")}</small>`}
        ${doubts > 0 && html`<small class="doubt">${counted(doubts, "warning")}</small>`}
      <//>
      <${Button} data-repeats aria-label="Another like ${name}" title="Another like this" onClick=${() => edit([{ do: "copy", section, name: id }])}>+<//>
      <${Button} aria-label="Remove ${name}" title="Remove" onClick=${() => edit([{ do: "remove", path }])}>×<//>
    </div>
    ${
      open &&
      html`<${Warnings} path=${path} />
        ${count > 1 && html`<div class="row"><${Button} onClick=${() => edit([{ do: "separate", section, name: id }])}>Give each its own card<//></div>`}
        <${CreatureForm} path=${path} creature=${creature} member=${member} />`
    }
  </article>`;
}

/** @param {{session: Session, sheet: Shape<"DraftSheet">, open: string, onOpen: (id: string) => unknown}} props */
export function Cast({ session, sheet, open, onOpen }) {
  const { forms, edit } = useEditor();
  const { parties } = useKept();
  const [keptAt, setKeptAt] = useState(-1);
  const encounter = session.encounter;
  const creatures = Object.values(tableOf(encounter.creatures));
  const hasParty = Object.values(sheet.cast).some((each) => each.side === "party");
  // A party is mostly of one level.
  const level = creatures.findLast((each) => typeof each?.level === "number")?.level;
  const add = (/** @type {Recruit[]} */ picked, /** @type {Section} */ section = "creatures") =>
    edit(picked.map(({ label, creature }) => ({ do: "add", section, name: label, creature })));

  async function make(/** @type {Recruit} */ one, /** @type {Section} */ section = "creatures") {
    const before = session.added;
    await add([one], section);
    if (session.added !== before) onOpen(session.added.name);
  }

  const keep = () =>
    session.attempt(async () => {
      await post(`${session.path}/party`, undefined, { again: true });
      setKeptAt(session.sheet?.version ?? -1);
      keptChanged();
    });
  const cards = (/** @type {Section} */ section) =>
    Object.entries(tableOf(encounter[section])).map(
      ([id, creature]) =>
        html`<${Card} key=${id} section=${section} id=${id} creature=${tableOf(creature)} member=${sheet.cast[id]} open=${open === id} onOpen=${onOpen} />`,
    );
  const offered =
    hasParty || sheet.bring ? [] : parties.toSorted((a, b) => Number(b.rules === forms.title) - Number(a.rules === forms.title));

  return html`<section class="panel" aria-label="Creatures">
    <h2>Creatures</h2>
    ${
      offered.length > 0 &&
      html`<div class="row" role="group" aria-label="Your parties">
        ${offered.slice(0, FEW_PARTIES).map((party) => html`<${Button} class="chip" onClick=${() => edit([{ do: "party", id: party.id }])}>+ ${party.name} ${party.rules !== forms.title && html`<small>${party.rules}</small>`}<//>`)}
      </div>`
    }
    <${Sources} several forms=${forms} level=${level} onPick=${add} onForm=${make} />
    ${cards("creatures")} ${cards("objects")}
    ${sheet.brought.length > 0 && html`<p class="quiet">Brought along as they are: ${sheet.brought.map((id) => sheet.tokens[id].name).join(", ")}.</p>`}
    <div class="row">
      <${Button} onClick=${() => make(byHand(forms, "Object"), "objects")}>Add an object<//>
      ${hasParty && html`<${Button} disabled=${keptAt === sheet.version} onClick=${keep}>${keptAt === sheet.version ? "The party is kept" : "Keep this party"}<//>`}
    </div>
  </section>`;
}
