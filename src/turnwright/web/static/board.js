import { Board as Drawn } from "./map/index.js";
import { html } from "./ui.js";

export const Board = ({ onDrag, ...rest }) => html`<${Drawn} ...${rest} onPaint=${onDrag} />`;
