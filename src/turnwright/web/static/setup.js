// Setting an encounter up without YAML. The page holds it, and the server checks each change.
import { download, get, post, upload } from "./api.js";
import { Bestiary, CreatureForm, Search, Value, freeId, withKey } from "./creature.js";
import { StartOptions } from "./lobby.js";
import { Mapping } from "./mapping.js";
import { Button, Check, FileButton, Problem, Select, html, slug, titled, useAnswer, useAttempt, useEffect, useRef, useState } from "./ui.js";

const DRAFT = "turnwright-encounter";
const NEW = "new-creature";
const BLANK = { title: "New encounter", rules: "srd5", creatures: {} };

/** A draft outlasts a reload, and a visit to the table. */
function useDraft(given) {
  const [encounter, setEncounter] = useState(() => given ?? JSON.parse(sessionStorage.getItem(DRAFT)) ?? BLANK);
  useEffect(() => {
    try {
      sessionStorage.setItem(DRAFT, JSON.stringify(encounter));
    } catch {
      sessionStorage.removeItem(DRAFT); // Too large to keep.
    }
  }, [encounter]);
  return [encounter, setEncounter];
}

function Basics({ encounter, onChange, rules, attempt }) {
  const offered = Object.entries(useAnswer(() => get("games"), [])?.rules ?? {});
  const name = typeof encounter.rules === "string" ? encounter.rules : "";
  const choices = offered.some(([id]) => id === name) ? offered : [[name, name || "Your own rules"], ...offered];
  const setRules = (given) => onChange(withKey(withKey({ ...encounter, rules: given }, "options", ""), "start", ""));
  const setOptions = (options) => onChange(withKey(encounter, "options", options));
  const option = ([id, { default: usual, text }]) =>
    typeof usual === "boolean"
      ? html`<${Check} label=${titled(id)} title=${text} checked=${encounter.options?.[id] ?? usual} onToggle=${(on) => setOptions({ ...encounter.options, [id]: on })} />`
      : html`<${Value} of=${encounter.options} name=${id} placeholder=${usual} onChange=${setOptions} />`;
  return html`<section class="panel" aria-label="Rules">
    <div class="row">
      <${Value} of=${encounter} name="title" wide read=${(text) => text.trim()} onChange=${onChange} />
      <${Select} label="Rule set" choices=${choices} value=${name} onChange=${({ target }) => setRules(target.value)} />
      <${FileButton} label="Own rules file" onFile=${(file) => attempt(async () => setRules(await upload("yaml", file)))} />
    </div>
    <p class="quiet">${rules?.text}</p>
    <div class="row">
      ${Object.entries(rules?.options ?? {}).map(option)}
      <${Check} label="Start with no fight on" checked=${encounter.start === "between"}
        onToggle=${(on) => onChange(withKey(encounter, "start", on ? "between" : ""))} />
      ${rules?.phases &&
      html`<${Check} label="Start by exploring, in phases" checked=${encounter.start === "phases"}
        onToggle=${(on) => onChange(withKey(encounter, "start", on ? "phases" : ""))} />`}
    </div>
  </section>`;
}

/** A new creature's id comes from its name, once that has been typed. */
function finished(encounter) {
  const creatures = {};
  const kept = Object.keys(encounter.creatures ?? {}).filter((id) => !id.startsWith(NEW));
  for (const [id, creature] of Object.entries(encounter.creatures ?? {})) {
    creatures[id.startsWith(NEW) ? freeId(creature.name ?? id, [...kept, ...Object.keys(creatures)]) : id] = creature;
  }
  return { ...encounter, creatures };
}

