// "Grabar mi voz": each row's buttons. Whatever a new recording or an erasure replaces can be put back.

import { listen } from "./microphone.js";

const rows = /** @type {HTMLElement} */ (document.querySelector(".recorder"));
/** @type {{ row: HTMLElement, stop: () => Promise<Blob | undefined>, timer: number } | undefined} */
let current;
/** @type {WeakMap<Element, Blob>} */
const replaced = new WeakMap();
/** One press at a time, since asking for the microphone can take a while. */
let work = Promise.resolve();

/** @param {string} [name] */
function showFault(name) {
  for (const fault of document.querySelectorAll("[data-fault]"))
    fault.toggleAttribute("hidden", fault.getAttribute("data-fault") !== name);
}

/**
 * @param {HTMLElement} row
 * @param {Blob} wav an empty one erases it
 */
async function keep(row, wav) {
  const address = row.dataset.address ?? "";
  const before = await (await fetch(address)).blob();
  if (!(await fetch(address, { method: "POST", body: wav })).ok) return showFault("failed");
  replaced.set(row, before);
  row.classList.toggle("recorded", wav.size > 0);
  row.querySelector("[data-do=undo]")?.toggleAttribute("hidden", before.size === 0);
}

/** @param {HTMLElement} row */
async function begin(row) {
  // Browsers give a microphone only to the computer that runs the hall, or over HTTPS.
  if (!navigator.mediaDevices) return showFault("insecure");
  const stop = await listen().catch(() => showFault("denied"));
  if (!stop) return;
  current = { row, stop, timer: window.setTimeout(() => queue(end), Number(rows.dataset.seconds) * 1000) };
  row.classList.add("recording");
}

/** The focus moves on, so that Space records a whole deck. */
async function end() {
  if (!current) return;
  const { row, stop, timer } = current;
  current = undefined;
  clearTimeout(timer);
  const wav = await stop();
  row.classList.remove("recording");
  if (!wav) return showFault("silent");
  await keep(row, wav);
  const next = row.nextElementSibling?.querySelector("[data-do=record]");
  if (next instanceof HTMLElement) next.focus();
}

/** @param {() => Promise<void>} step */
function queue(step) {
  work = work.then(step).catch(() => showFault("failed"));
}

rows.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const row = button?.closest("li");
  if (!button || !row) return;
  queue(async () => {
    const wasRecording = current?.row === row;
    showFault();
    await end();
    if (button.dataset.do === "record" && !wasRecording) {
      await begin(row);
      button.focus();
    } else if (button.dataset.do === "listen") await new Audio(`${row.dataset.address}&at=${Date.now()}`).play();
    else if (button.dataset.do === "erase") await keep(row, new Blob());
    else if (button.dataset.do === "undo") await keep(row, replaced.get(row) ?? new Blob());
  });
});
