// The middle of the table: the phase, and the map or, with none, who stands next to whom.
import { get } from "./api.js";
import { Board } from "./board.js";
import { extent } from "./ground.js";
import { summary } from "./outlook.js";
import { Conditions, Health } from "./order.js";
import { Phase } from "./phase.js";
import { Badge } from "./tokens.js";
import { Button, classes, distinct, html, spoken, titled, useAnswer, useState, useTable } from "./ui.js";

const DOORS = {
  secret: ["find SQUARE", "The players learn of this secret door."],
  locked: ["unlock SQUARE", "Unlock the door."],
};

/** Those who are next to one another, as groups; then everyone else, by side. */
function groups(everyone) {
  const left = new Set(Object.keys(everyone));
  const melees = [];
  for (const id of left) {
    const group = new Set([id]);
    for (const member of group) everyone[member]["next-to"]?.forEach((other) => group.add(other));
    if (group.size > 1) {
      group.forEach((member) => left.delete(member));
      melees.push({ title: "Close together", close: true, ids: [...group] });
    }
  }
  const sides = distinct([...left].map((id) => everyone[id].side || "objects")).map((side) => ({
    title: titled(side),
    ids: [...left].filter((id) => (everyone[id].side || "objects") === side),
  }));
  return [...melees, ...sides];
}

function Figure({ id, onPoint }) {
  const { everyone, state, acting, nameOf } = useTable();
  const creature = everyone[id];
  const near = creature["next-to"] ?? [];
  return html`<button type="button" data-repeats aria-pressed=${acting.aims.includes(id)}
    class=${classes("figure", state.acting.includes(id) && "acting", creature.hp === 0 && "down")}
    onClick=${(event) => event.detail < 3 && onPoint({ id })}>
    <${Badge} creature=${creature} />
    <span class="name">${creature.name}</span>
    <${Health} creature=${creature} />
    ${near.length > 0 && html`<small>next to ${near.map(nameOf).join(", ")}</small>`}
    ${creature.declared && html`<small>will ${creature.declared.join("; ")}</small>`}
    <${Conditions} creature=${creature} />
  </button>`;
}

function Scene({ onPoint }) {
  const { everyone, state } = useTable();
  return html`<div class="scene" role="group" aria-label="Scene">
    ${groups(everyone).map(
      ({ title, close, ids }) => html`<section class=${classes(close && "close")}>
        <h2>${title}</h2>
        <div>${ids.map((id) => html`<${Figure} key=${id} id=${id} onPoint=${onPoint} />`)}</div>
      </section>`,
    )}
    ${state.ground.length > 0 && html`<p>On the ground: ${state.ground.map(({ item }) => spoken(item)).join(", ")}</p>`}
  </div>`;
}

export function Stage() {
  const { game, state, everyone, acting, isNarrator, setOpened, nameOf } = useTable();
  const { preview, hovered, draft, who } = acting;
  const point = (spot) => acting.point(spot) || (spot.id && setOpened(spot.id));

  const [asPlayers, setAsPlayers] = useState(false);
  const theirs = useAnswer(() => asPlayers && get("seen"), [asPlayers, state]);
  const shown = asPlayers && theirs?.map ? theirs : { map: game.map, state };
  const picture = game.map && game.picture && `api/picture?game=${game.id}&seen=${extent(shown.map)}${shown === theirs ? "&party=true" : ""}`;
  const controls =
    isNarrator && html`<${Button} class="chip view" aria-pressed=${asPlayers} onClick=${() => setAsPlayers(!asPlayers)}>Players' view<//>`;

  function chooseDoor(door, standing) {
    if (!isNarrator || (draft && !draft.guessed)) return false;
    const [usage, text] = DOORS[standing] ?? ["door SQUARE", "Open or close the door, at no cost."];
    acting.narrate(usage, text, { values: { SQUARE: door.squares[0].join(",") } });
    return true;
  }

  const moving = !draft || (draft.action.routed && draft.who === who);
  const marks = {
    acting: state.acting,
    aims: [...acting.aims, ...(draft ? (preview?.targets ?? []) : [])],
    reachable: moving && !asPlayers ? acting.offer.reachable : [],
    from: (everyone[draft?.who] ?? everyone[who])?.at,
    preview,
  };
  const caption = hovered && preview && `${titled(hovered.action.name)}: ${summary(preview, nameOf)}`;
  return html`<section class="stage" aria-label="Stage">
    ${state.phase > 0 && !state.round && html`<${Phase} />`}
    ${game.map
      ? html`<${Board} map=${shown.map} picture=${picture} creatures=${{ ...shown.state.creatures, ...shown.state.objects }}
          state=${shown.state} controls=${controls} marks=${marks} caption=${caption} onPoint=${point} onHover=${acting.setHover} onDoor=${chooseDoor} />`
      : html`<${Scene} onPoint=${point} />`}
  </section>`;
}
