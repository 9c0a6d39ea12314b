// The socket on which the server tells of each change.
import { useEffect, useState } from "./preact.js";
import { get } from "./requests.js";

/** @import { Update } from "./types.js" */

const REVOKED = 4401;
const PING_EVERY = 10_000;
const PONG_WITHIN = 4_000;

/** The latest update, and the connection: connecting, live, lost or revoked. */
export function useUpdates() {
  const [update, setUpdate] = useState(/** @type {Update | null} */ (null));
  const [connection, setConnection] = useState("connecting");

  useEffect(() => {
    /** @type {WebSocket | null} */
    let socket = null;
    let retry = 0;
    let silence = 0;
    let wait = 250;

    function open() {
      clearTimeout(retry);
      socket = new WebSocket(new URL("api/updates", location.href).href.replace(/^http/, "ws"));
      expectAnswer();
      socket.onmessage = ({ data }) => {
        clearTimeout(silence);
        wait = 250;
        setConnection("live");
        if (data !== "pong") setUpdate(JSON.parse(data));
      };
      socket.onclose = ({ code }) => (code === REVOKED ? revoke() : lose());
    }

    function drop() {
      clearTimeout(silence);
      if (socket) {
        socket.onclose = socket.onmessage = null;
        socket.close();
      }
      socket = null;
    }

    function revoke() {
      drop();
      clearTimeout(retry);
      setUpdate(null);
      setConnection("revoked");
    }

    function lose() {
      drop();
      setConnection("lost");
      wait = Math.min(wait * 2, 3000);
      retry = setTimeout(open, wait);
      // A refused socket does not say why.
      get("table").catch((error) => error.status === 401 && revoke());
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

    open();
    setInterval(ping, PING_EVERY);
    document.addEventListener("visibilitychange", ping);
    addEventListener("online", ping);
  }, []);

  return { update, connection };
}
