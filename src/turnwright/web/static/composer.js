// Filling in a drafted command, and seeing what it would do before it is done.
import { isDeclared } from "./acting.js";
import { TARGETS, THINGS, chosen, isSlot, offeredFor, toggled, withValue } from "./forms.js";
import { Clause } from "./log.js";
import { Outlook } from "./outlook.js";
import { Button, Check, Field, classes, distinct, html, spoken, titled, useTable } from "./ui.js";

const MOST_CHIPS = 16;
const BELONGINGS = { WEAPON: "attacks", SPELL: "spells", ABILITY: "abilities", ITEM: "items", ITEMS: "items" };
const HINTS = { SQUARE: "Pick on the map", SQUARES: "Shift-click", CORNER: "Pick on the map", HEIGHT: "Feet", TIME: "10 min", DISTANCE: "30 ft" };
const NAMES = { TEXT: "words", READIED: "target" };

/** What a slot could hold. `likely` are those that the server listed as acceptable. */
function useCandidates(slot) {
  const { acting, everyone, game, state } = useTable();
  const { action, who } = acting.draft;
  const creature = everyone[who] ?? {};
  const likely = offeredFor(action, slot);
  const takesThing = acting.draft.form.some(({ parts }) => parts.some((part) => THINGS.includes(part)));
  const thing = THINGS.map((each) => acting.draft.values[each]).find(Boolean);
  const all = TARGETS.includes(slot)
    ? Object.keys(everyone)
    : {
        STAT: game.rules.rolled,
        SKILL: [...(creature.skills ?? []), ...game.rules.skills],
        TYPE: game.rules.types,
        TRIGGER: game.rules.cues,
        CHOICE: [...(creature.choices?.[thing] ?? []), ...(action.creatures?.[thing ?? ""] ?? [])],
        LEVEL: action.options.filter(({ item }) => !takesThing || item === thing).flatMap(({ levels = [] }) => levels.map(String)),
        ACTION: acting.offer.actions.filter((each) => !each.lead.startsWith("react")).map((each) => each.name),
        ITEM: [...(creature.items ?? []), ...state.ground.map(({ item }) => item)],
      }[slot] ?? creature[BELONGINGS[slot]] ?? [];
  return [distinct([...likely, ...all]), likely];
}

function Slot({ slot, label }) {
  const { acting, nameOf } = useTable();
  const { draft, setDraft } = acting;
  const [all, likely] = useCandidates(slot);
  const change = (next) => setDraft({ ...next, guessed: false });
  const closed = TARGETS.includes(slot) || slot in BELONGINGS || ["STAT", "LEVEL"].includes(slot) || (slot === "CHOICE" && all.length <= MOST_CHIPS);
  if (["CHOICE", "LEVEL"].includes(slot) && !all.length && draft.who !== "gm") return null;
  const few = ["AREA", "ACTIVITY", "TRIGGER"].includes(slot);
  const field = html`<${Field} label=${few && all.length ? `Or another ${label.toLowerCase()}` : label} wide=${["TEXT", "TRIGGER", "CHOICE"].includes(slot)}
    value=${draft.values[slot] ?? ""} type=${["NUMBER", "MARK", "LEVEL", "HEIGHT"].includes(slot) ? "number" : "text"} step=${slot === "HEIGHT" ? 5 : null} placeholder=${slot === "CHOICE" ? all[0] : HINTS[slot]}
    suggestions=${all.length && !few ? all : null} onInput=${(event) => change(withValue(draft, slot, event.target.value))} />`;
  if ((closed || few) && all.length) {
    const shown = distinct([...(slot in BELONGINGS ? all : all.slice(0, MOST_CHIPS)), ...(closed ? chosen(draft, slot) : [])]);
    const unlikely = (value) => [...TARGETS, ...THINGS].includes(slot) && draft.who !== "gm" && !likely.includes(value);
    return html`<div class="field wide" role="group" aria-label=${label}>
      <span>${label}</span>
      <div class="row">
        ${shown.map(
          (value) => html`<${Button} key=${value} class=${classes("chip", unlikely(value) && "refused")}
            aria-pressed=${chosen(draft, slot).includes(value)} onClick=${() => change(toggled(draft, slot, value))}>
            ${TARGETS.includes(slot) ? nameOf(value) : titled(value)}
          <//>`,
        )}
      </div>
    </div>
    ${few && field}`;
  }
  return field;
}

const inWords = (parts) => distinct(parts.map((part) => NAMES[part] ?? spoken(part.toLowerCase()))).join(" ");

function Arguments() {
  const { draft, setDraft } = useTable().acting;
  return draft.form.map(({ parts, optional, flag }) =>
    flag
      ? html`<${Check} label=${titled(flag)} checked=${!!draft.values[flag]} onToggle=${(on) => setDraft(withValue(draft, flag, on))} />`
      : parts.filter(isSlot).map((slot) => {
          const label = titled(inWords(optional && slot !== "CHOICE" ? parts : [slot])) + (optional ? " (optional)" : "");
          return html`<${Slot} key=${slot} slot=${slot} label=${label} />`;
        }),
  );
}

export function Composer() {
  const { acting, isNarrator } = useTable();
  const { draft, setDraft, command, preview, commit } = acting;
  const { action, forms } = draft;
  const refusal = command ? preview?.refusal : action.refusal;
  const forceable = isNarrator && command && refusal && draft.who !== "gm" && !["syntax", "unknown"].includes(refusal.code);
  const ready = command && !refusal;
  const name = (form) => inWords(form.filter((group, n) => !group.optional || !n).flatMap((group) => group.parts)) || "plain";
  const submit = (event) => {
    event.preventDefault();
    if (ready) commit(draft);
  };
  return html`<form class="composer" aria-label=${titled(action.name)} onSubmit=${submit}>
    <div class="inputs">
      <div class="row">
        <h3>${titled(action.name)}</h3>
        ${forms.length > 1 &&
        forms.map(
          (form) => html`<${Button} class="chip" aria-pressed=${form === draft.form}
            onClick=${() => setDraft({ ...draft, form, guessed: false })}>${name(form)}<//>`,
        )}
      </div>
      <div class="row"><${Arguments} /></div>
      <p class="quiet about">${action.text}</p>
    </div>
    <div class="verdict">
      <div class="row">
        ${!forceable &&
        html`<button class="primary" disabled=${!ready}>
          ${isDeclared(action) ? "Add to chain" : "Confirm"}
        </button>`}
        ${forceable && html`<${Button} class="warning" onClick=${() => commit(draft, true)}>Allow anyway<//>`}
        <${Button} onClick=${() => setDraft(null)}>Cancel<//>
      </div>
      <div role="status">
        ${refusal
          ? html`<p class="problem">${refusal.message}</p><${Clause} name=${refusal.rule} />`
          : preview && html`<${Outlook} preview=${preview} />`}
      </div>
    </div>
  </form>`;
}
