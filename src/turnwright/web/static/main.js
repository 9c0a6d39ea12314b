// Which screen is shown: the list of games, the set-up, or the table.
import { Lobby } from "./lobby.js";
import { Setup } from "./setup.js";
import { get, html, render, useAnswer, useEffect, useErrorBoundary, useState } from "./shared/index.js";
import { ignoreRepeats } from "./shared/once.js";
import { connection, latest, listen } from "./shared/updates.js";
import { useWatched } from "./shared/watched.js";
import { NetworkBanner, SHUT_OUT } from "./shared/connection.js";
import { Table } from "./table/table.js";

const Notice = ({ text }) =>
  html`<main class="notice"><img src="static/icon.svg" alt="" /><h1>Turnwright</h1><p role="status">${text}</p></main>`;

function Screen({ update }) {
  const [screen, setScreen] = useState("table");
  const [encounter, setEncounter] = useState(null);
  const [tries, setTries] = useState(0);
  const game = useAnswer(() => update.game && get("game"), [update.game, update.edition, tries]);
  useEffect(() => void (game?.failure && setTimeout(setTries, 1000, tries + 1)), [game]);
  useEffect(() => void scrollTo(0, 0), [screen]);
  const toTable = () => setScreen("table");
  const toLobby = () => setScreen("lobby");
  const toSetup = (given) => {
    setEncounter(given);
    setScreen("setup");
  };

  if (screen === "setup") return html`<${Setup} given=${encounter} playing=${update.game} onStart=${toTable} onBack=${toLobby} />`;
  if (update.role === "gm" && (screen === "lobby" || !update.game)) {
    return html`<${Lobby} playing=${update.game} onTable=${toTable} onSetup=${toSetup} />`;
  }
  if (!update.game) return html`<${Notice} text=${update.waiting} />`;
  if (game?.id !== update.game) return html`<${Notice} text=${game?.failure ?? "Setting the table…"} />`;
  return html`<${Table} key=${game.id} update=${update} game=${update.map ? { ...game, map: update.map } : game} onLobby=${toLobby} />`;
}

function App() {
  const [fault] = useErrorBoundary((error) => reportError(error));
  const update = useWatched(latest);
  const standing = useWatched(connection);
  if (fault) return html`<${Notice} text="The page has hit a fault. Reload it: the game is safe." />`;
  if (standing === "revoked" || standing === "refused") return html`<${Notice} text=${SHUT_OUT[standing]} />`;
  return html`
    <${NetworkBanner} />
    ${update ? html`<${Screen} update=${update} />` : html`<${Notice} text="Connecting…" />`}
  `;
}

ignoreRepeats();
listen();
render(html`<${App} />`, document.getElementById("app"));
