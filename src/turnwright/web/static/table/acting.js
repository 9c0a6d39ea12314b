// Who is being played, the command being drafted for them, and what the server says of it.
import { get, useAnswer, useEffect, useLayoutEffect, useRef, useState } from "../shared/index.js";
import { aimedAt, aimsOf, formsOf, isDeclared, mostOf, needsNothing, newDraft, slotsOf, useOf, wording } from "./drafts.js";
import { entriesOf, guesses, isFree, refusalOf, suggestion } from "./entries.js";
import { isByMouse, useStored } from "./preferences.js";
import { usePreview } from "./previews.js";
import { useSequel } from "./sequel.js";
import { isUp } from "./words.js";

/** @import { Action, Draft, Entry, Group, Preview, Seat, Spot, Square } from "./types.js" */

const DOUBLE_CLICK = 450;
const SQUARE_FEET = 5;
const NO_OFFER = { actions: /** @type {Action[]} */ ([]), reachable: [], clear: null, state: null };

/** The creature in hand, and those whose answer is awaited from this seat. */
function useActor(/** @type {Seat} */ { prompt, state, own, plays }, /** @type {string} */ moment) {
  const [picked, setPicked] = useState(/** @type {string | null} */ (null));
  const awaited = prompt.who.filter(plays);
  const isOver = prompt.kind === "over";
  const leader = state.order.find((id) => isOver && state.creatures[id]?.side === "party" && isUp(state.creatures[id]));
  const fallback = awaited[0] ?? own[0] ?? state.acting[0] ?? leader ?? state.order[0];
  const called = !state.round && !state.phase && awaited[0];
  // Among several who are awaited, another's answer must not take the one in hand away.
  // Nor must a roll between fights, after which the same creature is likely to go on.
  useLayoutEffect(() => {
    if (!awaited.includes(picked ?? "") && (state.phase || (state.round && !isOver))) setPicked(null);
  }, [moment, awaited.join()]);
  return { who: [called, picked, fallback].find((id) => id && plays(id)) || "", awaited, setPicked };
}

/** A half-built chain outlasts a reload, but not its round. */
function useChain(/** @type {Seat} */ { game, prompt, state }, /** @type {string} */ who) {
  const round = [location.pathname, game.title, state.round, state.seconds].join();
  const [kept, keep] = useStored("sessionStorage", "turnwright-chains", { round, chains: /** @type {Record<string, string[]>} */ ({}) });
  const chains = kept.round === round && prompt.kind === "declare" ? kept.chains : {};
  const setChain = (/** @type {string[]} */ parts) => keep({ round, chains: { ...chains, [who]: parts } });
  return { chain: Object.hasOwn(chains, who) ? chains[who] : [], setChain };
}

const givesPause = (/** @type {Preview} */ { refusal, provokes, crosses }) => Boolean(refusal || provokes?.length || crosses?.length);

