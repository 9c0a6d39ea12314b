// Wording that the list of games and the set-up share.

/** While a game is on, the usual choice is to change nothing. */
export const diceChoices = (/** @type {unknown} */ playing) => [
  ...(playing ? [["", "As they are now"]] : []),
  ["auto", "Rolled here"],
  ["party", "Players roll real dice"],
  ["manual", "Everyone rolls real dice"],
];

/** A date as text, or in seconds. */
export const when = (/** @type {string | number} */ date) =>
  new Date(typeof date === "number" ? date * 1000 : date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
