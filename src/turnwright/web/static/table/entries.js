// From a creature's actions to its buttons, and to what a click on the map is likely to mean.
import { aimedAt, formsOf, newDraft, offeredFor, slotsOf, useOf } from "./drafts.js";
import { capital, spending } from "./words.js";

/** @import { Action, Draft, Entry, Seat, Spot, Use } from "./types.js" */

const KINDS = ["WEAPON", "ABILITY", "SPELL"];

export const refusalOf = (/** @type {Entry} */ { action, use }) => (use ? use.refusal : action.refusal);
export const keyOf = (/** @type {Entry} */ { action, use }) => [action.lead, action.name, action.way, use?.item].join();
export const isFree = (/** @type {Use} */ use) => use.left === null && !Object.keys(use.spends).length;
const levelOf = (/** @type {Use} */ use) => Number(Object.keys(use.levels)[0] ?? 0);

/** An action that comes with its weapons, spells or abilities has a button for each. Others have one. */
export function entriesOf(/** @type {Action[]} */ actions) {
  const mains = KINDS.map((slot) => actions.find(({ kind, uses }) => kind !== "reaction" && uses?.[0]?.slot === slot));
  /** @type {Entry[]} */
  const things = mains.flatMap((action) => action?.uses?.toSorted((a, b) => levelOf(a) - levelOf(b)).map((use) => ({ action, use })) ?? []);
  // A form such as "attack TARGET with both" names no thing, and is reached through the action itself.
  const isCovered = (/** @type {Action} */ action) =>
    mains.includes(action) && formsOf(action).every((form) => slotsOf(form).some((slot) => KINDS.includes(slot)));
  const isEcho = (/** @type {Action} */ { name, refusal }) => refusal && things.some(({ use }) => use?.item === name);
  /** @type {Entry[]} */
  const others = actions.filter((action) => !isCovered(action) && !isEcho(action)).flatMap(withWays);
  return { things, others };
}

/** The action again for each dearer way to pay, since with no word it takes the cheapest. */
const withWays = (/** @type {Action} */ action) => [
  { action },
  ...(action.ways ?? []).map((way) => ({
    action: {
      ...action,
      way,
      usage: action.usage.map((usage) => `${usage} as ${way}`),
      options: action.options.map((option) => ({ ...option, cost: [way] })),
    },
  })),
];

/** @type {(entry: Entry, say: Seat["say"]) => string} */
export const titleOf = ({ action, use }, say) =>
  action.title ?? (action.name === "end" ? "End turn, and pass to…" : capital(say(use?.called ?? action.name)));

/** What it uses up, apart from the turn's budgets. */
export const priceOf = (/** @type {Use} */ use) => [...spending(use.spends), ...(use.left === null ? [] : [`${use.left} left`])];

/** A draft for a button, aimed at whom its creature last aimed, or else at the likeliest. */
export function suggestion(
  /** @type {Draft} */ draft,
  /** @type {string | undefined} */ last,
  /** @type {(id: string | null) => boolean} */ isFoe,
) {
  const use = useOf(draft);
  if (!use || !["creature", "area", "maybe"].includes(use.aim)) return draft;
  const again =
    use.aim === "creature" && last && use.likeliest && isFoe(use.likeliest) && offeredFor(draft.action, "TARGET", use.item).includes(last);
  const id = again ? last : use.likeliest;
  const aimed = id && aimedAt({ ...draft, suggested: true }, { id });
  return aimed ? { ...aimed, suggested: true, friendly: !isFoe(id ?? null) } : draft;
}

/**
 * What a click with nothing drafted may mean, the likeliest first: an attack on a foe, or else a move.
 * @param {{who: string, actions: Action[], isFoe: boolean, hasMap: boolean, feet: number, habit?: string}} given
 * `feet` is roughly how far the spot is, and `habit` the thing last used.
 * @param {Spot} spot
 * @returns {Draft[]}
 */
export function guesses({ who, actions, isFoe, hasMap, feet, habit }, spot) {
  const aim = (/** @type {Entry | undefined} */ entry, eager = true) => {
    const aimed = entry && aimedAt(newDraft(who, entry, hasMap), spot);
    return aimed ? [{ ...aimed, guessed: true, eager }] : [];
  };
  const walk = actions.find((action) => action.routed);
  const move = aim(walk && { action: walk }, !spot.id);
  if (!isFoe) return move;

  const reactions = actions
    .filter(({ kind }) => kind === "reaction")
    .flatMap((action) => (action.uses ?? []).map((use) => ({ action, use })));
  const all = [...entriesOf(actions).things, ...reactions].filter(
    ({ use }) =>
      use?.aim === "creature" && isFree(use) && (use.slot === "WEAPON" || use.numbers.some((each) => /^(?!heals).*\d/.test(each))),
  );
  const reaching = all.filter(({ action, use }) => offeredFor(action, "TARGET", use?.item).includes(spot.id ?? ""));
  const weapon = all.find(({ use }) => use?.slot === "WEAPON");
  const ranked = [
    reaching.find(({ use }) => use?.item === habit),
    reaching.find((entry) => entry === weapon && !(entry.use?.long && feet > entry.use.reach)),
    reaching.find(({ use }) => use?.slot === "SPELL"),
    weapon, // It is approached.
    reaching[0],
    all.find(({ use }) => use?.slot === "WEAPON" && use.reach > (weapon?.use?.reach ?? 0)), // So is a place to shoot from.
  ];
  return [...[...new Set(ranked)].flatMap((entry) => aim(entry)), ...move];
}
