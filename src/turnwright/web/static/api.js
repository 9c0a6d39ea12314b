// The server's API. Addresses are relative, so each carries the token that the page was opened with.
import { useEffect, useState } from "./ui.js";

const REVOKED = 4401;
const PING_EVERY = 10_000;
const PONG_WITHIN = 4_000;

async function send(method, path, body) {
  const json = body !== undefined && !(body instanceof Blob);
  const response = await fetch(`api/${path}`, {
    method,
    body: json ? JSON.stringify(body) : body,
    headers: json ? { "Content-Type": "application/json" } : {},
  }).catch(() => {
    throw new Error("The server cannot be reached. Check the log before you try again.");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  const message = refusal?.error?.message ?? `The server failed (${response.status}).`;
  throw Object.assign(new Error(message), { status: response.status });
}

export const get = async (path) => (await send("GET", path)).json();
export const post = async (path, body) => (await send("POST", path, body)).json();
export const remove = (path) => send("DELETE", path);
export const upload = (kind, file) => post(`uploads/${kind}?name=${encodeURIComponent(file.name)}`, file);

export async function download(name, path, body) {
  const response = await send(body ? "POST" : "GET", path, body);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The latest update, and the connection: connecting, live, lost or revoked. */
export function useUpdates() {
  const [update, setUpdate] = useState(null);
  const [connection, setConnection] = useState("connecting");

  useEffect(() => {
    let socket, retry, silence;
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
      retry = setTimeout(open, (wait = Math.min(wait * 2, 3000)));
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

  return [update, connection];
}