export function useActing(/** @type {Seat} */ seat) {
  const { game, prompt, state, preferences } = seat;
  const moment = [prompt.kind, state.round, state.phase].join();
  const hasMap = Boolean(game.map);
  const { who, awaited, setPicked } = useActor(seat, moment);
  const { chain, setChain } = useChain(seat, who);
  const sequel = useSequel(seat);
  const [drafted, setDraft] = useState(/** @type {Draft | null} */ (null));
  const [hover, setHover] = useState(/** @type {Spot | Entry | null} */ (null));
  const [spentBy, setSpentBy] = useState("");
  const habits = useRef(/** @type {Map<string, {item?: string, target?: string}>} */ (new Map()));
  const lastClick = useRef({ at: "", time: 0 });
  useLayoutEffect(() => setDraft(null), [moment, who]);
  // A button that goes from under the mouse never hears that the mouse has left.
  useLayoutEffect(() => setHover((now) => (now && "action" in now ? null : now)), [prompt.id, who]);

  const answer = useAnswer(async () => who && { state, ...(await get("actions", { who })) }, [who, state]);
  const heard = answer?.who === who ? answer : NO_OFFER;
  // Between fights a walk has no limit to show.
  const reachable = prompt.kind === "over" ? [] : heard.reachable;
  const offer = { actions: /** @type {Action[]} */ (heard.actions), reachable, clear: heard.clear };
  const isFresh = heard.state === state;
  const walk = offer.actions.find((action) => action.routed && action.kind === "action");
  const ending = prompt.kind === "turn" ? prompt.options.find((option) => option.command === `${who} end`)?.command : undefined;

  function commandOf(/** @type {Draft | null} */ given) {
    const words = given && wording(given, game.rules.cues);
    if (!words) return null;
    const parts = isDeclared(given.action) ? [...chain, words] : [words];
    return `${given.who} ${given.action.lead}${parts.join("; ")}${given.action.tail ?? ""}`;
  }

  function questionOf(/** @type {Draft} */ given) {
    const [command, [target, ...more]] = [commandOf(given), aimsOf(given)];
    const canWalk = walk && ending && given.who === who && formsOf(walk).some((form) => slotsOf(form).includes("TARGET"));
    const isAtOne = Object.hasOwn(seat.everyone, target) && !more.length && !given.action.routed && !given.inner;
    return command ? { command, approach: canWalk && isAtOne ? `${who} ${walk.name} to ${target}` : null } : null;
  }

  const standing = (id = "") => (Object.hasOwn(seat.everyone, id) && isUp(seat.everyone[id]) ? id : undefined);
  const start = (/** @type {Entry} */ entry, actor = who) =>
    suggestion(
      newDraft(actor, entry, hasMap),
      standing(habits.current.get(actor)?.target),
      (id) => seat.everyone[id ?? ""]?.side !== seat.everyone[actor]?.side,
    );

  /** What pointing at a creature or a square could mean, the likeliest first. @type {(spot: Spot) => Draft[]} */
  function meanings(spot) {
    if (drafted && (!drafted.guessed || spot.via || drafted.waypoint)) {
      const [aimed, use] = [aimedAt(drafted, spot), useOf(drafted)];
      // What spends something, or catches others, is looked over first.
      const isPlain = use ? isFree(use) && use.aim === "creature" && mostOf(drafted) === 1 : drafted.action.routed;
      return aimed ? [{ ...aimed, eager: isPlain && !spot.via && !drafted.waypoint }] : [];
    }
    if (!who || spot.id === who) return [];
    const isFoe = Boolean(spot.id) && seat.everyone[spot.id ?? ""]?.side !== state.creatures[who].side;
    if (spot.id && !isFoe && hasMap) return [];
    const kind = prompt.kind === "reaction" ? "reaction" : "action";
    const actions = offer.actions.filter((action) => action.kind === kind && action.refusal?.code !== "not-now");
    const apart = (state.creatures[who].at ?? []).map((n, axis) => Math.abs(n - (spot.square?.[axis] ?? n)));
    return guesses({ who, actions, isFoe, hasMap, feet: SQUARE_FEET * Math.max(0, ...apart), habit: habits.current.get(who)?.item }, spot);
  }

  const seen = usePreview(drafted ? [drafted, ...(drafted.otherwise ?? [])] : [], questionOf, {
    hasty: Boolean(drafted?.eager),
    moment: state,
  });
  const draft = seen?.draft ?? drafted;
  const command = commandOf(draft);
  const pointedAt = !hover ? [] : "action" in hover ? (drafted ? [] : [start(hover)]) : meanings(hover);
  const isSame = Boolean(command) && pointedAt.some((each) => commandOf(each) === command);
  const glimpse = usePreview(isSame ? [] : pointedAt, questionOf, { hasty: true, moment: state });

  /** @type {(given: Draft, how?: {forced?: boolean, thenEnd?: boolean}) => Promise<void>} */
  async function commit(given, { forced, thenEnd } = {}) {
    if (isDeclared(given.action)) {
      setChain([...chain, wording(given, game.rules.cues) ?? ""]);
      return setDraft(null);
    }
    const first = given === seen?.draft && seen.preview.first;
    const commands = [first, `${forced ? "gm force " : ""}${commandOf(given)}`, thenEnd && ending].flatMap((each) => each || []);
    if (!(await sequel.sendAll(given.who, commands))) return setDraft((now) => now && { ...now, eager: false });
    const [use, [target]] = [useOf(given), aimsOf(given)];
    if (use && seat.everyone[target]?.side !== seat.everyone[given.who]?.side) habits.current.set(given.who, { item: use.item, target });
    setSpentBy(given.who);
    setHover(null);
    setDraft((now) => (commandOf(now) === commandOf(drafted) ? null : now));
  }

  // A mouse has seen the preview while it hovered, so one click is enough.
  const sent = useRef(/** @type {Draft | null} */ (null));
  const isDue = Boolean(drafted?.eager && seen);
  useEffect(() => {
    if (!isDue || !seen || sent.current === drafted) return;
    sent.current = drafted;
    if (seen.draft.eager && !givesPause(seen.preview)) commit(seen.draft);
    else setDraft({ ...seen.draft, eager: false, otherwise: [] });
  }, [isDue, drafted]);

  const [mainBudget] = Object.keys(game.rules.budgets);
  const isSpent = () =>
    state.creatures[who].budget?.[mainBudget] === 0 &&
    !entriesOf(offer.actions).things.some(({ use }) => use?.slot === "WEAPON" && !use.cost.length && use.refusal?.code !== "no-budget");
  const mayEnd = preferences.endWhenSpent && spentBy === who && isFresh && !drafted && !sequel.isUnderWay;
  useEffect(() => {
    if (!mayEnd || !ending || !isSpent()) return;
    setSpentBy("");
    seat.send(ending);
  }, [mayEnd, state]);

  /** A first tap shows what would happen, and a second on the same spot does it. False if it means nothing. */
  function point(/** @type {Spot} */ spot, atOnce = preferences.oneClick && isByMouse()) {
    const [at, before] = [`${spot.id ?? spot.square}`, lastClick.current];
    if (at === before.at && performance.now() - before.time < DOUBLE_CLICK) return true;
    const [aimed, ...otherwise] = meanings(spot);
    if (!aimed) return false;
    if (draft && command && !draft.suggested && [aimed, ...otherwise].some((each) => commandOf(each) === command)) {
      if (seen && !seen.preview.refusal && !drafted?.eager) commit(draft);
      return true;
    }
    const eager = atOnce && aimed.eager && !isDeclared(aimed.action);
    lastClick.current = { at, time: eager ? performance.now() : 0 };
    setDraft({ ...aimed, otherwise, eager });
    return true;
  }

  function choose(/** @type {Entry} */ entry, actor = who) {
    const fresh = start(entry, actor);
    setHover(null);
    if (needsNothing(fresh) && !refusalOf(entry)) commit(fresh);
    else setDraft(fresh);
  }

  /** Draft the action that works a door: the first that takes a square and nothing else. False if there is none now. */
  function handle(/** @type {Square[]} */ squares) {
    const isBare = (/** @type {Group[]} */ form) => form.length === 1 && form[0].parts.join() === "SQUARE";
    const able = offer.actions.filter((action) => !action.routed && action.refusal?.code !== "not-now" && formsOf(action).some(isBare));
    const isThere = (/** @type {{square?: Square | null}} */ { square }) => squares.some((each) => `${each}` === `${square}`);
    const action = able.find(({ options }) => options.some(isThere)) ?? able[0];
    const aimed = action && aimedAt(start({ action }), { square: action.options.find(isThere)?.square ?? squares[0] });
    if (aimed) setDraft({ ...aimed, guessed: true });
    return Boolean(aimed);
  }

  /**
   * Draft one of the narrator's commands, which are not among a creature's actions.
   * @type {(title: string, usage: string, text: string, more?: {lead?: string, tail?: string, values?: Draft["values"], targets?: string[]}) => void}
   */
  function narrate(title, usage, text, { lead = "", tail = "", values = {}, targets = [] } = {}) {
    const [name] = usage.split(" ");
    const options = targets.map((target) => ({ command: "", who: "gm", action: name, target }));
    const action = {
      title,
      name,
      lead,
      tail,
      text,
      usage: [usage],
      options,
      kind: "narrator",
      routed: false,
      cost: "",
      rule: "",
      refusal: null,
    };
    setDraft({ ...newDraft("gm", { action }, hasMap), values });
  }

  return {
    ...{ who, awaited, offer, chain, command, ending, sequel, draft, glimpse },
    ...{ setPicked, setDraft, setHover, setChain, choose, commit, point, handle, narrate },
    walk: walk?.refusal?.code === "not-now" ? undefined : walk,
    preview: seen?.preview ?? null,
    /** What is being done at a click needs no form. */
    composing: Boolean(drafted && !drafted.eager),
    /** The draft of the button under the mouse. */
    eyed: hover && "action" in hover ? pointedAt[0] : undefined,
    busy:
      Boolean(who) &&
      ((!isFresh && answer?.failure === undefined) ||
        (Boolean(command) && !seen) ||
        Boolean(drafted?.eager) ||
        (Boolean(ending) && sequel.isUnderWay)),
    aims: draft ? aimsOf(draft) : [],
  };
}
