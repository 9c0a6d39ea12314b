// The table: its layout, and what all its panels share.
import { useActing } from "./acting.js";
import { post } from "./api.js";
import { Dock } from "./dock.js";
import { Invitations } from "./invitations.js";
import { Log } from "./log.js";
import { Card, Order } from "./order.js";
import { Stage } from "./stage.js";
import { Tools } from "./tools.js";
import { Button, Dialog, TableContext, duration, html, useAttempt, useEffect, useLayoutEffect, useRef, useState } from "./ui.js";

// Several people answer these at once, and one's answer must not make another's stale.
const SIMULTANEOUS = ["declare", "activity", "over"];

function useSending(prompt, onAnswer) {
  const [problem, attempt] = useAttempt();
  const underWay = useRef(new Set());
  const send = (command) =>
    attempt(async () => {
      if (underWay.current.has(command)) return false;
      underWay.current.add(command);
      const body = { command, prompt: SIMULTANEOUS.includes(prompt.kind) ? null : prompt.id };
      const reply = await post("commands", body).finally(() => underWay.current.delete(command));
      if (!reply.ok) throw new Error(reply.error.message);
      if (/^\s*(help|why)\b/i.test(command)) onAnswer(reply.events);
      return true;
    });
  const dismiss = () => void attempt(() => {});
  useLayoutEffect(dismiss, [prompt.text]);
  return [problem, send, dismiss];
}

function Header({ onLobby, onOpen, table }) {
  const { game, prompt, state, isNarrator, send } = table;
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
    ${isNarrator &&
    html`<nav aria-label="Game master">
      <${Button} onClick=${() => send("undo")} aria-keyshortcuts="Control+Z">Undo<//>
      <${Button} onClick=${() => send("redo")} aria-keyshortcuts="Control+Shift+Z">Redo<//>
      <${Button} onClick=${() => onOpen("tools")}>Tools<//>
      <${Button} onClick=${() => onOpen("players")}>Players<//>
      <${Button} onClick=${onLobby}>Games<//>
    </nav>`}
  </header>`;
}

function useShortcuts({ isNarrator, send, acting }) {
  useLayoutEffect(() => {
    const press = (event) => {
      if (document.querySelector("dialog[open]")) return;
      if (event.key === "Escape") acting.setDraft(null);
      const undoing = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (undoing && isNarrator && !event.repeat && !event.target.matches("input, textarea")) {
        event.preventDefault();
        send(event.shiftKey ? "redo" : "undo");
      }
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

export function Table({ update, game, onLobby }) {
  const { prompt, state, role } = update;
  const [dialog, setDialog] = useState(null);
  const [opened, setOpened] = useState(null);
  const [problem, send, dismiss] = useSending(prompt, setDialog);
  const isNarrator = role === "gm";
  const everyone = { ...state.creatures, ...state.objects };
  const plays = (id) => Object.hasOwn(state.creatures, id) && (isNarrator || update.plays.includes(id));
  const names = new Map([...Object.entries(update.offstage ?? {}), ...Object.entries(everyone).map(([id, { name }]) => [id, name])]);
  const nameOf = (id) => names.get(id) ?? id;
  const acting = useActing({ update, game, send, plays });
  const table = { ...update, own: update.plays, game, isNarrator, everyone, plays, nameOf, send, problem, dismiss, acting, opened, setOpened };
  useShortcuts(table);

  const called = role === "player" && acting.awaited.length > 0;
  useEffect(() => {
    document.title = `${called ? "▶ Your call · " : ""}${game.title} · Turnwright`;
    if (called && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }, [called, prompt.kind]);

  const close = () => setDialog(null);
  return html`<${TableContext.Provider} value=${table}>
    <div class="table ${role}">
      <${Header} table=${table} onLobby=${onLobby} onOpen=${setDialog} />
      <main>
        ${role === "player" && acting.who && html`<div class="own"><${Card} id=${acting.who} plain /></div>`}
        <${Stage} />
        <div class="latest" aria-hidden="true">${update.log.slice(-3).map(({ text }) => html`<p>${text}</p>`)}</div>
        <${Dock} />
      </main>
      <${Log} />
      <${Order} />
    </div>
    ${dialog === "tools" && html`<${Tools} onClose=${close} />`}
    ${dialog === "players" && html`<${Invitations} onClose=${close} />`}
    ${Array.isArray(dialog) &&
    html`<${Dialog} title="From the rules" onClose=${close}>${dialog.map((line) => html`<p>${line.text}</p>`)}<//>`}
  <//>`;
}
