// "Cartones": progress while cards are made, the chosen list, and the usual paper size. The forms work without any of it.

import "./drafts.js";
import { fieldsOf } from "./fields.js";
import { submit, submitter } from "./forms.js";
import { recall, remember } from "./storage.js";

const POLL_MS = 250;

for (const form of document.querySelectorAll(".paper form")) {
  if (!(form instanceof HTMLFormElement) || !form.querySelector(".working")) continue;
  form.addEventListener("submit", (event) => {
    if (form.getAttribute("aria-busy") === "true") return event.preventDefault();
    show(form, true);
    if (form.id !== "download") return;
    event.preventDefault();
    download(form, submitter(event)).then((failure) => show(form, false, failure));
  });
  // The browser's Back button can bring the page back as it was left.
  addEventListener("pageshow", (event) => event.persisted && show(form, false));
  form.querySelector("[type=file]")?.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const tooLarge = (target.files?.[0]?.size ?? 0) > Number(target.dataset.max);
    if (tooLarge) target.value = "";
    show(form, false, tooLarge ? target.dataset.tooLarge : "");
    upload(form, target);
  });
  showUpload(form);
}

const usualPaper = recall("paper");
for (const choice of document.getElementsByName("paper")) {
  if (!(choice instanceof HTMLInputElement)) continue;
  if (usualPaper) choice.checked = choice.value === usualPaper;
  choice.addEventListener("change", () => remember("paper", choice.value));
}

if (location.hash === "#download") {
  history.replaceState(history.state, "", location.pathname + location.search);
  submit(document.forms.namedItem("download"));
}

/**
 * The hall keeps the file, and the form its key, which comes back with the rest of a draft.
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} chooser
 */
async function upload(form, chooser) {
  const [file, key, body] = [chooser.files?.[0], form.elements.namedItem("upload"), new FormData()];
  if (!file || !(key instanceof HTMLInputElement)) return;
  body.set("file", file);
  const reply = await fetch("/cards/uploads", { method: "POST", body }).catch(() => undefined);
  const kept = reply?.ok && !reply.redirected ? await reply.text() : "";
  if (chooser.files?.[0] !== file) return;
  key.value = kept;
  key.dispatchEvent(new Event("input", { bubbles: true }));
  showUpload(form);
}

/** @param {HTMLFormElement} form */
function showUpload(form) {
  const [key, note] = [form.elements.namedItem("upload"), form.querySelector(".uploaded")];
  if (!(key instanceof HTMLInputElement && note instanceof HTMLElement)) return;
  const name = key.value.slice(key.value.indexOf(" ") + 1);
  note.textContent = key.value && (note.dataset.words?.replace("%1", () => name) ?? "");
}

/**
 * @param {HTMLFormElement} form
 * @param {boolean} working
 * @param {string} failure
 */
function show(form, working, failure = "") {
  form.setAttribute("aria-busy", String(working));
  form.querySelector("progress")?.removeAttribute("value");
  form.querySelector(".working")?.toggleAttribute("hidden", !working);
  form.querySelector(".failure")?.toggleAttribute("hidden", !failure);
  form.querySelector(".failure")?.replaceChildren(failure);
  if (working || failure) form.querySelector(working ? ".working" : ".failure")?.scrollIntoView({ block: "nearest" });
}

/**
 * The file is saved only once all of it has come.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {Promise<string | undefined>} what went wrong, if anything
 */
async function download(form, button) {
  const job = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  const query = new URLSearchParams([
    ["job", job],
    ["kind", button?.getAttribute("value") ?? "pdf"],
    ...fieldsOf(form),
  ]);
  const polling = setInterval(() => poll(form, job), POLL_MS);
  try {
    const response = await fetch(`${form.action}?${query}`);
    if (!response.ok) {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      return page.querySelector("[role=alert]")?.textContent ?? form.dataset.failed;
    }
    const link = document.createElement("a");
    link.download = response.headers.get("content-disposition")?.split('"')[1] ?? "";
    link.href = URL.createObjectURL(await response.blob());
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return undefined;
  } catch {
    return form.dataset.failed;
  } finally {
    clearInterval(polling);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} job
 */
async function poll(form, job) {
  const percent = await fetch(`/cards/jobs/${job}`)
    .then((response) => response.json())
    .catch(() => null);
  if (percent !== null) form.querySelector("progress")?.setAttribute("value", percent);
}
