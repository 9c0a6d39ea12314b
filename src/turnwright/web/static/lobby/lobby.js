// Picking a game: a recent game, a draft, an example, or a new encounter.
import { Refusal } from "../setup/editing.js";
import { discard, FolderButton, useKept } from "../setup/imports.js";
import { Button, Check, FileButton, get, html, messageOf, post, Select, upload, useAnswer, useState } from "../shared/index.js";
import { diceChoices, when } from "./choices.js";

/** @import { Children } from "../shared/preact.js" */
/** @import { Shape } from "../shared/types.js" */

const FEW = 6;

const counted = (/** @type {number} */ n) => `${n.toLocaleString()} creature${n === 1 ? "" : "s"}`;

function whoIsIn(/** @type {Shape<"KeptImport">} */ source) {
  const names = Object.values(source.creatures).map((each) => each.name);
  return names.length > FEW ? counted(names.length) : names.join(", ");
}

/** @param {{title: string, cards: Children[]}} props */
function Shelf({ title, cards }) {
  const [all, setAll] = useState(false);
  if (!cards.length) return null;
  return html`<section class="column" aria-label=${title}>
    <h2>${title}</h2>
    <div class="cards">${cards.slice(0, all ? undefined : FEW)}</div>
    ${!all && cards.length > FEW && html`<div class="row"><${Button} onClick=${() => setAll(true)}>${cards.length - FEW} older<//></div>`}
  </section>`;
}

/** @param {{playing: unknown, onTable: () => void, onSetup: (draft: string) => void}} props */
export function Lobby({ playing, onTable, onSetup }) {
  const { examples = {}, recent = [], rules = {}, failure } = useAnswer(() => get("games"), []) ?? {};
  const { drafts, parties, imports } = useKept();
  const [dice, setDice] = useState(/** @type {Shape<"NewGame">["dice"] | ""} */ (""));
  const [party, setParty] = useState(false);
  const [gone, setGone] = useState(/** @type {{id: string, name: string} | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  async function attempt(/** @type {() => Promise<unknown>} */ job) {
    if (busy) return;
    setBusy(true);
    setProblem("");
    await job().catch((error) => setProblem(messageOf(error)));
    setBusy(false);
  }

  const start = (/** @type {Shape<"NewGame">} */ which) => attempt(() => post("games", which).then(onTable));
  const begin = async (/** @type {Shape<"NewDraft">} */ origin) => onSetup((await post("drafts", origin, { again: true })).id);
  const open = (/** @type {File[]} */ files) => attempt(async () => begin({ upload: (await upload("files", files)).id }));

  /** @type {(kept: {id: string, name: string}, about: string, onOpen?: () => unknown, more?: Children) => Children} */
  const card = (kept, about, onOpen, more) => html`<div key=${kept.id} class="game kept">
    <${onOpen ? Button : "p"} onClick=${onOpen}><b>${kept.name}</b><small>${about}</small><//>
    ${more}
    <${Button} aria-label="Discard ${kept.name}" title="Discard" onClick=${() => attempt(() => discard(kept.id).then(() => setGone(kept)))}>×<//>
  </div>`;

  return html`<div class="page" aria-busy=${busy}>
    <header class="top">
      <img src="static/icon.svg" alt="" />
      <h1>Turnwright</h1>
      <nav>${playing && html`<${Button} onClick=${onTable}>Back to the table<//>`}</nav>
    </header>
    <${Refusal} text=${problem || failure} onDismiss=${() => setProblem("")} />
    <main class="lobby">
      <div class="row">
        <${Button} class="primary" onClick=${() => attempt(() => begin({}))}>Set up an encounter<//>
        <${FileButton} label="Open an encounter file" title="With any files that it names, or a zip of them" onFiles=${open} />
        <${FolderButton} label="Open a folder" onFiles=${open} />
      </div>
      ${
        gone &&
        html`<p class="note discarded" role="status">
          ${gone.name} is discarded. <${Button} onClick=${() => attempt(() => discard(gone.id, false).then(() => setGone(null)))}>Bring it back<//>
        </p>`
      }
      <${Shelf} title="Recent games" cards=${recent.map(
        (/** @type {Record<string, any>} */ save) => html`<${Button} class="game" onClick=${() => start({ save: save.id })}>
          <b>${save.title}</b><small>${when(save.when)}${save.round > 0 && `, round ${save.round}`}</small>
        <//>`,
      )} />
      <${Shelf} title="Drafts" cards=${drafts.map((draft) =>
        card(
          draft,
          `${counted(draft.creatures)} · ${when(draft.when)}`,
          () => onSetup(draft.id),
          html`<${Button} aria-label="Copy ${draft.name}" onClick=${() => attempt(() => begin({ draft: draft.id }))}>Copy<//>`,
        ),
      )} />
      <${Shelf} title="Your parties" cards=${parties.map((each) => card(each, `${each.rules} · ${when(each.when)}`, () => attempt(() => begin({ party: each.id }))))} />
      <${Shelf} title="Your imports" cards=${imports.map((each) => card(each, whoIsIn(each)))} />
      <h2>Examples</h2>
      <div class="row">
        <${Select} label="Dice" choices=${diceChoices(playing)} value=${dice || (playing ? "" : "auto")} onChange=${(/** @type {{target: {value: "auto"}}} */ { target }) => setDice(target.value)} />
        ${playing && html`<${Check} label="Bring the present party along" checked=${party} onToggle=${setParty} />`}
      </div>
      <div class="cards">
        ${Object.entries(examples).map(
          ([example, data]) => html`<section class="game" aria-label=${data.title ?? example}>
            <h3>${data.title ?? example}</h3>
            <small>${rules[data.rules] ?? "House rules"}</small>
            <p>${data.text}</p>
            <div class="row">
              <${Button} class="primary" onClick=${() => start({ example, dice: dice || undefined, party })}>Play<//>
              <${Button} onClick=${() => attempt(() => begin({ example }))}>Edit a copy<//>
            </div>
          </section>`,
        )}
      </div>
    </main>
  </div>`;
}
