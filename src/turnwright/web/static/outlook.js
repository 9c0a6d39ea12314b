// A preview in words: what a command would cost, whom it would provoke, and its odds.
import { distinct, html, spoken, useTable } from "./ui.js";

function percent({ value }) {
  const whole = Math.round(value * 100);
  return value > 0 && whole === 0 ? "<1%" : value < 1 && whole === 100 ? ">99%" : `${whole}%`;
}

function chances(odds, nameOf) {
  const rolls = Object.entries(odds.rolls).map(([title, { success }]) => success && [percent(success), `success: ${title}`]);
  const fates = Object.entries(odds.creatures).flatMap(([id, { mean_damage: mean, changes }]) => [
    mean.value && [`${Math.abs(mean.value).toFixed(1)} hp`, `${mean.value > 0 ? "lost" : "regained"} by ${nameOf(id)}, on average`],
    ...Object.entries(changes).map(([what, chance]) => !what.startsWith("at ") && [percent(chance), `${nameOf(id)} is ${spoken(what)}`]),
  ]);
  return [!odds.exact && ["Roughly", "as estimated from many tries"], ...rolls, ...fates];
}

/** Pairs of a short lead and the rest of its line. */
function lines({ cost = [], feet, provokes = [], targets = [], area = [], crosses = [], odds }, nameOf) {
  const provoked = distinct(provokes.flatMap(({ who }) => who)).map(nameOf);
  const price = [feet && `${feet} ft`, cost.map(spoken).join(" and ")].filter(Boolean).join(" of ");
  return [
    price && ["Costs", price],
    provoked.length && ["Provokes", provoked.join(", ")],
    crosses.length && ["Goes through", crosses.map(spoken).join(", ")],
    (targets.length > 1 || area.length > 0) && ["Affects", targets.map(nameOf).join(", ") || "nobody in sight"],
    ...(odds ? chances(odds, nameOf) : []),
  ].filter(Boolean);
}

export const summary = (preview, nameOf) =>
  preview.refusal?.message ?? lines(preview, nameOf).map((line) => line.join(" ")).join(" · ");

export function Outlook({ preview }) {
  const { nameOf } = useTable();
  return html`<dl class="outlook">${lines(preview, nameOf).map(([lead, rest]) => html`<dt>${lead}</dt> <dd>${rest}</dd> `)}</dl>`;
}
