// The game master's means of going on: the next fight, a rest, and another place.
import { useKept } from "../setup/imports.js";
import {
  Button,
  Check,
  Dialog,
  distinct,
  FileButton,
  Form,
  get,
  html,
  Problem,
  post,
  quoted,
  Select,
  titled,
  upload,
  useAnswer,
  useAttempt,
  useState,
} from "../shared/index.js";
import { useTable } from "./context.js";
import { isUp } from "./words.js";

/** @import { Done, Fields } from "./types.js" */

/** Who fights, or joins the fight, and who is surprised. @param {Done} props */
export function Fight({ done }) {
  const { game, prompt, state, offstage, nameOf } = useTable();
  const joining = state.round > 0 && prompt.kind !== "over";
  const standing = Object.entries(state.creatures).filter(([, creature]) => isUp(creature));
  const others = standing.filter(([id, { side }]) => (joining ? !state.order.includes(id) : side !== "party"));
  const ids = [...others.map(([id]) => id), ...Object.keys(offstage)];
  /** @type {(kind: string, those: string[], label: (id: string) => string) => unknown} */
  const boxes = (kind, those, label) => those.map((id) => html`<${Check} key=${id} label=${label(id)} name="${kind} ${id}" />`);
  const start = (/** @type {Fields} */ given) => {
    const ticked = (/** @type {string} */ kind) =>
      Object.keys(given).flatMap((key) => (key.startsWith(kind) ? [key.slice(kind.length + 1)] : []));
    const surprised = ticked("surprised");
    return done(["gm fight", ...ticked("fights"), ...(surprised.length ? ["surprised", ...surprised] : [])].join(" "));
  };
  const sides = distinct(standing.map(([, { side }]) => side));
  return html`<${Form} onSend=${start} class="">
    <p class="quiet">${joining ? "Who joins the fight?" : "Whom does the party fight? With nobody ticked, it is those in sight."}</p>
    <div class="row" role="group" aria-label="Who takes part">${boxes("fights", ids, nameOf)}</div>
    ${
      game.rules.surprise &&
      !joining &&
      html`<div class="row" role="group" aria-label="Who is surprised">${boxes("surprised", sides, (side) => `${titled(side)} surprised`)}</div>`
    }
    <div class="row"><button class="primary">To the fight</button></div>
  <//>`;
}

/** @param {Done} props */
export function Places({ done }) {
  const { state } = useTable();
  const [problem, attempt] = useAttempt();
  const examples = useAnswer(() => get("games"), [])?.examples ?? {};
  const send = (/** @type {File} */ file) => attempt(async () => done(`gm go ${(await upload("place", file)).id}`));
  const { drafts } = useKept();
  const goTo = (/** @type {Fields} */ { draft }) => attempt(async () => done(`gm go ${(await post(`drafts/${draft}/place`)).id}`));
  return html`
    <${Problem} text=${problem} />
    <p class="quiet">The party takes all that it has. The place that it leaves stays as it is.</p>
    <div class="row">
      ${(state.places ?? []).map((/** @type {string} */ name) => html`<${Button} key=${name} onClick=${() => done(`gm go ${name}`)}>Back to ${titled(name)}<//>`)}
      <${FileButton} label="Open an encounter or a map" onFile=${send} />
    </div>
    ${
      drafts.length > 0 &&
      html`<${Form} onSend=${goTo}>
        <${Select} label="One that you have set up" name="draft" choices=${drafts.map(({ id, name }) => [id, name])} />
        <button>Go there</button>
      <//>`
    }
    <${Form} onSend=${(/** @type {Fields} */ { name }) => done(`gm go ${quoted(name)}`)}>
      <${Select} label="Or a bundled example" name="name" choices=${Object.keys(examples).map((name) => [name, examples[name].title ?? titled(name)])} />
      <button>Go</button>
    <//>
  `;
}

/** Beside the prompt, when no fight is on. */
export function Onward() {
  const { game, prompt, acting, send } = useTable();
  const [open, setOpen] = useState("");
  const rest = useAnswer(() => get("actions", { who: "gm" }), [])?.actions?.find(({ name }) => name === "rest");
  const close = () => setOpen("");
  const done = async (/** @type {string} */ command) => (await send(command)) && close();
  return html`
    ${prompt.kind === "over" && game.rules.phases && html`<${Button} onClick=${() => send("gm explore")}>Explore<//>`}
    ${prompt.kind === "over" && html`<${Button} onClick=${() => setOpen("Start a fight")}>Start a fight<//>`}
    ${rest && html`<${Button} onClick=${() => acting.choose({ action: rest }, "gm")}>Rest<//>`}
    <${Button} onClick=${() => setOpen("Go elsewhere")}>Go elsewhere<//>
    ${open && html`<${Dialog} title=${open} onClose=${close}><${open === "Go elsewhere" ? Places : Fight} done=${done} /><//>`}
  `;
}
