// Which screen is shown. It is in the address, so a reload stays there and Back goes back.
import { Watched } from "./watched.js";

const read = () => location.hash.slice(1).split("/");

/** The screen's name, and what it is about: `#setup/DRAFT`. The table has no name. */
export const screen = new Watched(read());

export function goTo(/** @type {string[]} */ ...parts) {
  if (`${parts}` === `${screen.value}`) return;
  history.pushState(null, "", parts.length ? `#${parts.join("/")}` : location.pathname);
  screen.set(read());
  scrollTo(0, 0);
}

addEventListener("popstate", () => screen.set(read()));
