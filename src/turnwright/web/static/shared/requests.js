// The server's API. Addresses are relative, so each carries the token that the page was opened with.
import { Watched } from "./watched.js";

/** @import { Answer, Body, Query } from "./types.js" */

// After each failure in turn. When they are used up, the request has failed.
const PAUSES = [200, 500, 1000, 2000, 3000, 3000];
// A hung request looks like a slow one. So it is left to run, and after each of these times a copy joins it.
const SILENCES = [1500, 3000, 6000];
const PATIENCE = 60_000;
const LONG_PATIENCE = 300_000;
const GLANCE = 4000;
// A proxy answers with these while the server behind it is away.
const PASSING = [429, 502, 503, 504];
const UNHEARD = "The server cannot be reached.";

/** How many requests have had to be sent again, and still have no answer. */
export const overdue = new Watched(0);

/** `status` is 0 if no answer came. `error` is the whole of the server's refusal. */
export class Failure extends Error {
  constructor(/** @type {string} */ message, status = 0, /** @type {Record<string, any>} */ error = {}) {
    super(message);
    this.status = status;
    this.error = error;
  }

  /** Whether asking again may help. */
  get passing() {
    return this.status === 0 || PASSING.includes(this.status);
  }
}

// `randomUUID` is missing from pages that come over plain HTTP.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * @typedef {object} Options
 * @property {boolean} [again] Doing it twice does no harm, so it can be given up sooner.
 * @property {AbortSignal} [signal] Calls it off.
 */

/** @type {(method: string, path: string, body: unknown, signal: AbortSignal, key?: string) => Promise<Blob>} */
async function once(method, path, body, signal, key) {
  const isJson = body !== undefined && !isFile(body);
  const unheard = () => {
    throw new Failure(UNHEARD);
  };
  const response = await fetch(`api/${path}`, {
    method,
    body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
    headers: { ...(isJson && { "Content-Type": "application/json" }), ...(key && { "Idempotency-Key": key }) },
    // Without this, a browser makes a copy wait for the answer to the first.
    cache: "no-store",
    signal,
  }).catch(unheard);
  const content = await response.blob().catch(unheard);
  if (response.ok) return content;
  const refusal = await parsed(content).catch(() => null);
  throw new Failure(refusal?.error?.message ?? `The server failed (${response.status}).`, response.status, refusal?.error);
}

const isFile = (/** @type {unknown} */ body) => body instanceof Blob || body instanceof FormData;

/**
 * Sends copies of a request until one is answered. The server does only one, by their common key.
 * @type {(method: string, path: string, body?: unknown, options?: Options) => Promise<Blob>}
 */
function send(method, path, body, { again = method === "GET", signal } = {}) {
  const key = newKey();
  // Copies would slow an upload, and a job that can be called off is expected to be long.
  const slowness = isFile(body) || signal ? 10 : 1;
  /** @type {AbortController[]} */
  const copies = [];
  let [failures, next, deadline] = [0, 0, 0];

  const answer = new Promise((resolve, reject) => {
    function launch() {
      if (copies.length === 1) overdue.set(overdue.value + 1);
      // A browser has only six connections to a server, so two at most are kept: the first and the latest.
      if (copies.length > 1) copies.at(-1)?.abort();
      const copy = new AbortController();
      next = setTimeout(launch, slowness * SILENCES[Math.min(copies.length, SILENCES.length - 1)]);
      copies.push(copy);
      once(method, path, body, copy.signal, key).then(resolve, (error) => {
        if (copy.signal.aborted) return;
        if (!error.passing || failures === PAUSES.length) return reject(error);
        clearTimeout(next);
        next = setTimeout(launch, PAUSES[failures++]);
      });
    }
    deadline = setTimeout(reject, again && !signal ? PATIENCE : LONG_PATIENCE, new Failure(UNHEARD));
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    launch();
  });
  return answer.finally(() => {
    [next, deadline].forEach(clearTimeout);
    for (const copy of copies) copy.abort();
    if (copies.length > 1) overdue.set(overdue.value - 1);
  });
}

/** One try, for a caller that has its own times for asking again. */
export const glance = async (/** @type {string} */ path) => parsed(await once("GET", path, undefined, AbortSignal.timeout(GLANCE)));

const parsed = async (/** @type {Blob} */ content) => (content.size ? JSON.parse(await content.text()) : null);

function address(/** @type {string} */ path, /** @type {unknown} */ query) {
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined && value !== null);
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** @type {<Path extends string>(path: Path, query?: Query<Path>, options?: Options) => Promise<Answer<Path, "get">>} */
export const get = async (path, query, options) => parsed(await send("GET", address(path, query), undefined, options));

/** @type {<Path extends string>(path: Path, body?: Body<Path, "post">, options?: Options) => Promise<Answer<Path, "post">>} */
export const post = async (path, body, options) => parsed(await send("POST", path, body, options));

/** @type {<Path extends string>(path: Path, body: Body<Path, "put">) => Promise<Answer<Path, "put">>} */
export const put = async (path, body) => parsed(await send("PUT", path, body));

export const remove = async (/** @type {string} */ path) => parsed(await send("DELETE", path));

/**
 * Several files go as a form, each under its path in the folder that was picked.
 * @type {<Kind extends string>(kind: Kind, given: File | File[]) => Promise<Answer<`uploads/${Kind}`, "post">>}
 */
export async function upload(kind, given) {
  const files = [given].flat();
  const form = new FormData();
  for (const file of files) form.append("files", file, file.webkitRelativePath || file.name);
  return parsed(await send("POST", address(`uploads/${kind}`, { name: files[0].name }), files.length > 1 ? form : files[0]));
}

/** @type {(name: string, path: string, body?: unknown) => Promise<void>} */
export async function download(name, path, body) {
  const href = URL.createObjectURL(await send(body ? "POST" : "GET", path, body, { again: true }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
