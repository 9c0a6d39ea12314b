// Who is being played, the command being drafted for them, and what the server says of it.
import { get, post } from "./api.js";
import { aimedAt, aimsOf, formsOf, needsNothing, newDraft, wording } from "./forms.js";
import { useAnswer, useLayoutEffect, useState } from "./ui.js";

export const isDeclared = (action) => action.lead === "declare ";

const armed = (action, target) => action.options.find((option) => option.target === target && option.item);

export function useActing({ update, game, send, plays }) {
  const { prompt, state } = update;
  const moment = [prompt.kind, state.round, state.phase].join();
  const [picked, setPicked] = useState(null);
  const [draft, setDraft] = useState(null);
  const [hover, setHover] = useState(null);
  const [chains, setChains] = useState({});

  const awaited = prompt.who.filter(plays);
  const isFree = prompt.kind === "over";
  const leader = state.order.find((id) => isFree && state.creatures[id]?.side === "party" && state.creatures[id].hp > 0);
  const fallback = awaited[0] ?? update.plays[0] ?? state.acting[0] ?? leader ?? state.order[0];
  const called = !state.round && !state.phase && awaited[0];
  const who = [called, picked, fallback].find((id) => id && plays(id)) ?? null;
  const chain = chains[who] ?? [];
  const setChain = (parts) => setChains({ ...chains, [who]: parts });

  useLayoutEffect(() => setChains({}), [moment]);
  useLayoutEffect(() => setDraft(null), [moment, who]);
  // Among several who are awaited, another's answer must not take the one in hand away.
  useLayoutEffect(() => {
    // Nor must a roll between fights, after which the same creature is likely to go on.
    if (!awaited.includes(picked) && (state.phase || (state.round && !isFree))) setPicked(null);
  }, [moment, awaited.join()]);

  const ask = async () => who && { update, ...(await get(`actions?who=${encodeURIComponent(who)}`)) };
  const answer = useAnswer(ask, [who, update]);
  const heard = answer?.who === who ? answer : { actions: [], reachable: [] };
  // Between fights a walk has no limit to show.
  const offer = isFree ? { ...heard, reachable: [] } : heard;

  function commandOf(given) {
    const words = given && wording(given, game.rules.cues);
    if (!words) return null;
    const parts = isDeclared(given.action) ? [...chain, words] : [words];
    return `${given.who} ${given.action.lead}${parts.join("; ")}`;
  }

  async function commit(given, forced) {
    if (isDeclared(given.action)) {
      setChain([...chain, wording(given, game.rules.cues)]);
      setDraft(null);
    } else if (await send(`${forced ? "gm force " : ""}${commandOf(given)}`)) {
      setDraft(null);
    }
  }

  const start = (action, actor = who) => newDraft(actor, action, Boolean(game.map));

  function choose(action, actor = who) {
    const fresh = start(action, actor);
    if (needsNothing(fresh) && !action.refusal) commit(fresh);
    else setDraft(fresh);
  }

  /** What pointing at a creature or a square would mean. */
  function meaning(spot) {
    if (draft && !draft.guessed) return aimedAt(draft, spot);
    if (spot.via && draft) return aimedAt(draft, spot);
    if (draft && aimsOf(draft).includes(spot.id ?? `${spot.square}`)) return draft;
    if (!who || spot.id === who) return null;
    const kind = prompt.kind === "reaction" ? "reaction" : "action";
    const open = offer.actions.filter((action) => action.kind === kind && action.refusal?.code !== "not-now");
    const isFoe = spot.id && state.creatures[spot.id]?.side !== state.creatures[who].side;
    const reaches = (action) => formsOf(action)[0][0]?.parts[0].startsWith("TARGET") && armed(action, spot.id);
    const action = (isFoe && open.find(reaches)) || open.find((each) => each.routed);
    const aimed = action && aimedAt(start(action), spot);
    return aimed && { ...aimed, values: { WEAPON: armed(action, spot.id)?.item, ...aimed.values }, guessed: true };
  }

  const command = commandOf(draft);
  const hovered = hover && !command ? meaning(hover) : null;
  const asked = command ?? commandOf(hovered);
  const look = async () => asked && { command: asked, ...(await post("preview", { command: asked, hasty: !command })) };
  const looked = useAnswer(look, [asked, command, update], command ? 0 : 60);
  const preview = asked && looked?.command === asked ? looked : null;

  /** The first click shows what would happen, and a second on the same spot does it. */
  function point(spot) {
    const aimed = meaning(spot);
    if (aimed && command && commandOf(aimed) === command) {
      if (preview && !preview.refusal) commit(draft);
    } else if (aimed) {
      setDraft(aimed);
    }
    return Boolean(aimed);
  }

  return {
    ...{ who, awaited, offer, draft, chain, command, preview, hovered },
    ...{ setPicked, setDraft, setHover, setChain, choose, commit, point },
    busy: Boolean(who) && (offer.update !== update || (Boolean(command) && !preview)),
    aims: draft ? aimsOf(draft) : [],
    /** Draft one of the narrator's commands, which are not among a creature's actions. */
    narrate(usage, text, { lead = "", values = {}, targets = [] }) {
      const options = targets.map((target) => ({ target }));
      setDraft({ ...start({ name: usage.split(" ")[0], lead, text, usage: [usage], options }, "gm"), values });
    },
  };
}
