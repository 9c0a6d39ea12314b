// The server's API. Addresses are relative, so each carries the token that the page was opened with.
/** @import { Answer, Body, Query } from "./types.js" */

const PAUSES = [200, 500, 1000, 2000, 3000];
// A proxy answers with these while the server behind it is away.
const PASSING = [429, 502, 503, 504];
// A hung request is given up sooner than a slow one could finish, so each try waits longer.
const PATIENCE = [3000, 6000, 12_000];
const LONG_PATIENCE = 300_000;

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

export const pause = (/** @type {number} */ time) => new Promise((resolve) => setTimeout(resolve, time));
// `randomUUID` is missing from pages that come over plain HTTP.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @typedef {{again?: boolean, signal?: AbortSignal}} Options `again`: doing it twice does no harm, so it is sent again if no answer comes. */

/** @type {(method: string, path: string, body: unknown, patience: number, signal?: AbortSignal) => Promise<Blob>} */
async function once(method, path, body, patience, signal) {
  const isJson = body !== undefined && !(body instanceof Blob || body instanceof FormData);
  const unheard = () => {
    signal?.throwIfAborted();
    throw new Failure("The server cannot be reached.");
  };
  const response = await fetch(`api/${path}`, {
    method,
    body: isJson ? JSON.stringify(body) : body,
    headers: isJson ? { "Content-Type": "application/json" } : {},
    signal: signal ?? AbortSignal.timeout(patience),
  }).catch(unheard);
  const content = await response.blob().catch(unheard);
  if (response.ok) return content;
  const refusal = await parsed(content).catch(() => null);
  throw new Failure(refusal?.error?.message ?? `The server failed (${response.status}).`, response.status, refusal?.error);
}

/** @type {(method: string, path: string, body?: unknown, options?: Options) => Promise<Blob>} */
async function send(method, path, body, { again = method !== "POST", signal } = {}) {
  if (!again || signal) return once(method, path, body, LONG_PATIENCE, signal);
  const started = performance.now();
  for (let tries = 0; ; tries++) {
    try {
      return await once(method, path, body, PATIENCE[tries] ?? 30_000);
    } catch (error) {
      if (!(error instanceof Failure && error.passing) || tries === PAUSES.length || performance.now() - started > 20_000) throw error;
      await pause(PAUSES[tries]);
    }
  }
}

const parsed = async (/** @type {Blob} */ content) => (content.size ? JSON.parse(await content.text()) : null);

function address(/** @type {string} */ path, /** @type {unknown} */ query) {
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined && value !== null);
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** @type {<Path extends string>(path: Path, query?: Query<Path>) => Promise<Answer<Path, "get">>} */
export const get = async (path, query) => parsed(await send("GET", address(path, query)));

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
  const href = URL.createObjectURL(await send(body ? "POST" : "GET", path, body, { again: false }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
