// A section that is made only once it is opened, since some ask the server for long lists.
import { html, useState } from "../shared/index.js";

/** @param {{title: string, children: unknown}} props */
export function Folded({ title, children }) {
  const [wanted, setWanted] = useState(false);
  return html`<details onToggle=${() => setWanted(true)}><summary>${title}</summary>${wanted && children}</details>`;
}
