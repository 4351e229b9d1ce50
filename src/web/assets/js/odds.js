// Answers a question of odds as it is changed.

import { fieldsOf } from "./fields.js";
import { morph } from "./morph.js";

/** Long enough to type a number's next digit. */
const SETTLE_MS = 200;

const form = document.getElementById("question");
let asking = new AbortController();
let timer = 0;

if (form instanceof HTMLFormElement) {
  form.addEventListener("input", () => {
    asking.abort();
    clearTimeout(timer);
    timer = setTimeout(ask, SETTLE_MS, form);
  });
}

/** @param {HTMLFormElement} question */
async function ask(question) {
  const path = `${location.pathname}?${fieldsOf(question)}`;
  asking = new AbortController();
  const { signal } = asking;
  document.getElementById("answer")?.setAttribute("aria-busy", "true");
  try {
    const page = new DOMParser().parseFromString(await (await fetch(path, { signal })).text(), "text/html");
    // The language switch comes back to the same question.
    for (const part of [".odds", ".bar form"]) {
      const [current, wanted] = [document.querySelector(part), page.querySelector(part)];
      if (!current || !wanted) throw new Error(`no ${part} in the answer`);
      morph(current, wanted);
    }
    history.replaceState(null, "", path);
  } catch {
    // The browser or the hall then says what is wrong.
    if (!signal.aborted) location.assign(path);
  }
}
