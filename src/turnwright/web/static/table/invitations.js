// Links and QR codes for the players' phones and a shared screen.
import { Button, Check, Dialog, Form, get, html, Problem, post, remove, Select, useAnswer, useAttempt, useState } from "../shared/index.js";
import { useTable } from "./context.js";
import { RealDice } from "./edits.js";

/** @import { Changed, Fields } from "./types.js" */
/** @typedef {{id: string, token: string, role: string, creatures: string[]}} Link */

const MOST_NAMED = 6;

/** @param {{link: Link, address: string, onRevoke: () => void}} props */
function Invitation({ link, address, onRevoke }) {
  const { nameOf } = useTable();
  const title = link.role === "screen" ? "Shared screen" : link.creatures.map(nameOf).join(", ");
  return html`<section class="invitation" aria-label=${title}>
    <h3>${title}</h3>
    <img src="api/links/${link.id}/qr.svg?address=${encodeURIComponent(address)}" alt="QR code for ${title}" />
    <input readonly aria-label="Link for ${title}" value="${address}/${link.token}/" onFocus=${(/** @type {Changed} */ { target }) => target.select()} />
    <div class="row">
      <a class="button" href="../${link.token}/" target="_blank" rel="noopener">Open</a>
      <${Button} onClick=${onRevoke}>Revoke<//>
    </div>
    ${link.creatures.length === 1 && html`<${RealDice} id=${link.creatures[0]} />`}
  </section>`;
}

/** @param {{onClose: () => void}} props */
export function Invitations({ onClose }) {
  const { state, nameOf } = useTable();
  const [changes, setChanges] = useState(0);
  const [picked, setPicked] = useState("");
  const [problem, attempt] = useAttempt();
  /** @type {{links?: Link[], addresses?: string[], lan?: boolean, failure?: string}} */
  const { links = [], addresses = [], lan = true } = useAnswer(() => get("links"), [changes]) ?? {};
  const address = picked || addresses[0];
  const change = (/** @type {() => Promise<unknown>} */ job) => attempt(() => job().finally(() => setChanges((n) => n + 1)));
  const invite = (/** @type {"gm" | "player" | "screen"} */ role, /** @type {string[]} */ creatures = []) =>
    post("links", { role, creatures });

  const invited = links.flatMap((link) => link.creatures);
  const ids = Object.keys(state.creatures);
  const waiting = ids.filter((id) => state.creatures[id].side === "party" && !state.creatures[id].bot && !invited.includes(id));
  const inviteParty = async () => {
    for (const id of waiting) await invite("player", [id]);
  };
  const replaceOwn = async () => {
    const fresh = await invite("gm");
    for (const { id } of links.filter((link) => link.role === "gm")) {
      await fetch(`../${fresh.token}/api/links/${id}`, { method: "DELETE" });
    }
    location.replace(`../${fresh.token}/`);
  };

  return html`<${Dialog} title="Players" onClose=${onClose}>
    ${
      !lan &&
      html`<p class="note">These links work only on this computer. For phones, stop the server, run <code>turnwright serve --lan</code>, and pick this game under Recent games.</p>`
    }
    <${Problem} text=${problem} />
    <div class="row">
      ${
        address &&
        waiting.length > 0 &&
        html`<${Button} class="primary" onClick=${() => change(inviteParty)}>Invite ${waiting.length > MOST_NAMED ? `all ${waiting.length}` : waiting.map(nameOf).join(", ")}<//>`
      }
      ${
        address &&
        !links.some((link) => link.role === "screen") &&
        html`<${Button} onClick=${() => change(() => invite("screen"))}>Add a shared screen<//>`
      }
      ${
        addresses.length > 1 &&
        html`<${Select} label="This computer's address" choices=${addresses.map((each) => [each, each])} value=${address}
        onChange=${(/** @type {Changed} */ { target }) => setPicked(target.value)} />`
      }
    </div>
    <div class="invitations">
      ${links
        .filter((link) => link.role !== "gm")
        .map(
          (link) => html`<${Invitation} key=${link.id} link=${link} address=${address}
          onRevoke=${() => change(() => remove(`links/${link.id}`))} />`,
        )}
    </div>
    <details>
      <summary>One link for several creatures, or for another side</summary>
      <${Form} onSend=${(/** @type {Fields} */ given) => change(() => invite("player", Object.keys(given)))}>
        ${ids.map((id) => html`<${Check} label=${nameOf(id)} name=${id} />`)}
        <button>Make the link</button>
      <//>
    </details>
    <details>
      <summary>Has someone seen your own link?</summary>
      <${Button} onClick=${() => attempt(replaceOwn)}>Replace my link<//>
    </details>
  <//>`;
}