export function Setup({ given, playing, onStart, onBack }) {
  const [encounter, setEncounter] = useDraft(given);
  const [picture, setPicture] = useState(null);
  const [selected, setSelected] = useState(null);
  const [options, setOptions] = useState({});
  const [warnings, setWarnings] = useState([]);
  const [problem, attempt] = useAttempt();
  const creatures = encounter.creatures ?? {};
  const ids = Object.keys(creatures);
  const whole = finished(encounter);

  // The rules are asked for apart, so that the form that mends a mistake is there despite it.
  const { rules, stock = {}, ...origins } = useAnswer(() => post("setup/check", { encounter: { rules: encounter.rules } }), [encounter.rules]) ?? {};
  const answer = useAnswer(() => post("setup/check", { encounter: whole }), [encounter], 200);
  const checked = useRef();
  if (answer && !answer.failure) checked.current = answer;

  const nameOf = (id) => creatures[id].name ?? titled(id);
  const put = (id, creature) => setEncounter((now) => ({ ...now, creatures: { ...now.creatures, [id]: creature } }));
  // An order that was written out would no longer name everyone.
  const recast = (cast) => setEncounter(withKey({ ...encounter, creatures: cast }, "order", ""));
  function add(name, creature) {
    const id = freeId(name, ids);
    recast({ ...creatures, [id]: creature });
    setSelected(id);
  }
  const classes = Object.keys(origins.classes ?? {});
  // A party is mostly of one level.
  const addCharacter = (name) => add(name, { side: "party", class: name, level: Object.values(creatures).findLast((each) => each.level)?.level ?? 1 });
  function made(id) {
    const [own, found] = [Object.keys(whole.creatures)[ids.indexOf(id)], checked.current?.creatures ?? {}];
    return found[own] ?? found[`${own}1`];
  }
  const about = (id) => [creatures[id].side ?? made(id)?.side ?? "foes", made(id)?.character, `${creatures[id].hp ?? made(id)?.hp ?? "?"} hp`];
  async function adopt(file, id) {
    const adopted = await post(`setup/creatures/${file}/${encodeURIComponent(id)}`, { encounter: { rules: encounter.rules } });
    setWarnings(adopted.warnings);
    add(id, adopted.creature);
  }
  function place({ id, square }) {
    const entry = Object.keys(whole.creatures).findIndex((each) => each === id || each === id?.replace(/-?\d+$/, ""));
    if (entry >= 0) setSelected(Object.keys(creatures)[entry]);
    else if (creatures[selected]) put(selected, { ...creatures[selected], at: square });
  }
  const start = () => attempt(() => post("games", { encounter: whole, picture, ...options }).then(onStart));
  const save = () => attempt(() => download(`${slug(String(encounter.title ?? "")) || "encounter"}.yaml`, "setup/file", { encounter: whole }));
  const ready = ids.length > 0 && !answer?.failure;

  return html`<div class="page">
    <header class="top">
      <img src="static/icon.svg" alt="" />
      <h1>Set up an encounter</h1>
      <nav>
        <${Button} onClick=${onBack}>Back<//>
        <${Button} onClick=${() => confirm("Clear this encounter?") && setEncounter(BLANK)}>Clear<//>
        <${Button} disabled=${!ready} onClick=${save}>Download<//>
        <${Button} disabled=${!ready} class="primary" onClick=${start}>Start<//>
      </nav>
      <${Problem} text=${answer?.failure || problem} />
    </header>
    <main class="setup">
      <div>
        <${Basics} encounter=${encounter} onChange=${setEncounter} rules=${rules} attempt=${attempt} />
        <section class="panel" aria-label="Creatures">
          <h2>Creatures</h2>
          <div class="row">
            <${Button} onClick=${() => add(NEW, { name: "Hero", side: "party", hp: 10 })}>Add a player's character<//>
            <${Button} onClick=${() => add(NEW, { name: "Foe", hp: 10 })}>Add a foe<//>
          </div>
          ${classes.length > 0 && html`<${Search} label="Of a class" names=${classes} onPick=${addCharacter} />`}
          ${Object.keys(stock).length > 0 && html`<${Search} label="From the library" names=${Object.keys(stock)} onPick=${(id) => add(id, stock[id])} />`}
          <${Bestiary} onPick=${adopt} />
          ${[...warnings, ...(checked.current?.warnings ?? [])].slice(0, 8).map((warning) => html`<p class="note">${warning}</p>`)}
          ${ids.map(
            (id) => html`<article key=${id} class="card" aria-label=${nameOf(id)}>
              <div class="row">
                <${Button} class="heading" aria-expanded=${selected === id} onClick=${() => setSelected(selected === id ? null : id)}>
                  <span class="name">${nameOf(id)}${creatures[id].count > 1 && ` × ${creatures[id].count}`}</span>
                  <small>${about(id).filter(Boolean).join(" · ")}</small>
                <//>
                <${Button} class="small" aria-label="Remove ${nameOf(id)}" onClick=${() => recast(withKey(creatures, id, ""))}>×<//>
              </div>
              ${selected === id && rules && html`<${CreatureForm} creature=${creatures[id]} name=${titled(id)} rules=${rules}
                origins=${origins} made=${made(id)} onChange=${(next) => put(id, next)} />`}
            </article>`,
          )}
        </section>
      </div>
      <div>
        <${Mapping} encounter=${encounter} onChange=${setEncounter} picture=${picture} onPicture=${setPicture}
          checked=${checked.current} placing=${creatures[selected] && nameOf(selected)} onPlace=${place} />
        <section class="panel row" aria-label="Start"><${StartOptions} options=${options} onChange=${setOptions} playing=${playing} /></section>
      </div>
    </main>
  </div>`;
}
