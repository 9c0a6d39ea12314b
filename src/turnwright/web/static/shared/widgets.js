// The small parts that every screen is made of.
import { html, useEffect, useId, useRef } from "./preact.js";
import { classes, titled } from "./words.js";

/** @import { Children } from "./preact.js" */
/** @typedef {Record<string, unknown>} Attributes Passed on to the element. */

export const Button = (/** @type {Attributes} */ props) => html`<button type="button" ...${props} />`;

/**
 * A form whose fields are read by name when it is sent, and cleared if that went well.
 * @param {{onSend: (fields: Record<string, any>) => unknown, children: Children} & Attributes} props
 */
export function Form({ onSend, children, ...rest }) {
  const submit = async (/** @type {SubmitEvent & {currentTarget: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const form = event.currentTarget;
    if (await onSend(Object.fromEntries(new FormData(form, event.submitter)))) form.reset();
  };
  return html`<form class="row" onSubmit=${submit} ...${rest}>${children}</form>`;
}

/** @param {{label: string, suggestions?: string[], wide?: boolean} & Attributes} props */
export function Field({ label, suggestions, wide, ...input }) {
  const id = useId();
  return html`<label class=${classes("field", wide && "wide")}>
    <span>${label}</span>
    <input autocomplete="off" autocapitalize="none" list=${suggestions && id} ...${input} />
    ${suggestions && html`<datalist id=${id}>${suggestions.map((value) => html`<option value=${value} />`)}</datalist>`}
  </label>`;
}

/**
 * `choices` are ids, or pairs of a value and its wording.
 * @param {{label: string, choices: (string | [string, string])[]} & Attributes} props
 */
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

/** @param {{label: string, title?: string, onToggle?: (on: boolean) => unknown} & Attributes} props */
export function Check({ label, title, onToggle, ...input }) {
  const change = onToggle && ((/** @type {{target: HTMLInputElement}} */ { target }) => onToggle(target.checked));
  return html`<label class="check" title=${title}>
    <input type="checkbox" onChange=${change} ...${input} /> ${label}
  </label>`;
}

/**
 * With `onFiles`, several can be picked.
 * @param {{label: string, onFile?: (file: File) => unknown, onFiles?: (files: File[]) => unknown} & Attributes} props
 */
export function FileButton({ label, onFile, onFiles, ...input }) {
  const take = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const files = [...(target.files ?? [])];
    if (files.length) await (onFiles ? onFiles(files) : onFile?.(files[0]));
    target.value = "";
  };
  return html`<label class="button">${label}<input type="file" class="unseen" multiple=${Boolean(onFiles)} onChange=${take} ...${input} /></label>`;
}

/** @param {{title: string, onClose: () => void, children: Children} & Attributes} props */
export function Dialog({ title, onClose, children, ...rest }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useEffect(() => dialog.current?.showModal(), []);
  return html`<dialog ref=${dialog} aria-label=${title} onClose=${onClose} ...${rest}>
    <header>
      <h2>${title}</h2>
      <${Button} onClick=${() => dialog.current?.close()}>Close<//>
    </header>
    ${children}
  </dialog>`;
}

/**
 * What went wrong with the last thing done. It brings itself into view, or the button would seem dead.
 * @param {{text?: string, onDismiss?: () => void}} props
 */
export function Problem({ text, onDismiss }) {
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void shown.current?.scrollIntoView({ block: "nearest" }), [text]);
  if (!text) return null;
  return html`<p class="problem" role="alert" ref=${shown}>
    ${onDismiss && html`<${Button} class="small" aria-label="Dismiss" onClick=${onDismiss}>×<//>`}${text}
  </p>`;
}

/**
 * A problem at the top of the screen, over all else, however the page is scrolled.
 * @param {{text?: string, onDismiss: () => void}} props
 */
export function Toast({ text, onDismiss }) {
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void shown.current?.togglePopover?.(true), [text]);
  if (!text) return null;
  return html`<p class="problem toast" role="alert" popover="manual" ref=${shown}>
    <${Button} class="small" aria-label="Dismiss" onClick=${onDismiss}>×<//>${text}
  </p>`;
}
