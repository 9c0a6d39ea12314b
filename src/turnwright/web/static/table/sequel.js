// Commands that follow one another at one press, such as a move, an attack and the end of the turn.
import { useEffect, useState } from "../shared/index.js";

/** @import { Seat } from "./types.js" */
/** @typedef {{who: string, round: number, id: string, before: string, commands: string[]}} Sequel */

/** Each waits for the dice and reactions of the last, and is dropped if the turn has passed meanwhile. */
export function useSequel(/** @type {Seat} */ { prompt, state, story, send }) {
  const [sequel, setSequel] = useState(/** @type {Sequel | null} */ (null));
  const [sending, setSending] = useState(false);
  const picture = (/** @type {string} */ who) => JSON.stringify([state.creatures[who], story.at(-1)]);

  async function sendAll(/** @type {string} */ who, /** @type {string[]} */ [first, ...commands]) {
    setSequel(null);
    setSending(true);
    const done = await send(first);
    setSending(false);
    if (done && commands.length) setSequel({ who, round: state.round, id: prompt.id, before: picture(who), commands });
    return done;
  }

  useEffect(() => {
    if (!sequel || sequel.id === prompt.id || !["turn", "over"].includes(prompt.kind)) return;
    const isUndone = picture(sequel.who) === sequel.before;
    if (prompt.kind === "turn" && prompt.who.includes(sequel.who) && state.round === sequel.round && !isUndone) {
      sendAll(sequel.who, sequel.commands);
    } else {
      setSequel(null);
    }
  }, [sequel, prompt.id]);

  return { sendAll, isUnderWay: sending || Boolean(sequel), waiting: sequel?.commands ?? [], cancel: () => setSequel(null) };
}
