// Sending commands so that each is done once, in the order given, whatever the network does.
import { useAttempt } from "./asking.js";
import { html, useLayoutEffect } from "./preact.js";
import { Failure, newKey, post } from "./requests.js";
import { caughtUp } from "./updates.js";
import { useWatched, Watched } from "./watched.js";
import { Button } from "./widgets.js";

/** @import { Playing, Shape } from "./types.js" */
/** @typedef {(command: string, how?: {typed?: boolean}) => Promise<Shape<"Reply"> | undefined>} Send */

// Several people answer these at once, and one's answer must not make another's stale.
const SIMULTANEOUS = ["declare", "activity", "over"];
// Each press of these counts, though the prompt that it was made at is gone by its turn.
const STEPS = /^\s*(undo|redo)\b/i;
// Nobody has read a new prompt, and chosen, in less time than this.
const READING_TIME = 500;

/** @type {Map<string, Promise<Shape<"Reply">>>} */
const underWay = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** The last command, if it was given up. It may have been done, so it keeps its key for another try. */
let doubtful = { command: "", key: "" };

async function exchange(/** @type {string} */ command, /** @type {string | null} */ prompt) {
  const key = doubtful.command === command ? doubtful.key : newKey();
  doubtful = { command, key };
  const reply = await post("commands", { command, key, prompt }, { again: true }).catch((error) => {
    throw error.passing ? new Failure(`${error.message} Try again: it will not be done twice.`, error.status) : error;
  });
  doubtful = { command: "", key: "" };
  return reply;
}

async function deliver(/** @type {string} */ command, /** @type {Playing["prompt"]} */ prompt, typed = false) {
  const isStep = STEPS.test(command);
  // The socket can show the next prompt before the reply comes. Pressed again then, it is still the same command.
  let done = isStep ? null : underWay.get(command);
  if (!done) {
    const sent = queue.then(() => exchange(command, isStep || SIMULTANEOUS.includes(prompt.kind) ? null : prompt.id));
    queue = sent.catch(() => {});
    done = sent.then((reply) => caughtUp(reply.prompt.id).then(() => reply)).finally(() => underWay.delete(command));
    underWay.set(command, done);
  }
  const reply = await done;
  if (!reply.ok) throw new Failure((!typed && reply.error?.plain) || (reply.error?.message ?? ""), 200, reply.error ?? {});
  return reply;
}

/**
 * `send` gives the reply if the command was done. Only one that was `typed` is refused in the words of commands.
 * @type {(prompt: Playing["prompt"]) => {send: Send, problem: string, dismiss: () => void}}
 */
export function useCommands(prompt) {
  const [problem, attempt] = useAttempt();
  const dismiss = () => void attempt(() => {});
  useLayoutEffect(dismiss, [prompt.text]);
  return { problem, dismiss, send: (command, how) => attempt(() => deliver(command, prompt, how?.typed)) };
}

const resting = new Watched(false);

/**
 * A button, such as End turn or Pass, whose place the next prompt has a use for too. All such buttons rest
 * until the answer has been on the screen for a moment, so that a second tap cannot act for the next creature.
 * @param {{onClick: (event: MouseEvent) => unknown} & Record<string, unknown>} props
 */
export function OnceButton({ onClick, ...rest }) {
  const press = async (/** @type {MouseEvent} */ event) => {
    if (resting.value) return;
    resting.set(true);
    try {
      await onClick(event);
    } finally {
      setTimeout(() => resting.set(false), READING_TIME);
    }
  };
  return html`<${Button} ...${rest} aria-disabled=${useWatched(resting)} onClick=${press} />`;
}
