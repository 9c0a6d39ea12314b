// What is awaited, and the means to answer it.
import { Actions } from "./actions.js";
import { post } from "./api.js";
import { Claims, useWording } from "./claims.js";
import { Onward } from "./between.js";
import { Composer } from "./composer.js";
import { DicePad } from "./dice.js";
import { Button, Field, Form, Problem, Select, classes, html, spoken, titled, useAnswer, useEffect, useRef, useTable } from "./ui.js";

const MOST_SHORTCUTS = 10;

function Stack() {
  const { prompt, nameOf } = useTable();
  if (!prompt.stack?.some((layer) => layer.interrupted)) return null;
  return html`<ol class="stack" aria-label="What is interrupted">
    ${prompt.stack.map(
      ({ who, what, interrupted }) =>
        html`<li><b>${nameOf(who)}: ${spoken(what)}</b>${interrupted && html`<small>paused: ${interrupted}</small>`}</li>`,
    )}
  </ol>`;
}

function Reactions() {
  const { prompt, send, acting } = useTable();
  const wording = useWording();
  const ready = prompt.options.filter((option) => !option.sample && option.action !== "pass");
  return html`<div class="row answers">
    ${ready.slice(0, MOST_SHORTCUTS).map(
      (option) => html`<${Button} key=${option.command} class="primary" onClick=${() => send(option.command)}>${wording(option)}<//>`,
    )}
    <${Button} onClick=${() => send(`${acting.awaited[0]} pass`)}>Pass<//>
  </div>
  <details open=${ready.length > MOST_SHORTCUTS || prompt.options.some((option) => option.sample)}>
    <summary>More choices</summary>
    <${Actions} />
  </details>`;
}

function Choice() {
  const { prompt, send, nameOf } = useTable();
  return html`<div class="row answers">
    ${prompt.options.map(
      ({ command }) => html`<${Button} key=${command} class="primary" onClick=${() => send(command)}>${titled(nameOf(command.split(" ").at(-1)))}<//>`,
    )}
  </div>`;
}

function Ruling() {
  const { prompt, send, game } = useTable();
  const verdicts = prompt.options.map(({ command, sample }) => ({ command, sample, words: command.split(" ") }));
  const mark = verdicts.find(({ words }) => words[1] === "mark")?.words;
  const roll = verdicts.find(({ words }) => game.rules.rolls.includes(words[1]))?.words;
  const markField = (words) => html`<${Field} label="Mark" name="mark" type="number" defaultValue=${words.at(-1)} required />`;
  return html`
    <div class="row answers">
      ${verdicts
        .filter(({ sample }) => !sample)
        .map(({ command, words }) => html`<${Button} class="primary" onClick=${() => send(command)}>${titled(words.slice(1).join(" "))}<//>`)}
    </div>
    ${mark &&
    html`<${Form} onSend=${(given) => send(`rule mark ${given.mark}`)}>${markField(mark)}<button class="primary">Set the mark</button><//>`}
    ${roll &&
    html`<${Form} onSend=${(given) => send(`rule ${given.kind} ${given.stat} ${given.skill} mark ${given.mark}`)}>
      <${Select} label="Roll" name="kind" choices=${game.rules.rolls} />
      <${Select} label="Stat" name="stat" choices=${game.rules.rolled} />
      <${Field} label="Skill, if any" name="skill" suggestions=${game.rules.skills} />
      ${markField(roll)}
      <button>Call for the roll</button>
    <//>`}
  `;
}

function Chain() {
  const { acting, send, everyone, isNarrator, prompt } = useTable();
  const { who, chain, setChain } = acting;
  const command = `${who} declare ${chain.join("; ") || "nothing"}`;
  const declare = async (line) => (await send(line)) && setChain([]);
  const refusal = useAnswer(() => chain.length && post("preview", { command }), [command, prompt.id])?.refusal;
  const declared = !acting.awaited.includes(who);
  return html`<div class="row chain">
    ${declared && !chain.length && html`<p>Declared: <b>${everyone[who].declared?.join("; ") ?? "nothing"}</b></p>`}
    ${chain.map(
      (part, n) => html`<${Button} class="link" aria-label="Take out ${part}"
        onClick=${() => setChain(chain.filter((_, other) => other !== n))}><b>${n + 1}</b> ${part} ×<//>`,
    )}
    ${!declared && !chain.length && html`<p class="quiet">Pick actions in order, then declare them.</p>`}
    ${(chain.length > 0 || !declared) &&
    html`<${Button} class=${classes(chain.length && "primary")} onClick=${() => declare(command)}>
      ${chain.length ? "Declare" : "Declare nothing"}
    <//>`}
    ${isNarrator && refusal && html`<${Button} class="warning" onClick=${() => declare(`gm force ${command}`)}>Allow anyway<//>`}
    <${Problem} text=${refusal?.message} />
  </div>`;
}

/** Those whom this seat can answer for, when there is a choice. */
function Actors() {
  const table = useTable();
  const { acting, prompt, state, nameOf } = table;
  const own = prompt.kind === "over" ? state.order.filter((id) => table.plays(id) && state.creatures[id].hp > 0) : table.own;
  const ids = [...new Set([...acting.awaited, ...own, acting.who])].filter(Boolean);
  if (ids.length < 2) return null;
  return html`<div class="row actors" role="group" aria-label="Act as">
    ${ids.map((id) => html`<${Button} key=${id} class="chip" aria-pressed=${id === acting.who} onClick=${() => acting.setPicked(id)}>${nameOf(id)}<//>`)}
  </div>`;
}

function Corner() {
  const { prompt, acting, send, isNarrator, state, offstage } = useTable();
  const ending = prompt.options.find((option) => option.command === `${acting.who} end`);
  const button = (label, command, style) =>
    html`<${Button} key=${label} class=${style} onClick=${() => send(command)}>${label}<//>`;
  if (ending && prompt.kind === "turn") return button("End turn", ending.command, "primary");
  if (!isNarrator) return null;
  if (prompt.kind === "over") return html`<${Onward} />`;
  if (prompt.kind !== "activity") return null;
  const fight = () =>
    acting.narrate("fight [TARGETS]", "Pick whom the party fights. With nobody picked, it is all who are here.", { targets: Object.keys(offstage) });
  return html`${state.phase > 1 && button("Repeat last phase", "gm repeat")}<${Button} onClick=${fight}>Start a fight<//><${Onward} />`;
}

