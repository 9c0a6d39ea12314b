// How a creature looks. The party is round and all others are square, so colour is never needed.
import { classes, html } from "./ui.js";

const SPANS = { large: 2, huge: 3, gargantuan: 4 };

export const spanOf = (creature) => SPANS[creature.size] ?? 1;
export const heightOf = ({ height }) => `${Math.abs(height)} ft ${height > 0 ? "up" : "down"}`;
const allegiance = ({ side }) => (side === "party" || side === "foes" ? side : side ? "others" : "thing");

function initials(name) {
  const letters = [...name.trim()];
  const number = name.match(/\d{1,2}$/);
  const lastWord = letters.lastIndexOf(" ") + 1;
  return (letters[0] ?? "") + (number?.[0] ?? letters[lastWord || 1] ?? "");
}

export const Badge = ({ creature }) =>
  html`<span class="badge ${allegiance(creature)}" aria-hidden="true">${initials(creature.name)}</span>`;

/** Browsers set type badly at a fraction of a unit, so it is set large and shrunk. */
export const Lettering = ({ x, y, size, ...rest }) => html`<text transform="translate(${x} ${y}) scale(${size / 100})" ...${rest} />`;

export function Token({ creature, acting, aimed, fallen }) {
  const [x, y] = creature.at;
  const round = creature.side === "party";
  const shape = (name, inset) =>
    html`<rect class=${name} x=${inset} y=${inset} width=${1 - 2 * inset} height=${1 - 2 * inset} rx=${round ? 0.5 : 0.14} />`;
  const share = creature.hp / creature["max-hp"];
  return html`<g class=${classes("token", allegiance(creature), creature.hidden && "hidden", fallen && "fallen")}
    style=${{ transform: `translate(${x}px, ${y}px) scale(${spanOf(creature)})` }}>
    ${(acting || aimed) && shape(aimed ? "aim" : "ring", 0.03)} ${shape("body", 0.12)}
    <${Lettering} x="0.5" y="0.5" size="0.32">${initials(creature.name)}<//>
    ${fallen && html`<path class="cross" d="M.2 .2L.8 .8M.8 .2L.2 .8" />`}
    ${share > 0 && share < 1 &&
    html`<path class="wound" d="M.18 .86h.64" /><path class="life" d="M.18 .86h${0.64 * share}" />`}
    ${creature.bloodied && creature.hp === undefined && html`<path class="wound" d="M.18 .86h.64" /><path class="blood" d="M.18 .86h.32" />`}
    ${Boolean(creature.height) &&
    html`<rect class="marked" x="-0.04" y="0.02" width="0.56" height="0.28" rx="0.14" />
      <${Lettering} class="count" x="0.24" y="0.17" size="0.22">${creature.height > 0 ? "↑" : "↓"}${Math.abs(creature.height)}<//>`}
    ${!fallen && creature.conditions.length > 0 &&
    html`<circle class="marked" cx="0.82" cy="0.18" r="0.15" /><${Lettering} class="count" x="0.82" y="0.18" size="0.22">${creature.conditions.length}<//>`}
  </g>`;
}
