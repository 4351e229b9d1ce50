// The page's one socket. It keeps itself open, and sends each message until it is answered.

/** A silent socket is asked for a sign of life after this long, and given up after as long again. */
const QUIET_MS = 8000;

/**
 * @typedef {{round: number, step: number}} Decision
 * @typedef {{round: number, cells: number[]}} Marks
 * @typedef {{id: string, pieces: (string | [number, number])[]}} Patch new text, and runs of the old, cut at each `"`
 * @typedef {{message?: string, led_to?: Decision | null}} Answer a refusal has a `message`, in the page's language
 *
 * @typedef {object} Listener
 * @property {(html: string) => void} region
 * @property {(message: {marks?: Marks, fetch?: string, patch?: Patch, reload?: boolean}) => void} message
 * @property {(online: boolean) => void} online
 * @property {() => void} refused the hall may be turning this page away
 */

/** @type {Map<string, {text: string, deadline: number, settle: (answer?: Answer) => void}>} */
const unanswered = new Map();
/** @type {WebSocket | undefined} */
let socket;
/** @type {Listener} */
let listener;
let [url, failures, timer] = ["", 0, 0];

/**
 * @param {string} path
 * @param {Listener} pageListener
 */
export function connect(path, pageListener) {
  [url, listener] = [location.origin.replace("http", "ws") + path, pageListener];
  open();
  // A phone that wakes may hold a socket that died while it slept.
  document.addEventListener("visibilitychange", () => document.hidden || probe(2000));
  addEventListener("online", () => probe(2000));
  addEventListener("offline", () => probe(2000));
}

/** `randomUUID` is withheld over plain HTTP. */
export function freshId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * @param {{id: string} & Record<string, unknown>} message
 * @param {number} deadline the time after which it is not to be sent, or sent again
 * @returns {Promise<Answer | undefined>} nothing, if it was given up for that reason
 */
export function ask(message, deadline = Infinity) {
  return new Promise((settle) => {
    unanswered.set(message.id, { text: JSON.stringify(message), deadline, settle });
    if (socket?.readyState === WebSocket.OPEN) transmit(message.id);
  });
}

/** @param {string} id */
function transmit(id) {
  const message = unanswered.get(id);
  if (!message || Date.now() > message.deadline) return conclude(id);
  socket?.send(message.text);
  after(QUIET_MS, drop);
}

/**
 * @param {string} id
 * @param {Answer} [answer]
 */
function conclude(id, answer) {
  unanswered.get(id)?.settle(answer);
  unanswered.delete(id);
}

function open() {
  socket = new WebSocket(url);
  after(QUIET_MS, drop);
  socket.onopen = () => [...unanswered.keys()].forEach(transmit);
  socket.onmessage = ({ data }) => hear(data);
  socket.onclose = drop;
}

/** @param {string} text */
function hear(text) {
  failures = 0;
  listener.online(true);
  after(QUIET_MS, () => probe(QUIET_MS));
  if (text.startsWith("<")) return listener.region(text);
  const message = JSON.parse(text);
  // An answer with no id is to a message that the hall could not even read.
  for (const id of message.id === null ? [...unanswered.keys()] : [message.id]) conclude(id, message);
  listener.message(message);
}

/** @param {number} patience */
function probe(patience) {
  if (!socket) return open();
  if (socket.readyState === WebSocket.OPEN) socket.send("ping");
  after(patience, drop);
}

function drop() {
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }
  listener.online(false);
  if (++failures % 3 === 0) listener.refused();
  // Jitter, so that a whole room does not come back in the same instant.
  after(Math.min(250 * 2 ** failures, 4000) * (0.3 + Math.random() * 0.7), open);
}

/**
 * @param {number} delay
 * @param {() => void} action
 */
function after(delay, action) {
  clearTimeout(timer);
  timer = window.setTimeout(action, delay);
}
