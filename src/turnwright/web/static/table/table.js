// The table: its layout, and what all its panels share.
import {
  adoptTitles,
  classes,
  Dialog,
  html,
  post,
  Toast,
  useAttempt,
  useCommands,
  useEffect,
  useLayoutEffect,
  useState,
} from "../shared/index.js";
import { useActing } from "./acting.js";
import { Arrivals } from "./arrivals.js";
import { uncited } from "./clauses.js";
import { TableContext } from "./context.js";
import { Dock, isPressing } from "./dock.js";
import { Header, Tabs } from "./header.js";
import { Invitations } from "./invitations.js";
import { Log, Told } from "./log.js";
import { Card, Order } from "./order.js";
import { usePreferences } from "./preferences.js";
import { Reply } from "./reply.js";
import { Sheet } from "./sheet.js";
import { Stage } from "./stage.js";
import { Preferences, Tools } from "./tools.js";
import { capital, sayer } from "./words.js";

/** @import { Playing } from "../shared/types.js" */
/** @import { Answer, Game, Prompt, Seat, Send, State, Tab, Table as Shared } from "./types.js" */

/** @type {(update: Playing, game: Game, send: Send) => Seat} */
function useSeat(update, game, send) {
  const [prompt, state] = [/** @type {Prompt} */ (update.prompt), /** @type {State} */ (update.state)];
  const { role, plays: own, offstage = {}, story = [] } = update;
  const isNarrator = role === "gm";
  const everyone = { ...state.creatures, ...state.objects };
  const names = new Map(Object.entries(offstage));
  adoptTitles(game.rules.titles);
  for (const [id, { name }] of Object.entries(everyone)) names.set(id, name);
  return {
    ...{ game, prompt, state, story, role, isNarrator, own, everyone, offstage, send },
    plays: (id) => Object.hasOwn(state.creatures, id) && (isNarrator || own.includes(id)),
    nameOf: (id) => names.get(id) ?? id,
    say: sayer(names),
    preferences: usePreferences(),
  };
}

function useShortcuts(/** @type {Shared} */ { isNarrator, send, acting }) {
  useLayoutEffect(() => {
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (document.querySelector("dialog[open]")) return;
      if (event.key === "Escape") acting.setDraft(null);
      const undoing = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
      if (undoing && isNarrator && !event.repeat && !isTyping) {
        event.preventDefault();
        send(event.shiftKey ? "redo" : "undo");
      }
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

/** A player is called by the tab's title and a buzz, and is shown the map. */
function useSummons(/** @type {Shared} */ { role, acting, game, prompt, showTab }) {
  const called = role === "player" && acting.awaited.length > 0;
  useEffect(() => {
    document.title = `${called ? "▶ Your call · " : ""}${game.title} · Turnwright`;
    if (called && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }, [called, prompt.kind]);
  useLayoutEffect(() => {
    if (acting.composing) showTab("map");
  }, [acting.composing]);
}

/** @param {{update: Playing, game: Game, onLobby: () => void}} props */
export function Table({ update, game, onLobby }) {
  const commands = useCommands(update.prompt);
  const [unanswered, attempt] = useAttempt();
  const [dialog, setDialog] = useState("");
  const [answer, tell] = useState(/** @type {Answer | null} */ (null));
  const [opened, setOpened] = useState(/** @type {string | null} */ (null));
  const [tab, showTab] = useState(/** @type {Tab} */ ("map"));
  const seat = useSeat(update, game, commands.send);
  const acting = useActing(seat);
  const { role, story } = seat;

  /** @type {Shared} */
  const table = {
    ...{ ...seat, acting, opened, showTab, tell },
    asked: update.asked ?? "",
    send(command, how) {
      if (/^\s*(undo|redo)\b/i.test(command)) acting.sequel.cancel();
      return commands.send(command, how);
    },
    open(id) {
      setOpened(id);
      if (id) showTab(role === "player" && id === acting.who && tab === "map" ? "sheet" : "order");
    },
    ask: (title, command, plain) =>
      attempt(async () => {
        const { events } = await post("questions", { command, plain }, { again: true });
        tell({ title, events: events.map((event) => (plain ? { ...event, text: capital(uncited(event.text)) } : event)) });
        return true;
      }),
  };
  useShortcuts(table);
  useSummons(table);

  const close = () => setDialog("");
  const done = async (/** @type {string} */ command) => (await table.send(command)) && close();
  const dismiss = () => {
    commands.dismiss();
    attempt(() => {});
  };
  const own = role === "player" && acting.who;
  return html`<${TableContext.Provider} value=${table}>
    <div class=${classes("table", role, `on-${tab}`, isPressing(table) && "pressing")}>
      <${Header} onLobby=${onLobby} onOpen=${setDialog} />
      <main>
        ${own && html`<div class="own"><${Card} id=${own} plain /></div>`}
        ${own && tab === "sheet" && html`<section class="own-sheet" aria-label="Sheet"><${Sheet} id=${own} /><${Preferences} /></section>`}
        <${Stage} />
        <div class="latest" aria-hidden="true" onClick=${() => showTab("log")}>${story
          .filter(({ kind }) => kind !== "heading")
          .slice(-2)
          .map((passage) => html`<p><${Told} passage=${passage} /></p>`)}</div>
      </main>
      <${Dock} />
      <${Log} />
      <${Order} />
      <${Tabs} tab=${tab} />
    </div>
    ${dialog === "tools" && html`<${Tools} onClose=${close} />`}
    ${dialog === "players" && html`<${Invitations} onClose=${close} />`}
    ${dialog === "arrivals" && html`<${Dialog} title="Add a creature" onClose=${close}><${Arrivals} done=${done} onClose=${close} /><//>`}
    ${answer && html`<${Reply} answer=${answer} onClose=${() => tell(null)} />`}
    <${Toast} text=${commands.problem || unanswered} onDismiss=${dismiss} />
  <//>`;
}
