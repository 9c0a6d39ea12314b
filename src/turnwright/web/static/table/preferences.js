// What this browser remembers: how its user likes to play, and work that a reload must not lose.
import { useState } from "../shared/index.js";

/**
 * State that is kept in the browser's storage, if that is allowed.
 * @template T
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {T} usual
 * @returns {[T, (value: T) => void]}
 */
export function useStored(store, key, usual) {
  const [value, setValue] = useState(() => {
    try {
      return { ...usual, ...JSON.parse(window[store].getItem(key) ?? "{}") };
    } catch {
      return usual;
    }
  });
  function keep(/** @type {T} */ next) {
    setValue(next);
    try {
      window[store].setItem(key, JSON.stringify(next));
    } catch {
      // It lasts until the page is closed.
    }
  }
  return [value, keep];
}

export function usePreferences() {
  const [chosen, keep] = useStored("localStorage", "turnwright-table", { oneClick: true, endWhenSpent: false });
  return { ...chosen, set: (/** @type {Partial<typeof chosen>} */ change) => keep({ ...chosen, ...change }) };
}

let pointer = "";
const note = (/** @type {Event} */ event) => {
  pointer = event instanceof PointerEvent ? event.pointerType : "key";
};
addEventListener("pointerdown", note, true);
addEventListener("keydown", note, true);

/** Only a mouse has shown what a click would do before it is made. */
export const isByMouse = () => pointer === "mouse";
