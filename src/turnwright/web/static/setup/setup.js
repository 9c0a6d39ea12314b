// Setting an encounter up. The server keeps the draft, and says what each edit comes to.
import { diceChoices, when } from "../lobby/choices.js";
import { adoptTitles, Button, download, get, html, newKey, post, Select, useAnswer, useEffect, useState } from "../shared/index.js";
import { Verdict } from "../verdict/verdict.js";
import { Cast } from "./cast.js";
import { nameOf, tableOf, worded } from "./data.js";
import { Editing, Mistakes, optionsOf, Refusal, useEditor, Warnings } from "./editing.js";
import { keptChanged } from "./imports.js";
import { Mapping } from "./mapping.js";
import { Rules } from "./rules.js";
import { Scene } from "./scene.js";
import { useSession } from "./session.js";

/** @import { Shape } from "../shared/types.js" */
/** @import { Data } from "./data.js" */
/** @import { Session } from "./session.js" */

const GRIDS = [
  { id: "squares", label: "Squares" },
  { id: "rows", label: "Hexes in rows" },
  { id: "columns", label: "Hexes in columns" },
];

/** The names that this encounter adds to its rule set's. @type {(forms: Shape<"Forms">, sheet: Shape<"DraftSheet">, encounter: Data) => Shape<"Forms">["lists"]} */
function listsOf(forms, sheet, encounter) {
  const sides = new Set([...forms.lists.sides.map(({ id }) => id), ...Object.values(sheet.cast).flatMap((each) => each.side || [])]);
  return {
    ...forms.lists,
    grids: GRIDS,
    sides: optionsOf([...sides]),
    cast: Object.keys(tableOf(encounter.creatures)).map((id) => ({ id, label: sheet.cast[id]?.name ?? worded(id) })),
    areas: optionsOf(Object.keys(tableOf(encounter.areas))),
    zones: Object.entries(tableOf(encounter.map?.zones)).map(([id, zone]) => ({ id, label: nameOf(zone) ?? worded(id) })),
  };
}

/** @param {{sheet: Shape<"DraftSheet">, playing: unknown, recent: Data[]}} props */
function Opening({ sheet, playing, recent }) {
  const { edit } = useEditor();
  const games = recent.map((save) => [save.id, `${save.title}, ${when(save.when)}`]);
  const parties = [["", "No"], ...(playing || sheet.bring === "present" ? [["present", "From the present game"]] : []), ...games];
  return html`<section class="panel" aria-label="Dice and party">
    <div class="row">
      <${Select} label="Dice" choices=${diceChoices(playing)} value=${sheet.dice || (playing ? "" : "auto")}
        onChange=${(/** @type {{target: {value: "auto"}}} */ { target }) => edit([{ do: "dice", dice: target.value }])} />
      ${
        (parties.length > 1 || sheet.bring) &&
        html`<${Select} label="Bring a party, with its wounds and loot" choices=${parties} value=${sheet.bring}
          onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) => edit([{ do: "bring", id: target.value }])} />`
      }
    </div>
    <${Mistakes} path=${["bring"]} />
  </section>`;
}

