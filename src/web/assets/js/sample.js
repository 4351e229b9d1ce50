// The preview of a card follows each choice, and the event remembers what its cards carry.

import { fieldsOf } from "./fields.js";

const CHOICES = ["balls", "deck", "grid", "free_centre", "ticked", "details", "stub", "key"];

const [step, sample] = [document.querySelector("[data-printing]"), document.querySelector(".sample img")];
const form = document.querySelector(".ticks")?.closest("form");
let saving = Promise.resolve();

function choices() {
  return new URLSearchParams([...fieldsOf(form)].filter(([name]) => CHOICES.includes(name)));
}

function showSample() {
  if (form && sample instanceof HTMLImageElement) sample.src = `${sample.src.split("?")[0]}?${choices()}`;
}

form?.addEventListener("change", ({ target }) => {
  showSample();
  if (!(target instanceof Element && target.closest(".ticks"))) return;
  const request = { method: "POST", body: choices(), keepalive: true };
  // One after another, so that the last choice is the one that stays.
  saving = saving
    .then(() => fetch(step?.getAttribute("data-printing") ?? "", request))
    .then(
      () => {},
      () => {},
    );
});

// A deck that is too small for its grid has no card to show.
for (const type of ["load", "error"])
  sample?.addEventListener(type, () => sample.toggleAttribute("hidden", type === "error"));

// A draft or the browser may have filled the form in.
addEventListener("pageshow", showSample);
