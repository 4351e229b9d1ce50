// A deck's pages: saves the list as it is typed, shows what it gives, and sends the files that are chosen or dropped.

import "./drafts.js";
import { fieldsOf } from "./fields.js";
import { fit } from "./fit.js";
import { morph } from "./morph.js";

const PAUSE_MS = 300;
const RETRY_MS = 3000;

const form = document.forms.namedItem("deck");
const list = document.querySelector("textarea");
const sent = document.getElementById("sent");
let [timer, isUnsaved, work] = [0, false, Promise.resolve()];

/** @param {string} markup */
const parse = (markup) => new DOMParser().parseFromString(markup, "text/html");

/**
 * @param {string[]} notes
 * @param {string[]} faults
 */
function tell(notes, faults = []) {
  if (!sent) return;
  sent.textContent = "";
  for (const text of [...faults, ...notes]) {
    Object.assign(sent.appendChild(document.createElement("p")), {
      textContent: text,
      className: faults.includes(text) ? "misread" : "",
    });
  }
}

async function save() {
  if (!form || !isUnsaved) return;
  isUnsaved = false;
  const reply = await fetch(form.dataset.save ?? "", { method: "POST", body: fieldsOf(form) }).catch(() => undefined);
  // Another window has erased the deck, and the hall keeps what is here as a new one.
  if (reply?.status === 404) return form.submit();
  if (!reply?.ok) {
    tell([], [sent?.dataset.unsaved ?? ""]);
    return saveSoon(RETRY_MS);
  }
  if (sent?.textContent === sent?.dataset.unsaved) tell([]);
  const page = parse(await reply.text());
  for (const wanted of [...page.body.children]) {
    const current = document.getElementById(wanted.id);
    if (current) morph(current, wanted);
  }
  fit();
}

/** One after another, so that the last thing typed is what stays. */
function saveSoon(ms = PAUSE_MS) {
  isUnsaved = true;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    work = work.then(save);
  }, ms);
}

/**
 * As if it were typed, so that the browser can undo it.
 * @param {string} text
 */
function append(text) {
  if (!list) return;
  const [focused, start] = [document.activeElement, list.value.length];
  list.focus();
  list.setSelectionRange(start, start);
  if (!document.execCommand("insertText", false, text)) list.setRangeText(text);
  list.scrollTop = list.scrollHeight;
  list.dispatchEvent(new Event("input", { bubbles: true }));
  if (focused instanceof HTMLInputElement) focused.focus();
}

/**
 * @param {HTMLInputElement} chooser
 * @param {File[]} files
 */
async function send(chooser, files) {
  const [notes, faults] = /** @type {[string[], string[]]} */ ([[], []]);
  for (const file of files) {
    tell([sent?.dataset.sending?.replace("%1", () => file.name) ?? ""]);
    const isTooLarge = file.size > Number(chooser.dataset.max);
    const address = `${chooser.dataset.send}?name=${encodeURIComponent(file.name)}`;
    const reply = isTooLarge ? undefined : await fetch(address, { method: "POST", body: file }).catch(() => undefined);
    if (!reply?.ok) {
      const reason = reply?.status === 422 ? parse(await reply.text()).body.textContent : sent?.dataset.failed;
      faults.push(`${file.name}: ${isTooLarge ? chooser.dataset.tooLarge : reason}`);
      continue;
    }
    const answer = await reply.json();
    if (answer.go) return location.assign(answer.go);
    append((/(^|\n)$/.test(list?.value ?? "") ? "" : "\n") + answer.lines);
    notes.push(...(answer.notes ?? []));
  }
  tell(notes, faults);
}

const choosers = [...document.querySelectorAll("input")].filter((input) => input.dataset.send);
for (const chooser of choosers) {
  chooser.addEventListener("change", () => {
    send(chooser, [...(chooser.files ?? [])]);
    chooser.value = "";
  });
}

for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files") || choosers.length === 0) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    const files = [...event.dataTransfer.files];
    const arePhotos = files.every((file) => file.type.startsWith("image/"));
    const chooser = choosers.find((input) => input.multiple === arePhotos) ?? choosers[0];
    if (type === "drop" && chooser) send(chooser, files);
  });
}

/** @param {number} number from 1 */
function listLine(number) {
  const lines = list?.value.split("\n") ?? [];
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  return { start, text: lines[number - 1] };
}

/** @param {HTMLInputElement} box the answer to "what is this picture?", which goes into the picture's line */
function namePicture(box) {
  const { start, text } = listLine(Number(box.dataset.line));
  const at = text?.lastIndexOf(box.dataset.picture ?? "") ?? -1;
  // The focus is on its way to the next box, and must not be taken to the list.
  if (at >= 0 && box.value.trim()) list?.setRangeText(`${box.value.trim()} `, start + at, start + at);
  list?.dispatchEvent(new Event("input", { bubbles: true }));
  box.value = "";
}

/** @param {number} number from 1 */
function selectLine(number) {
  if (!list) return;
  const { start, text = "" } = listLine(number);
  // A browser scrolls to the caret when the box takes the focus, but not to a selection.
  list.blur();
  list.setSelectionRange(start, start);
  list.focus();
  list.setSelectionRange(start, start + text.length);
}

form?.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.shows) selectLine(Number(target.dataset.shows));
});
form?.addEventListener("input", ({ target }) => {
  if (target instanceof Element && target.matches("[name]")) saveSoon();
});
form?.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.line) namePicture(target);
  // A draft has been put back.
  else if (target === form) saveSoon();
});
form?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || event.target.type !== "text") return;
  event.preventDefault();
  event.target.blur();
});
form?.addEventListener("submit", () => {
  isUnsaved = false;
});
addEventListener("pagehide", () => isUnsaved && navigator.sendBeacon(form?.dataset.save ?? "", fieldsOf(form)));
if (list && list.value !== list.defaultValue) saveSoon();
