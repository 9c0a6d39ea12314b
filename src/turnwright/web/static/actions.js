// A creature's actions as buttons, grouped by what they cost.
import { isDeclared } from "./acting.js";
import { Button, classes, distinct, html, titled, useTable } from "./ui.js";

/** What the action would cost now, if that is one thing; otherwise its usual cost. */
function groupOf({ kind, lead, cost, options }) {
  if (kind === "activity") return "activity";
  if (isDeclared({ lead }) && cost === "nothing") return "to declare";
  const costs = new Set(options.map((option) => option.cost?.join(" and ") ?? "nothing"));
  const said = costs.size === 1 ? [...costs][0] : cost.split(" or ")[0];
  return { nothing: "free", "what its item takes": "varies" }[said] ?? said;
}

/** The action again for each dearer way to pay, since with no word it takes the cheapest. */
const withWays = (action) => [
  action,
  ...action.ways.map((way) => ({
    ...action,
    way,
    usage: action.usage.map((usage) => `${usage} as ${way}`),
    options: action.options.map((option) => ({ ...option, cost: [way] })),
  })),
];

function Groups({ actions }) {
  const { acting, game } = useTable();
  const budgets = ["activity", "to declare", ...Object.keys(game.rules.budgets)];
  const rank = (group) => (budgets.includes(group) ? budgets.indexOf(group) : budgets.length);
  const groups = distinct(actions.map((action) => groupOf(action))).sort((a, b) => rank(a) - rank(b));
  // A refusal is of the action as a chain's first. What went before may have made it possible.
  const greyed = (action) => action.refusal && !(isDeclared(action) && acting.chain.length);
  const button = (action) => html`<${Button} key=${[action.lead, action.name, action.way].join()} class=${classes(greyed(action) && "refused")}
    title=${action.refusal?.message ?? action.text} aria-description=${action.refusal && `Refused: ${action.refusal.message}`}
    onClick=${() => acting.choose(action)}>${titled(action.name)}<//>`;
  return html`<div class="actions">
    ${groups.map((group) => {
      const members = actions.filter((action) => groupOf(action) === group);
      return html`<div key=${group} role="group" aria-label=${titled(group)}>
        <h3>${titled(group)}</h3>
        <div>${members.map(button)}</div>
      </div>`;
    })}
  </div>`;
}

export function Actions() {
  const { acting, prompt, nameOf, isNarrator } = useTable();
  const isInTheCorner = ({ name, usage, refusal }) => name === "end" && usage.join() === "end" && !refusal;
  const all = acting.offer.actions.filter((action) => !isInTheCorner(action)).flatMap(withWays);
  // A phone has no room for all that cannot be done, and only the narrator can allow it anyway.
  const folded = isNarrator && prompt.kind !== "reaction" ? ["not-now"] : ["not-now", "not-allowed"];
  const untimely = (action) => folded.includes(action.refusal?.code);
  const later = all.filter(untimely);
  return html`
    <${Groups} actions=${all.filter((action) => !untimely(action))} />
    ${later.length > 0 &&
    html`<details>
      <summary>What ${nameOf(acting.who)} cannot do now</summary>
      <${Groups} actions=${later} />
    </details>`}
  `;
}
