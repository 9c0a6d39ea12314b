// The small parts that every screen is made of. Preact writes all text as text, never as markup.
import { createContext, h } from "./vendor/preact.js";
import { useContext, useEffect, useId, useRef, useState } from "./vendor/hooks.js";
import htm from "./vendor/htm.js";

export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "./vendor/hooks.js";
/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => unknown} */
export const html = htm.bind(h);

export const TableContext = createContext(null);
export const useTable = () => useContext(TableContext);

export const classes = (...names) => names.filter(Boolean).join(" ");
export const spoken = (id) => id.replaceAll("-", " ");
export const titled = (id) => spoken(id).replace(/^./, (letter) => letter.toUpperCase());
export const distinct = (values) => [...new Set(values.filter(Boolean))];
export const quoted = (text) => `"${text.replace(/["\u201c\u201d]/g, "'")}"`;
export const slug = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "";

export function duration(seconds) {
  const days = Math.floor(seconds / 86400);
  const parts = [
    [days, days === 1 ? "day" : "days"],
    [Math.floor(seconds / 3600) % 24, "h"],
    [Math.floor(seconds / 60) % 60, "min"],
    [seconds % 60, "s"],
  ];
  return parts.filter(([n]) => n).map((part) => part.join(" ")).join(" ") || "0 s";
}

export const Button = (props) => html`<button type="button" ...${props} />`;

/** A form whose fields are read by name when it is sent, and cleared if that went well. */
export function Form({ onSend, children, ...rest }) {
  const submit = async (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    if (await onSend(Object.fromEntries(new FormData(form, event.submitter)))) form.reset();
  };
  return html`<form class="row" onSubmit=${submit} ...${rest}>${children}</form>`;
}

export function Field({ label, suggestions, wide, ...input }) {
  const id = useId();
  return html`<label class=${classes("field", wide && "wide")}>
    <span>${label}</span>
    <input autocomplete="off" autocapitalize="none" list=${suggestions && id} ...${input} />
    ${suggestions &&
    html`<datalist id=${id}>${suggestions.map((value) => html`<option value=${value} />`)}</datalist>`}
  </label>`;
}

/** `choices` are ids, or pairs of a value and its wording. */
export function Select({ label, choices, ...select }) {
  const id = useId();
  const pairs = choices.map((each) => (Array.isArray(each) ? each : [each, titled(each)]));
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <select id=${id} ...${select}>
      ${pairs.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>
  </div>`;
}

export function Check({ label, title, onToggle, ...input }) {
  const change = onToggle && ((event) => onToggle(event.target.checked));
  return html`<label class="check" title=${title}>
    <input type="checkbox" onChange=${change} ...${input} /> ${label}
  </label>`;
}

export function FileButton({ label, onFile }) {
  const take = async ({ target }) => {
    if (target.files[0]) await onFile(target.files[0]);
    target.value = "";
  };
  return html`<label class="button">${label}<input type="file" class="unseen" onChange=${take} /></label>`;
}

export function Dialog({ title, onClose, children }) {
  const dialog = useRef();
  useEffect(() => dialog.current.showModal(), []);
  return html`<dialog ref=${dialog} aria-label=${title} onClose=${onClose}>
    <header>
      <h2>${title}</h2>
      <${Button} onClick=${() => dialog.current.close()}>Close<//>
    </header>
    ${children}
  </dialog>`;
}

export const Problem = ({ text, onDismiss }) =>
  text &&
  html`<p class="problem" role="alert">
    ${onDismiss && html`<${Button} class="small" aria-label="Dismiss" onClick=${onDismiss}>×<//>`}${text}
  </p>`;

/** Runs jobs that may fail, and keeps the last failure's message for showing. */
export function useAttempt() {
  const [problem, setProblem] = useState("");
  const attempt = async (job) => {
    setProblem("");
    try {
      return await job();
    } catch (error) {
      setProblem(error.message);
    }
  };
  return [problem, attempt];
}

/** The last answer to a request that is made again when `inputs` change. Late answers are dropped. */
export function useAnswer(ask, inputs, delay = 0) {
  const [answer, setAnswer] = useState(null);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const found = await Promise.resolve(ask()).catch((error) => ({ failure: error.message }));
      if (wanted) setAnswer(found || null);
    }, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return answer;
}
