// The set-up's button that says how deadly the encounter is. The answer sharpens as fights come in.
import { Button, Check, html, Problem, post, useAttempt, useEffect, useRef, useState } from "../shared/index.js";
import { Chart } from "./chart.js";

/** @import { Shape } from "../shared/types.js" */

// A grade from fewer fights would flicker.
const FEWEST = 10;

/** @param {{draft: string, version: unknown, ready: boolean}} props `version` changes with the draft. */
export function Verdict({ draft, version, ready }) {
  const [answer, setAnswer] = useState(/** @type {Shape<"Verdict"> | null} */ (null));
  const [asked, setAsked] = useState("");
  const [placings, setPlacings] = useState(false);
  const [working, setWorking] = useState(false);
  const [problem, attempt] = useAttempt();
  const job = useRef(new AbortController());
  const question = JSON.stringify([draft, version, placings]);
  const stop = () => job.current.abort();
  useEffect(() => stop, [question]);

  async function ask() {
    job.current = new AbortController();
    const { signal } = job.current;
    setWorking(true);
    setAnswer(null);
    setAsked(question);
    await attempt(async () => {
      try {
        for (let more = true; more; ) {
          const found = await post(`drafts/${draft}/verdict`, { placings }, { again: true, signal });
          more = found.fights < found.planned;
          if (found.fights >= FEWEST) setAnswer(found);
        }
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    });
    setWorking(false);
  }

  return html`<section class="panel deadliness" aria-label="Verdict">
    <div class="row">
      <${Button} disabled=${!ready && !working} onClick=${working ? stop : ask}>${working ? "Stop" : "How deadly is it?"}<//>
      <${Check} label="Vary where they stand" checked=${placings} onToggle=${setPlacings} />
      ${working && html`<progress aria-label="Fights played" max=${answer?.planned} value=${answer?.fights ?? 0} />`}
    </div>
    <${Problem} text=${asked === question ? problem : ""} />
    ${answer && html`<${Answer} answer=${answer} stale=${asked !== question} working=${working} />`}
  </section>`;
}

/** @param {{answer: Shape<"Verdict">, stale: boolean, working: boolean}} props */
function Answer({ answer, stale, working }) {
  const [first, ...rest] = answer.sentences;
  const sofar = answer.fights < answer.planned ? ` of ${answer.planned.toLocaleString("en")}` : "";
  return html`${stale && html`<p class="note">This was before your last change.</p>`}
    <div class=${stale ? "stale" : ""}>
      <p class="sentence" role="status" aria-busy=${working} data-grade=${answer.grade}>${first}</p>
      ${rest.map((sentence) => html`<p>${sentence}</p>`)}
      <${Chart} answer=${answer} />
      <p class="quiet">
        From ${answer.fights.toLocaleString("en")}${sofar} fights of each kind, played by bots. A thin line spans a 95% interval.
      </p>
      ${
        answer.notes.length > 0 &&
        html`<details><summary>Notes (${answer.notes.length})</summary>${answer.notes.map((note) => html`<p class="quiet">${note}</p>`)}</details>`
      }
    </div>`;
}