/** Ctrl+Z undoes the draft, but in a text it undoes the typing. */
function useUndoKeys(/** @type {Session} */ session) {
  useEffect(() => {
    function press(/** @type {KeyboardEvent} */ event) {
      const isTyping = event.target instanceof Element && event.target.matches("textarea, input:not([type=checkbox], [type=file])");
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isTyping) return;
      event.preventDefault();
      session.edit([{ do: event.shiftKey ? "redo" : "undo" }]);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [session]);
}

/** @param {{draft: string, playing: unknown, onStart: () => void, onBack: () => void}} props */
export function Setup({ draft, playing, onStart, onBack }) {
  const session = useSession(draft);
  const { sheet, encounter } = session;
  const forms = useAnswer(
    () => (sheet ? /** @type {Promise<Shape<"Forms">>} */ (get(`${session.path}/forms`)) : null),
    [draft, sheet?.rules],
  );
  adoptTitles(forms?.titles ?? {});
  const { rules = {}, recent = [] } = useAnswer(() => get("games"), []) ?? {};
  const [open, setOpen] = useState("");
  const [starting, setStarting] = useState(false);
  useUndoKeys(session);

  function showMistake() {
    const [section, id] = session.sheet?.mistakes[0]?.path ?? [];
    if (section === "creatures" || section === "objects") setOpen(String(id ?? ""));
    // Once its card and its folds have opened.
    setTimeout(() => {
      const found = document.querySelector("main p.mistake");
      found?.scrollIntoView({ block: "center" });
      found?.parentElement?.querySelector("input")?.focus({ preventScroll: true });
      if (!found) session.tell(session.sheet?.mistakes[0]?.text);
    }, 150);
  }

  async function start() {
    setStarting(true);
    await session.attempt(async () => {
      if (session.sheet?.mistakes.length) return showMistake();
      if (!session.sheet?.ready) throw new Error("Add a creature first.");
      await post(`${session.path}/game`, { key: newKey() }, { again: true });
      keptChanged();
      onStart();
    });
    setStarting(false);
  }

  const save = () => session.attempt(() => download(session.sheet?.download ?? "", `${session.path}/file`));
  const faults = sheet?.mistakes.length ?? 0;
  const busy = session.waiting.length > 0 || session.uploading;
  const editor = sheet &&
    forms?.shapes && {
      forms,
      lists: listsOf(forms, sheet, encounter),
      mistakes: sheet.mistakes,
      warnings: sheet.warnings,
      edit: session.edit.bind(session),
    };
  const parts = { session, sheet, open, onOpen: setOpen };
  const elsewhere = new Set(
    sheet?.warnings.map(({ path }) => path[0]).filter((key) => !["creatures", "objects", "map"].includes(String(key))),
  );

  return html`<div class="page" aria-busy=${busy || starting || !(editor || session.problem)}>
    <header class="top">
      <${Button} onClick=${onBack}>Back<//>
      <h1 class="desk-only">Set up an encounter</h1>
      <small role="status" class="desk-only">${sheet && (busy ? "Saving…" : "Saved")}</small>
      <nav>
        <${Button} data-repeats aria-label="Undo" title="Undo" disabled=${!(sheet?.undo || busy)} onClick=${() => session.edit([{ do: "undo" }])}>↶<span class="desk-only"> Undo</span><//>
        <${Button} data-repeats aria-label="Redo" title="Redo" disabled=${!(sheet?.redo || busy)} onClick=${() => session.edit([{ do: "redo" }])}>↷<span class="desk-only"> Redo</span><//>
        <${Button} disabled=${!sheet} onClick=${save}>Download<//>
        ${
          faults
            ? html`<${Button} class="warning start" onClick=${showMistake}>Mend ${faults}<//>`
            : html`<${Button} class="primary start" disabled=${!sheet || starting} onClick=${start}>Start<//>`
        }
      </nav>
    </header>
    <${Refusal} text=${session.problem || forms?.failure} onDismiss=${() => session.tell("")} />
    ${
      editor &&
      html`<${Editing.Provider} value=${editor}>
        <main class="setup" key=${draft}>
          <div class="column">
            <${Rules} session=${session} offered=${rules} />
            ${[...elsewhere].map((key) => html`<${Warnings} path=${[key]} />`)}
            <${Cast} ...${parts} />
          </div>
          <div class="column side"><${Mapping} ...${parts} /></div>
          <div class="column">
            <${Verdict} draft=${draft} version=${sheet.version} ready=${sheet.ready} />
            <${Scene} encounter=${encounter} sheet=${sheet} />
            <${Opening} sheet=${sheet} playing=${playing} recent=${recent} />
          </div>
        </main>
      <//>`
    }
  </div>`;
}
