// Requests, as components make them.
import { useEffect, useState } from "./preact.js";
import { Failure } from "./requests.js";

const ASK_AGAIN_AFTER = 1000;

export const messageOf = (/** @type {unknown} */ error) => (error instanceof Error ? error.message : String(error));

/**
 * Runs jobs that may fail, and keeps the last failure's message for showing.
 * @returns {[string, <T>(job: () => T | Promise<T>) => Promise<T | undefined>]}
 */
export function useAttempt() {
  const [problem, setProblem] = useState("");
  return [
    problem,
    async (job) => {
      setProblem("");
      try {
        return await job();
      } catch (error) {
        setProblem(messageOf(error));
      }
    },
  ];
}

/**
 * The last answer to a request that is made again when `inputs` change. Late answers are dropped.
 * While the server cannot be reached, the old answer stands and the request is repeated. A refusal gives `{failure}`.
 * @template T
 * @param {() => Promise<T | null | undefined | false | ""> | null | undefined | false | ""} ask
 * @param {unknown[]} inputs
 * @returns {(T & {failure?: undefined}) | ({failure: string} & {[Key in keyof T]?: undefined}) | null}
 */
export function useAnswer(ask, inputs, delay = 0) {
  const [answer, setAnswer] = useState(/** @type {any} */ (null));
  useEffect(() => {
    let wanted = true;
    async function find() {
      try {
        const found = await ask();
        if (wanted) setAnswer(found || null);
      } catch (error) {
        if (!wanted) return;
        if (error instanceof Failure && error.passing) timer = setTimeout(find, ASK_AGAIN_AFTER);
        else setAnswer({ failure: messageOf(error) });
      }
    }
    let timer = setTimeout(find, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return answer;
}
