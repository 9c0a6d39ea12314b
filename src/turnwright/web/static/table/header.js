// The top of the table, and on a small screen the tabs at its foot.
import { Button, duration, html } from "../shared/index.js";
import { useTable } from "./context.js";

/** @import { Tab } from "./types.js" */

/** @param {{onLobby: () => void, onOpen: (dialog: string) => void}} props */
export function Header({ onLobby, onOpen }) {
  const { game, prompt, state, isNarrator, send } = useTable();
  return html`<header class="top">
    <img src="static/icon.svg" alt="" />
    <h1>${game.title}</h1>
    <p class="when">
      ${state.phase > 0 && html`<b>Phase ${state.phase}</b>`}
      ${state.round > 0 && html`<b>Round ${state.round}</b>`}
      ${!state.round && !state.phase && prompt.kind === "over" && html`<b>Between fights</b>`}
      ${state.seconds > 0 && html`<span>${duration(state.seconds)}</span>`}
      ${state.dark && html`<span>Dark</span>`} ${state.dim && html`<span>Dim light</span>`}
      ${game.map?.ceiling && html`<span>Ceiling ${game.map.ceiling} ft</span>`}
    </p>
    ${
      isNarrator &&
      html`<nav aria-label="Game master">
        <${Button} data-repeats onClick=${() => send("undo")} aria-keyshortcuts="Control+Z">Undo<//>
        <${Button} data-repeats onClick=${() => send("redo")}>Redo<//>
        <${Button} aria-label="Add a creature" onClick=${() => onOpen("arrivals")}>Add<//>
        <${Button} onClick=${() => onOpen("tools")}>Tools<//>
        <${Button} onClick=${() => onOpen("players")}>Players<//>
        <${Button} onClick=${onLobby}>Games<//>
      </nav>`
    }
  </header>`;
}

/** @param {{tab: Tab}} props */
export function Tabs({ tab }) {
  const { role, game, showTab } = useTable();
  const names = { map: game.map ? "Map" : "Scene", ...(role === "player" && { sheet: "Sheet" }), order: "Order", log: "Log" };
  return html`<nav class="tabs" aria-label="Panels">
    ${Object.entries(names).map(([each, name]) => html`<${Button} data-repeats aria-current=${each === tab} onClick=${() => showTab(/** @type {Tab} */ (each))}>${name}<//>`)}
  </nav>`;
}
