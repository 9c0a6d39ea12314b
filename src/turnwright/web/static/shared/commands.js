// Sending commands so that each is done once, in the order given, whatever the network does.
import { useAttempt } from "./asking.js";
import { html, useEffect, useLayoutEffect, useReducer } from "./preact.js";
import { Failure, newKey, post } from "./requests.js";
import { Button } from "./widgets.js";

/** @import { Playing, Shape } from "./types.js" */
/** @typedef {(command: string) => Promise<Shape<"Reply"> | undefined>} Send Gives the reply if the command was done. */

// Several people answer these at once, and one's answer must not make another's stale.
const SIMULTANEOUS = ["declare", "activity", "over"];
// Each press of these counts, though the prompt that it was made at is gone by its turn.
const STEPS = /^\s*(undo|redo)\b/i;
// Nobody has read a new prompt, and chosen, in less time than this.
const READING_TIME = 500;

/** Commands with no answer yet. One that was given up keeps its key, since it may have been done. */
const keys = new Map();
const underWay = new Set();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

async function deliver(/** @type {string} */ command, /** @type {Playing["prompt"]} */ prompt) {
  const isStep = STEPS.test(command);
  const name = isStep ? newKey() : `${prompt.id} ${command}`;
  if (underWay.has(name)) return;
  if (!keys.has(name)) keys.set(name, newKey());
  const body = { command, key: keys.get(name), prompt: isStep || SIMULTANEOUS.includes(prompt.kind) ? null : prompt.id };
  underWay.add(name);
  const sent = queue.then(() => post("commands", body, { again: true }));
  queue = sent.catch(() => {});
  try {
    const reply = await sent;
    keys.delete(name);
    if (!reply.ok) throw new Failure(reply.error?.message ?? "", 200, reply.error ?? {});
    return reply;
  } finally {
    underWay.delete(name);
  }
}

/** @type {(prompt: Playing["prompt"]) => {send: Send, problem: string, dismiss: () => void}} */
export function useCommands(prompt) {
  const [problem, attempt] = useAttempt();
  const dismiss = () => void attempt(() => {});
  useLayoutEffect(dismiss, [prompt.text]);
  return { problem, dismiss, send: (command) => attempt(() => deliver(command, prompt)) };
}

const held = new Set();
/** @type {Set<(action: unknown) => void>} */
const watchers = new Set();

function hold(/** @type {string} */ name, /** @type {boolean} */ on) {
  if (on) held.add(name);
  else held.delete(name);
  for (const redraw of watchers) redraw(null);
}

/**
 * A button, such as End turn, that the next prompt has too. Every button of that `name` rests until
 * the answer has been on the screen for a moment, so that a second tap cannot act for the next creature.
 * @param {{name: string, onClick: (event: MouseEvent) => unknown} & Record<string, unknown>} props
 */
export function OnceButton({ name, onClick, ...rest }) {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useEffect(() => {
    watchers.add(redraw);
    redraw(null);
    return () => void watchers.delete(redraw);
  }, []);
  const press = async (/** @type {MouseEvent} */ event) => {
    if (held.has(name)) return;
    hold(name, true);
    try {
      await onClick(event);
    } finally {
      setTimeout(hold, READING_TIME, name, false);
    }
  };
  return html`<${Button} ...${rest} aria-disabled=${held.has(name)} onClick=${press} />`;
}
