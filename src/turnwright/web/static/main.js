// The page: the list of games, the set-up, or the table.
import { Lobby } from "./lobby/lobby.js";
import { Setup } from "./setup/setup.js";
import { NetworkBanner, SHUT_OUT } from "./shared/connection.js";
import { Button, get, html, render, useAnswer, useErrorBoundary } from "./shared/index.js";
import { ignoreRepeats } from "./shared/once.js";
import { goTo, screen } from "./shared/screens.js";
import { connection, latest, listen } from "./shared/updates.js";
import { useWatched } from "./shared/watched.js";
import { Table } from "./table/table.js";

/** @import { Update } from "./shared/types.js" */

const toTable = () => goTo();
const toLobby = () => goTo("games");
const toSetup = (/** @type {string} */ draft) => goTo("setup", draft);

/** @param {{text: string, children?: unknown}} props */
const Notice = ({ text, children }) =>
  html`<main class="notice"><img src="static/icon.svg" alt="" /><h1>Turnwright</h1><p role="status">${text}</p>${children}</main>`;

/** @param {{update: Update}} props */
function Game({ update }) {
  const game = useAnswer(() => get("game"), [update.game, update.edition]);
  if (game?.id !== update.game) return html`<${Notice} text=${game?.failure ?? "Setting the table…"} />`;
  return html`<${Table} key=${update.game} update=${update} game=${update.map ? { ...game, map: update.map } : game} onLobby=${toLobby} />`;
}

/** @param {{update: Update}} props */
function Screen({ update }) {
  const [name, draft] = useWatched(screen);
  if (update.role === "gm" && name === "setup" && draft) {
    return html`<${Setup} key=${draft} draft=${draft} playing=${update.game} onStart=${toTable} onBack=${toLobby} />`;
  }
  if (update.role === "gm" && (name === "games" || !update.game)) {
    return html`<${Lobby} playing=${update.game} onTable=${toTable} onSetup=${toSetup} />`;
  }
  return update.game ? html`<${Game} update=${update} />` : html`<${Notice} text=${update.waiting} />`;
}

function App() {
  const [fault] = useErrorBoundary((error) => reportError(error));
  const [update, standing] = [useWatched(latest), useWatched(connection)];
  if (fault) {
    return html`<${Notice} text="The page has hit a fault. The game is safe."><${Button} onClick=${() => location.reload()}>Reload<//><//>`;
  }
  if (standing === "revoked" || standing === "refused") return html`<${Notice} text=${SHUT_OUT[standing]} />`;
  return html`<${NetworkBanner} />${update ? html`<${Screen} update=${update} />` : html`<${Notice} text="Connecting…" />`}`;
}

ignoreRepeats();
listen();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
