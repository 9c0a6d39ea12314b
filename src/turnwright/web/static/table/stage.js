// The middle of the table: the phase, and the map or the scene. It turns what is done there into drafts.
import { Board, pictureOf } from "../map/index.js";
import { Button, get, html, useAnswer, useState } from "../shared/index.js";
import { useTable } from "./context.js";
import { aimsOf, useOf } from "./drafts.js";
import { summary } from "./outlook.js";
import { Phase } from "./phase.js";
import { Scene } from "./scene.js";
import { isUp } from "./words.js";

/** @import { Spot, Square, Table } from "./types.js" */

const DOORS = new Map([
  ["secret", ["Find the door", "find SQUARE", "The players learn of this secret door."]],
  ["locked", ["Unlock the door", "unlock SQUARE", "It stays closed."]],
]);
const ANY_DOOR = ["Open or close the door", "door SQUARE", "It costs nobody anything."];

/** What the map draws of the command under the mouse, or else of the one that is drafted. */
function marksOf(/** @type {Table} */ { acting, state, everyone }, /** @type {boolean} */ asPlayers) {
  const { glimpse, who } = acting;
  const draft = glimpse?.draft ?? acting.eyed ?? acting.draft;
  const preview = glimpse?.preview ?? (draft === acting.draft ? acting.preview : null);
  const from = (everyone[draft?.who ?? ""] ?? everyone[who])?.at;
  const use = draft && !draft.guessed ? useOf(draft) : undefined;
  const isMoving = !draft || draft.guessed || (draft.action.routed && draft.who === who);
  const hasRange = from && use?.reach && !preview?.first && (use.area.endsWith("sphere") || !use.area.startsWith(use.distance));
  return {
    acting: state.acting,
    aims: draft && (draft === acting.draft || !draft.action.routed) ? [...aimsOf(draft), ...(preview?.targets ?? [])] : [],
    reachable: isMoving && !asPlayers ? acting.offer.reachable : [],
    range: hasRange ? { from, feet: use.reach, long: use.long, clear: draft?.who === who ? acting.offer.clear : null } : null,
    from,
    preview,
  };
}

/** A drag moves a creature by the rules, if it is free to move. The narrator puts any other down for nothing. */
function handsOf(/** @type {Table} */ { acting, isNarrator, send, prompt, plays, everyone }) {
  const { draft, who, walk } = acting;
  const isAiming = draft && !draft.guessed && !draft.action.routed;
  const roams = (/** @type {string} */ id) =>
    prompt.kind === "over" && plays(id) && isUp(everyone[id]) && (!isNarrator || everyone[id].side === "party");
  const walks = (/** @type {string} */ id) => Boolean(walk) && (prompt.kind === "over" ? roams(id) : id === who);
  return {
    canDrag: (/** @type {string} */ id) => !isAiming && (isNarrator || walks(id)),
    onDragOver: (/** @type {string} */ id, /** @type {Spot | null} */ spot) => id === who && walks(id) && acting.setHover(spot),
    onDrop(/** @type {string} */ id, /** @type {Spot} */ spot) {
      const place = spot.site ?? spot.square;
      if (!walks(id)) send(`gm set ${id} at ${place}`);
      else if (id === who) acting.point(spot, true) || acting.point({ ...spot, id: undefined }, true);
      else send(`${id} ${walk?.name} to ${place}`).then(() => acting.setPicked(id));
    },
  };
}

export function Stage() {
  const table = useTable();
  const { game, state, prompt, acting, isNarrator, open, plays } = table;
  const [asPlayers, setAsPlayers] = useState(false);
  const theirs = useAnswer(() => asPlayers && get("seen"), [asPlayers, state]);
  const isTheirs = Boolean(asPlayers && theirs?.map);
  const shown = isTheirs && theirs?.state ? theirs : { map: game.map, state };

  function point(/** @type {Spot} */ spot) {
    const { id = "" } = spot;
    const isAwaited = acting.awaited.includes(id) || (prompt.kind === "over" && plays(id) && isUp(state.creatures[id]));
    const isFriend = id && table.everyone[id].side === table.everyone[acting.who]?.side;
    if (!acting.draft && isFriend && isAwaited && id !== acting.who) acting.setPicked(id);
    else if (!acting.point(spot) && id) open(id);
  }

  function chooseDoor(/** @type {{squares: Square[]}} */ door, /** @type {string} */ standing) {
    if (acting.draft && !acting.draft.guessed) return false;
    if (!isNarrator) return standing !== "open" && acting.handle(door.squares);
    const [title, usage, text] = DOORS.get(standing) ?? ANY_DOOR;
    acting.narrate(title, usage, text, { values: { SQUARE: door.squares[0].join(",") } });
    return true;
  }

  const caption = acting.glimpse ? summary(acting.glimpse, table) : "";
  const controls =
    isNarrator && html`<${Button} class="chip view" aria-pressed=${asPlayers} onClick=${() => setAsPlayers(!asPlayers)}>Players' view<//>`;
  return html`<section class="stage" aria-label="Stage">
    ${state.phase > 0 && !state.round && html`<${Phase} />`}
    ${
      shown.map
        ? html`<${Board} fill map=${shown.map} picture=${pictureOf(game, /** @type {any} */ (shown.map), isTheirs)} state=${shown.state}
            creatures=${{ ...shown.state.creatures, ...shown.state.objects }} marks=${marksOf(table, asPlayers)} caption=${caption}
            controls=${controls} onPoint=${point} onHover=${acting.setHover} onDoor=${chooseDoor} ...${handsOf(table)} />`
        : html`<${Scene} onPoint=${point} caption=${caption} />`
    }
  </section>`;
}
