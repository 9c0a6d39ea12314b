// How a creature looks. The party is round and all others are square, so colour is never needed.
import { classes, html, useEffect, useId, useState } from "../shared/index.js";
import { allegiance, healthOf, initials, isFallen, numberOf } from "./creatures.js";

/** @import { Creature, Stand } from "./types.js" */

const TRY_AGAIN_AFTER = 2000;

/** The last of these pictures to have arrived. A browser would blink between two, and never ask twice for one. */
export function useLoaded(/** @type {string | undefined | null | false} */ address) {
  const [loaded, setLoaded] = useState("");
  useEffect(() => {
    if (!address) return setLoaded("");
    let [timer, tries] = [0, 0];
    const image = new Image();
    const load = () => {
      image.src = address;
    };
    image.onload = () => setLoaded(address);
    image.onerror = () => {
      timer = setTimeout(load, TRY_AGAIN_AFTER * 2 ** tries++);
    };
    load();
    return () => {
      clearTimeout(timer);
      image.onload = image.onerror = null;
    };
  }, [address]);
  return address ? loaded : "";
}

/** @param {{creature: Creature}} props */
export function Badge({ creature }) {
  const picture = useLoaded(creature.picture);
  return html`<span class="badge ${allegiance(creature)}" aria-hidden="true">
    ${picture ? html`<img src=${picture} alt="" />` : initials(creature)}
  </span>`;
}

/**
 * Browsers set type badly at a fraction of a unit, so it is set large and shrunk.
 * @param {{x: number, y: number, size: number}} props
 */
export const Lettering = ({ x, y, size, ...rest }) => html`<text transform="translate(${x} ${y}) scale(${size / 100})" ...${rest} />`;

/** @param {{x: number, y: number, width?: number, children: unknown}} props */
const Tag = ({ x, y, width = 0.3, children }) => html`
  <rect class="marked" x=${x - width / 2} y=${y - 0.15} width=${width} height="0.3" rx="0.15" />
  <${Lettering} class="count" x=${x} y=${y} size="0.22">${children}<//>
`;

/** @param {{stand: Stand, acting?: boolean, aimed?: boolean, manner?: string}} props */
export function Token({ stand: { id, creature, x, y, size }, acting, aimed, manner }) {
  const { height = 0, conditions = [], side } = creature;
  const [clip, picture, fallen] = [useId(), useLoaded(creature.picture), isFallen(creature)];
  const shape = (/** @type {string} */ name, /** @type {number} */ inset) =>
    html`<rect class=${name} x=${inset} y=${inset} width=${1 - 2 * inset} height=${1 - 2 * inset} rx=${side === "party" ? 0.5 : 0.14} />`;
  const known = healthOf(creature);
  const share = known ?? (creature.bloodied ? 0.5 : 1);
  const face = picture
    ? html`<clipPath id=${clip}>${shape("", 0.16)}</clipPath>
        <image href=${picture} x="0.16" y="0.16" width="0.68" height="0.68" preserveAspectRatio="xMidYMid slice" clip-path="url(#${clip})" />
        ${numberOf(creature) && html`<${Tag} x=${0.18} y=${0.66}>${numberOf(creature)}<//>`}`
    : html`<${Lettering} x="0.5" y="0.5" size="0.32">${initials(creature)}<//>`;
  return html`<g class=${classes("token", allegiance(creature), creature.hidden && "hidden", fallen && "fallen", manner)} data-token=${id}
    style=${{ transform: `translate(${x - size / 2}px, ${y - size / 2}px) scale(${size})` }}>
    ${(acting || aimed) && shape(aimed ? "aim" : "ring", 0.03)} ${shape("body", picture ? 0.09 : 0.12)} ${face}
    ${fallen && html`<path class="cross" d="M.2 .2L.8 .8M.8 .2L.2 .8" />`}
    ${
      share > 0 &&
      share < 1 &&
      html`<path class="wound" d="M.18 .86h.64" /><path class=${known === undefined ? "blood" : "life"} d="M.18 .86h${0.64 * share}" />`
    }
    ${height !== 0 && html`<${Tag} x=${0.24} y=${0.17} width=${0.56}>${height > 0 ? "↑" : "↓"}${Math.abs(height)}<//>`}
    ${!fallen && conditions.length > 0 && html`<${Tag} x=${0.82} y=${0.18}>${conditions.length}<//>`}
  </g>`;
}
