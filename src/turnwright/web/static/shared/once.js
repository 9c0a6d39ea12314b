// A double click, a double tap or a held key presses a button once. By the second press, the
// next prompt's button may be in the same place, and the server could not tell it from a choice.
const TAP_TIME = 350;
const TAP_DISTANCE = 24;

const isGuarded = (/** @type {Event} */ { target }) => target instanceof Element && target.closest("button:not([data-repeats])");

function swallow(/** @type {Event} */ event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreRepeats() {
  /** @type {MouseEvent | null} */
  let last = null;
  // Not every phone counts taps in `detail`.
  const isSecondTap = (/** @type {MouseEvent} */ event) =>
    last !== null &&
    matchMedia("(pointer: coarse)").matches &&
    event.timeStamp - last.timeStamp < TAP_TIME &&
    Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < TAP_DISTANCE;

  const click = (/** @type {MouseEvent} */ event) => {
    if (isGuarded(event) && (event.detail > 1 || isSecondTap(event))) swallow(event);
    last = event;
  };
  const press = (/** @type {KeyboardEvent} */ event) => event.repeat && event.key === "Enter" && isGuarded(event) && swallow(event);
  document.addEventListener("click", click, true);
  document.addEventListener("keydown", press, true);
}
