// What a page says about the network.
import { html } from "./preact.js";
import { overdue } from "./requests.js";
import { connection } from "./updates.js";
import { useWatched } from "./watched.js";

export const SHUT_OUT = {
  revoked: "This link no longer opens the table. Ask for a new one.",
  refused:
    "The table is not open to this link just now. Still trying: it will be back when the game master reopens the game. If they have begun another, ask for a new link. Theirs is printed where the server was started.",
};

export function NetworkBanner() {
  const isLost = useWatched(connection) === "lost";
  const isWaiting = useWatched(overdue) > 0;
  if (isLost) return html`<p class="offline" role="alert">Connection lost. Trying again…</p>`;
  return isWaiting && html`<p class="offline slow" role="status">Waiting for the server…</p>`;
}
