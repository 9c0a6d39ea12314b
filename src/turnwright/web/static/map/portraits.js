// Choosing a token's picture.
import { Button, FileButton, html, Problem, put, remove, useAttempt } from "../shared/index.js";

const SIDE = 160;
// With its wrapping, it fits in a player's request.
const MOST_CHARACTERS = 15_000;

/** The middle of a picture of any size, as a small `data:` address. */
async function shrunk(/** @type {File} */ file) {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read. Use a PNG, JPEG or WebP.`);
  });
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const side = Math.min(image.width, image.height);
  Object.assign(pen, { fillStyle: "#302d39", imageSmoothingQuality: "high" }).fillRect(0, 0, SIDE, SIDE);
  // In a tall picture the face is near the top.
  pen.drawImage(image, (image.width - side) / 2, (image.height - side) / 4, side, side, 0, 0, SIDE, SIDE);
  for (let quality = 0.85; ; quality *= 0.7) {
    const address = canvas.toDataURL("image/jpeg", quality);
    if (address.length <= MOST_CHARACTERS || quality < 0.05) return address;
  }
}

/**
 * In play it changes the creature `id`. With `onPicture`, that is given the new value of the creature's key `picture`.
 * @param {{creature: {picture?: string}, id?: string, onPicture?: (picture: string | null) => unknown}} props
 */
export function TokenPicture({ creature, id = "", onPicture }) {
  const [problem, attempt] = useAttempt();
  const path = /** @type {const} */ (`creatures/${encodeURIComponent(id)}/picture`);
  const change = onPicture ?? ((/** @type {string | null} */ picture) => (picture ? put(path, { picture }) : remove(path)));
  const take = (/** @type {File} */ file) => attempt(async () => change(await shrunk(file)));
  return html`<div class="row">
    <${FileButton} label=${creature.picture ? "Change picture" : "Add a picture"} accept="image/*" onFile=${take} />
    ${creature.picture && html`<${Button} onClick=${() => attempt(() => change(null))}>No picture<//>`}
    <${Problem} text=${problem} />
  </div>`;
}
