// A live page: puts the hall's regions on screen, and sends it the orders that `data-order` elements hold.

import { confetti } from "./effects.js";
import { morph } from "./morph.js";
import { resumeOrders, send } from "./orders.js";
import { dropDoubleClicks, holdNewControls } from "./presses.js";
import { isVeiled, showInTurn } from "./reveal.js";
import { connect } from "./socket.js";
import { buzz, play, wakeOnTouch } from "./sound.js";

const main = /** @type {HTMLElement} */ (document.querySelector("[data-socket]"));
/** How many frames each region has had, so that a slow fetch cannot undo a newer frame. */
const versions = /** @type {Map<string, number>} */ (new Map());
/** Each region as the socket last sent it. */
const heard = /** @type {Map<string, string>} */ (new Map());
let [lastMoment, lastSaid, lastCalls] = [moment(), "", callsForAttention()];

connect(main.dataset.socket ?? "", {
  region: hear,
  message: ({ marks, fetch, patch, reload }) => {
    if (patch) hear(patched(patch));
    if (marks) main.dispatchEvent(new CustomEvent("marks", { detail: marks }));
    if (fetch) fetchRegion(fetch);
    if (reload) location.reload();
  },
  online: (online) => {
    document.getElementById("offline")?.toggleAttribute("hidden", online);
    main.toggleAttribute("data-online", online);
    main.dispatchEvent(new Event("connection"));
  },
  // A browser is not told why a socket was turned away, but the page itself can say.
  refused: () =>
    fetch(location.href).then(
      (page) => (page.redirected || [403, 404].includes(page.status)) && location.reload(),
      () => {},
    ),
});

/** @param {string} html */
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** @param {string} html */
function hear(html) {
  const region = parse(html).firstElementChild;
  if (!region) return;
  heard.set(region.id, html);
  receive(region);
}

/** @param {import("./socket.js").Patch} patch */
function patched({ id, pieces }) {
  const old = heard.get(id)?.split('"') ?? [];
  return pieces
    .flatMap((piece) => (typeof piece === "string" ? piece : old.slice(piece[0], piece[0] + piece[1])))
    .join('"');
}

/** @param {Element} region */
function receive(region) {
  versions.set(region.id, (versions.get(region.id) ?? 0) + 1);
  showInTurn(region, show);
}

/** @param {Element} region */
function show(region) {
  const current = document.getElementById(region.id);
  if (!current) return;
  if (region.querySelector("[data-reload]")) return location.reload();
  const [focused, invited] = [document.activeElement, main.querySelector("[data-focus]")];
  morph(current, region);
  const next = main.querySelector("[data-focus]");
  const adrift = !focused?.isConnected || focused.matches("body, .tile");
  if (next instanceof HTMLElement && next !== invited && adrift) next.focus();
  main.dispatchEvent(new Event("updated"));
  if (!isVeiled()) announce();
}

/**
 * A crowd's large regions come over HTTP, where they hold up no ball.
 * @param {string} id
 */
async function fetchRegion(id) {
  const version = (versions.get(id) ?? 0) + 1;
  versions.set(id, version);
  while (versions.get(id) === version) {
    const html = await fetch(location.href)
      .then((page) => (page.status < 500 ? page.text() : ""))
      .catch(() => "");
    const region = parse(html).getElementById(id);
    // The hall now has another page for this phone, which says why.
    if (html && !region) return location.reload();
    if (region && versions.get(id) === version) return receive(region);
    await new Promise((resolve) => setTimeout(resolve, 1000 + Math.random() * 2000));
  }
}

/** Changes with each thing that happens in the game, and not with a refresh or a vote. */
function moment() {
  const { seen, cue } = document.getElementById("stage")?.dataset ?? {};
  return `${cue} ${seen}`;
}

/** What on a phone is worth a buzz when it appears: a turn, a vote, a win. */
function callsForAttention() {
  return [...main.querySelectorAll("[data-buzz]")].map((call) => call.getAttribute("data-buzz"));
}

function announce() {
  const calls = callsForAttention();
  if (calls.some((call) => !lastCalls.includes(call))) buzz();
  lastCalls = calls;
  const said = [...main.querySelectorAll("[data-say]")].map((part) => part.textContent).join(" ");
  const announcer = document.getElementById("announcer");
  if (announcer && said !== lastSaid) announcer.textContent = lastSaid = said;
  if (moment() === lastMoment) return;
  lastMoment = moment();
  const [sound = ""] = lastMoment.split(".");
  play(sound);
  if (sound.startsWith("win")) confetti();
}

main.addEventListener("click", (event) => {
  const pressed = event.target instanceof Element && event.target.closest("button[data-order], [data-adviser]");
  if (!(pressed instanceof HTMLButtonElement)) return;
  // Space moves the game on, and must not press again whatever a finger left in focus.
  if (event.detail > 0) pressed.blur();
  // A form's button is heard here and not as a submission, which in Safari 14 does not say which button it was.
  event.preventDefault();
  if (pressed.dataset.adviser) import("./adviser.js").then((adviser) => adviser.toggle());
  else send(pressed);
});

main.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement && event.target.dataset.order)) return;
  event.preventDefault();
  // A move that sent itself is often followed by an Enter.
  const box = event.target.querySelector("[data-typed]");
  if (!(box instanceof HTMLInputElement) || box.value.trim()) send(event.target);
});

main.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.form) return;
  const { digits } = target.form.dataset;
  if (digits && target.value.replace(/\D/g, "").length >= Number(digits)) send(target.form);
});

/** A phone's own clock may be minutes out, so the hall's is followed. */
const hallAhead = Number(main.dataset.now) - pageArrival();
let ticking = 0;

/** On a crowded Wi-Fi this script may run seconds after the page left the hall. */
function pageArrival() {
  const [loading] = performance.getEntriesByType("navigation");
  return Date.now() - performance.now() + (loading && "responseStart" in loading ? Number(loading.responseStart) : 0);
}

function countDown() {
  const clock = main.querySelector("[data-deadline]");
  clearTimeout(ticking);
  if (!(clock instanceof HTMLElement)) return;
  const left = Math.max(Number(clock.dataset.deadline) - Date.now() - hallAhead, 0);
  const seconds = Math.ceil(left / 1000);
  const minutes = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  clock.textContent = clock.dataset.words?.replace("%1", String(seconds)).replace("%2", minutes) ?? "";
  ticking = window.setTimeout(countDown, 250);
}

/** Over plain HTTP there is no wake lock, and the screen sleeps as it usually does. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/** Only a round with a deck needs it. */
function fitTexts() {
  if (main.querySelector(".fit, .with-deck")) import("./fit.js");
}

document.addEventListener("visibilitychange", stayAwake);
main.addEventListener("updated", countDown);
main.addEventListener("told", announce);
main.addEventListener("updated", fitTexts);
countDown();
fitTexts();
holdNewControls(main);
dropDoubleClicks(main);
resumeOrders();
stayAwake();
wakeOnTouch();
