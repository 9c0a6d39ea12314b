// A draft that is being edited. Edits show at once, wait in a line, and are sent until the server has them.
import { Failure, get, messageOf, newKey, post, upload, useEffect, useMemo } from "../shared/index.js";
import { useWatched, Watched } from "../shared/watched.js";
import { isSame, withValue } from "./data.js";

/** @import { Shape } from "../shared/types.js" */
/** @typedef {Shape<"Edits">["edits"][number]} Edit */
/** @typedef {{edits: Edit[], key: string, stroke: string, sent?: boolean}} Batch */

const TYPING_PAUSE = 300;
const RETRY_PAUSE = 1000;
const MOST_IN_A_BATCH = 1000;

const pause = (/** @type {number} */ time) => new Promise((resolve) => setTimeout(resolve, time));

/** A later value for a key makes an earlier one needless. */
const replaces = (/** @type {Edit} */ later, /** @type {Edit} */ earlier) =>
  later.do === "set" && earlier.do === "set" && isSame(later.path, earlier.path);

export class Session {
  changes = new Watched(0);
  /** @type {Shape<"DraftSheet"> | null} */
  sheet = null;
  problem = "";
  /** The creature that was added last, as a new object each time. */
  added = { name: "" };
  /** @type {Promise<void> | null} */
  sending = null;
  uploading = false;
  quietAt = 0;

  constructor(/** @type {string} */ id) {
    this.id = id;
    this.path = /** @type {const} */ (`drafts/${id}`);
    /** Those that a reload cut off are sent again. Their keys keep them from being done twice. @type {Batch[]} */
    this.waiting = JSON.parse(sessionStorage.getItem(this.path) ?? "[]");
  }

  /** With the edits that the server has not yet answered. */
  get encounter() {
    const edits = this.waiting.flatMap((batch) => batch.edits);
    /** @type {(data: Record<string, any>, edit: Edit) => Record<string, any>} */
    const apply = (data, edit) => (edit.do === "set" ? withValue(data, edit.path, edit.value ?? null) : data);
    return edits.reduce(apply, this.sheet?.encounter ?? {});
  }

  tell(problem = this.problem) {
    this.problem = problem;
    try {
      if (this.waiting.length) sessionStorage.setItem(this.path, JSON.stringify(this.waiting));
      else sessionStorage.removeItem(this.path);
    } catch {
      sessionStorage.removeItem(this.path); // Too large to keep. The page still asks before it closes.
    }
    this.changes.set(this.changes.value + 1);
  }

  /** Edits with the same `stroke` are undone together, and wait for a pause. */
  edit(/** @type {Edit[]} */ edits, stroke = "") {
    const last = this.waiting.at(-1);
    if (stroke && last?.stroke === stroke && !last.sent && last.edits.length < MOST_IN_A_BATCH) {
      last.edits = [...last.edits.filter((earlier) => !edits.some((later) => replaces(later, earlier))), ...edits];
    } else {
      this.waiting.push({ edits, stroke, key: newKey() });
    }
    this.quietAt = stroke ? performance.now() + TYPING_PAUSE : 0;
    this.tell("");
    return this.flush();
  }

  /** It ends when the server has every edit. */
  flush() {
    this.sending ??= this.send().finally(() => {
      this.sending = null;
      if (this.waiting.length) this.flush();
    });
    return this.sending;
  }

  async send() {
    while (this.waiting.length) {
      while (this.waiting.length === 1 && performance.now() < this.quietAt) await pause(50);
      const { edits, key, stroke } = Object.assign(this.waiting[0], { sent: true });
      this.tell();
      try {
        this.sheet = await post(`${this.path}/edits`, { edits, key, stroke }, { again: true });
        if (this.sheet.added) this.added = { name: this.sheet.added };
      } catch (error) {
        if (error instanceof Failure && error.passing) {
          await pause(RETRY_PAUSE);
          continue;
        }
        this.problem = messageOf(error);
      }
      this.waiting.shift();
      this.tell();
    }
  }

  /** Do a job once the server has every edit, and show its failure. */
  async attempt(/** @type {() => unknown} */ job) {
    this.tell("");
    await this.flush();
    try {
      await job();
    } catch (error) {
      this.tell(messageOf(error));
    }
  }

  /** Lay files into the draft. */
  async take(/** @type {"rules-files" | "map-file"} */ what, /** @type {File[]} */ files) {
    this.uploading = true;
    await this.attempt(async () => this.edit([{ do: what, id: (await upload("files", files)).id }]));
    this.uploading = false;
    this.tell();
  }

  /** Another tab may have changed it. */
  async refresh() {
    await this.flush();
    try {
      const found = await get(this.path);
      if (!this.waiting.length && found.version >= (this.sheet?.version ?? 0)) this.sheet = found;
      this.tell();
    } catch (error) {
      if (!(error instanceof Failure && error.passing)) this.tell(messageOf(error));
      else if (!this.sheet) setTimeout(() => this.refresh(), RETRY_PAUSE);
    }
  }
}

/** They outlive their screen, so that leaving it drops no edit. @type {Map<string, Session>} */
const sessions = new Map();

export function useSession(/** @type {string} */ id) {
  const session = useMemo(() => sessions.get(id) ?? new Session(id), [id]);
  sessions.set(id, session);
  useWatched(session.changes);
  useEffect(() => {
    const refresh = () => void (document.hidden || session.refresh());
    const warn = (/** @type {Event} */ event) => session.waiting.length && event.preventDefault();
    session.refresh();
    addEventListener("focus", refresh);
    addEventListener("visibilitychange", refresh);
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("focus", refresh);
      removeEventListener("visibilitychange", refresh);
      removeEventListener("beforeunload", warn);
    };
  }, [session]);
  return session;
}
