// A value that lives outside the components, and redraws those that use it.
import { useLayoutEffect, useState } from "./preact.js";

/** @template T */
export class Watched {
  /** @type {Set<(value: T) => void>} */
  watchers = new Set();

  constructor(/** @type {T} */ value) {
    this.value = value;
  }

  set(/** @type {T} */ value) {
    this.value = value;
    for (const watcher of [...this.watchers]) watcher(value);
  }

  /** Gives the means to stop. */
  watch(/** @type {(value: T) => void} */ watcher) {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

/** @type {<T>(watched: Watched<T>) => T} */
export function useWatched(watched) {
  const [, redraw] = useState(watched.value);
  useLayoutEffect(() => watched.watch(redraw), [watched]);
  return watched.value;
}
