// The socket on which the server tells of each change.
import { glance } from "./requests.js";
import { Watched } from "./watched.js";

/** @import { Update } from "./types.js" */

const REVOKED = 4401;
const PING_EVERY = 10_000;
const PONG_WITHIN = 4_000;
// A socket that brings no word of a command in this time is taken for dead.
const NEWS_WITHIN = 1_000;

export const latest = new Watched(/** @type {Update | null} */ (null));
/** `refused`: the server does not know this link. It may again, once the game master has reopened the game. */
export const connection = new Watched(/** @type {"connecting" | "live" | "lost" | "refused" | "revoked"} */ ("connecting"));

/** @type {WebSocket | null} */
let socket = null;
let retry = 0;
let silence = 0;
let wait = 125;
let heard = 0;
let isAsking = false;
let isPolling = false;

function open() {
  drop();
  socket = new WebSocket(new URL("api/updates", location.href).href.replace(/^http/, "ws"));
  expectAnswer();
  socket.onmessage = ({ data }) => {
    clearTimeout(silence);
    wait = 125;
    isPolling = false;
    connection.set("live");
    if (data === "pong") return;
    heard++;
    latest.set(JSON.parse(data));
  };
  socket.onclose = ({ code }) => (code === REVOKED ? shutOut("revoked") : lose());
}

function drop() {
  clearTimeout(silence);
  clearTimeout(retry);
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = null;
}

function shutOut(/** @type {"refused" | "revoked"} */ how) {
  if (how === "revoked") drop();
  latest.set(null);
  connection.set(how);
}

function lose() {
  drop();
  if (connection.value !== "refused" && !isPolling) connection.set("lost");
  wait = Math.min(wait * 2, 2000);
  retry = setTimeout(open, wait);
  poll();
}

/** A refused socket does not say why, and some networks pass requests but no sockets. */
async function poll() {
  if (isAsking) return;
  isAsking = true;
  const before = heard;
  const found = await glance("table").catch((error) => error.status);
  isAsking = false;
  if (heard !== before || connection.value === "revoked") return;
  isPolling = typeof found === "object";
  if (found === 401) return shutOut("refused");
  connection.set(isPolling ? "live" : "lost");
  if (isPolling && JSON.stringify(found) !== JSON.stringify(latest.value)) latest.set(found);
}

function expectAnswer() {
  clearTimeout(silence);
  silence = setTimeout(lose, PONG_WITHIN);
}

// A phone that slept can hold a socket that looks open and is dead.
function ping() {
  if (document.hidden || socket?.readyState !== WebSocket.OPEN) return;
  socket.send("ping");
  expectAnswer();
}

export function listen() {
  open();
  setInterval(ping, PING_EVERY);
  document.addEventListener("visibilitychange", ping);
  addEventListener("online", ping);
}

/** A prompt's id is made of counts that only grow. */
const age = (/** @type {string} */ id) => id.split(".").reduce((sum, count) => sum + Number(count), 0);

/** Waits, though not for long, until the page shows this prompt or a later one. */
export function caughtUp(/** @type {string} */ promptId) {
  const isShown = () => !latest.value?.prompt || age(latest.value.prompt.id) >= age(promptId);
  return new Promise((resolve) => {
    if (isShown()) return resolve(null);
    const timers = [setTimeout(ping, NEWS_WITHIN), setTimeout(poll, NEWS_WITHIN), setTimeout(() => finish(), PONG_WITHIN)];
    const stop = latest.watch(() => isShown() && finish());
    function finish() {
      stop();
      timers.forEach(clearTimeout);
      resolve(null);
    }
  });
}