function useIsAsked() {
  const { prompt, acting, isNarrator } = useTable();
  return acting.awaited.length > 0 || (isNarrator && prompt.who.includes("gm"));
}

function Answers() {
  const { prompt, acting } = useTable();
  const asked = useIsAsked();
  if (acting.draft) return html`<${Composer} />`;
  if (asked && prompt.kind === "roll") return html`<${DicePad} />`;
  if (asked && prompt.kind === "ruling") return html`<${Ruling} key=${prompt.id} />`;
  if (asked && prompt.kind === "choice") return html`<${Choice} />`;
  if (asked && prompt.kind === "reaction" && acting.awaited.includes(acting.who)) return html`<${Reactions} />`;
  return acting.who && html`<${Actions} />`;
}

export function Dock() {
  const { prompt, problem, dismiss, acting, role } = useTable();
  const called = useIsAsked();
  const pressing = acting.draft || (called && ["reaction", "roll", "ruling", "choice"].includes(prompt.kind));
  const heading = useRef();
  // When the control that was used goes away, the keyboard carries on from here.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current.focus({ preventScroll: true });
  }, [prompt.id, Boolean(acting.draft)]);

  return html`<section class=${classes("dock", prompt.kind, called && "called", pressing && "pressing")} aria-label="Prompt">
    <header>
      <h2 ref=${heading} tabindex="-1" aria-live="polite">${prompt.text}</h2>
      <${Corner} />
    </header>
    <div class="body" aria-busy=${acting.busy}>
      <${Problem} text=${problem} onDismiss=${dismiss} />
      <${Stack} />
      ${role !== "screen" &&
      html`<${Actors} /><${Claims} />${prompt.kind === "declare" && acting.who && !acting.draft && html`<${Chain} />`}<${Answers} />`}
    </div>
  </section>`;
}
