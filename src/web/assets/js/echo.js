// Shows what the hall makes of a form while it is typed, so that a misreading is seen before anything is saved.

import { fieldsOf } from "./fields.js";

const PAUSE_MS = 150;

for (const place of document.querySelectorAll("[data-echo]")) {
  const form = place.closest("form");
  if (!form) continue;
  let [timer, latest] = [0, 0];
  const ask = async () => {
    const [turn, body] = [++latest, fieldsOf(form)];
    const reply = await fetch(place.getAttribute("data-echo") ?? "", { method: "POST", body }).catch(() => undefined);
    const markup = reply?.ok && !reply.redirected ? await reply.text() : "";
    if (turn === latest && place.innerHTML !== markup) place.innerHTML = markup;
  };
  const askSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE_MS);
  };
  form.addEventListener("input", askSoon);
  // A draft or the browser may have filled the form in.
  askSoon();
}
