// What the server says that a draft would do.
import { post, useAnswer } from "../shared/index.js";

/** @import { Draft, Preview } from "./types.js" */
/** @typedef {{command: string, approach: string | null}} Question */

const HOVER_DELAY = 50;

/**
 * The first of the drafts that would be accepted, or else the first of all, with its preview. Null until that is known.
 * @param {Draft[]} drafts
 * @param {(draft: Draft) => Question | null} questionOf
 * @param {{hasty: boolean, moment: unknown}} options It is asked again at each new `moment`.
 * @returns {{draft: Draft, preview: Preview} | null}
 */
export function usePreview(drafts, questionOf, { hasty, moment }) {
  const asked = drafts.flatMap((draft) => {
    const question = questionOf(draft);
    return question ? [{ draft, question }] : [];
  });
  const key = JSON.stringify(asked.map(({ question }) => question));

  async function look() {
    let first = null;
    for (const [place, { question }] of asked.entries()) {
      const preview = await post("preview", { ...question, hasty }, { again: true });
      if (!preview.refusal) return { key, place, preview };
      first ??= { key, place, preview };
    }
    return first;
  }

  const found = useAnswer(look, [key, moment], hasty ? HOVER_DELAY : 0);
  if (found?.failure !== undefined && asked.length) {
    return { draft: asked[0].draft, preview: { refusal: { code: "unknown", message: found.failure } } };
  }
  return found?.key === key ? { draft: asked[found.place].draft, preview: found.preview } : null;
}
