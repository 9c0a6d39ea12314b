// Picking one of many by search.
import { classes, html, useEffect, useId, useMemo, useRef, useState } from "../shared/index.js";

/** @typedef {{id: string, label: string, hint?: string}} Offer */

const MOST_SHOWN = 60;

const bare = (/** @type {string} */ text) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'\u2019]/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}/]+/gu, " ")
    .trim();

/**
 * The best first: the name itself, names that start so, names with all the words, and then hints with the phrase.
 * @type {<T extends Offer>(offers: T[], text: string) => T[]}
 */
export function matching(offers, text) {
  const wanted = bare(text);
  if (!wanted) return offers;
  const rank = (/** @type {Offer} */ { label, hint = "" }) => {
    const name = bare(label);
    const words = wanted.split(" ");
    const tests = [
      name === wanted,
      name.startsWith(wanted),
      words.every((word) => ` ${name}`.includes(` ${word}`)),
      name.replaceAll(" ", "").includes(words.join("")),
      ` ${bare(hint)} `.includes(` ${wanted} `),
    ];
    return tests.indexOf(true);
  };
  const ranked = offers.map((offer) => ({ offer, rank: rank(offer) })).filter((each) => each.rank >= 0);
  return ranked.sort((a, b) => a.rank - b.rank).map((each) => each.offer);
}

/**
 * With `onNew`, what is typed can be taken as it is, under the words that `fresh` gives.
 * @template {Offer} T
 * @param {{label: string, offers: T[], onPick: (offer: T) => unknown, onNew?: (text: string) => unknown,
 *   fresh?: (text: string) => string, small?: boolean, terse?: boolean}} props
 */
export function Picker({ label, offers, onPick, onNew, fresh = (text) => `Add “${text}”`, small, terse }) {
  const id = useId();
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const [text, setText] = useState("");
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const found = useMemo(() => (open ? matching(offers, text) : []), [offers, text, open]);
  const rows = found.slice(0, MOST_SHOWN).map((offer) => ({ label: offer.label, hint: offer.hint, pick: () => onPick(offer) }));
  if (onNew && text.trim() && bare(found[0]?.label ?? "") !== bare(text)) {
    // What is typed comes before those that only mention it.
    const named = rows.filter((row) => matching([{ id: "", label: row.label }], text).length).length;
    rows.splice(named, 0, { label: fresh(text.trim()), hint: "", pick: () => onNew(text.trim()) });
  }
  const shown = open && (rows.length > 0 || Boolean(text));
  useEffect(() => list.current?.scrollIntoView({ block: "nearest" }), [shown]);
  useEffect(() => void (active && list.current?.children[active]?.scrollIntoView({ block: "nearest" })), [active]);

  function search(typed = "", isOpen = false) {
    setText(typed);
    setOpen(isOpen);
    setActive(0);
  }

  function choose(/** @type {number} */ row) {
    rows[row]?.pick();
    search();
  }

  function press(/** @type {KeyboardEvent} */ event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && open) setActive((active + step + rows.length) % (rows.length || 1));
    else if (step) setOpen(true);
    else if (event.key === "Enter" && rows.length && open) choose(active);
    else if (event.key === "Escape" && open) search();
    else return;
    event.preventDefault();
  }

  return html`<div class=${classes("picker", small && "small", terse && "terse")}>
    <input type="search" role="combobox" aria-label=${label} placeholder="${terse ? "Add" : label}…" autocomplete="off" enterkeyhint="done" value=${text}
      aria-expanded=${shown} aria-controls=${id} aria-activedescendant=${shown && `${id}-${active}`}
      onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => search(target.value, true)}
      onClick=${() => setOpen(true)} onBlur=${() => setOpen(false)} onKeyDown=${press} />
    ${
      shown &&
      html`<ul id=${id} ref=${list} role="listbox" aria-label=${label} onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()}>
        ${rows.map(
          (row, n) => html`<li id="${id}-${n}" role="option" aria-selected=${n === active} onClick=${() => choose(n)}>
            <span>${row.label}</span> ${row.hint && html`<small>${row.hint}</small>`}
          </li>`,
        )}
        ${found.length > MOST_SHOWN && html`<li class="quiet" role="presentation">Type to search ${found.length - MOST_SHOWN} more.</li>`}
        ${!rows.length && html`<li class="quiet" role="presentation">Nothing has that name.</li>`}
      </ul>`
    }
  </div>`;
}
