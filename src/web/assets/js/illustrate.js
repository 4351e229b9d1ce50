// "Elegir dibujos": searching for another picture for one face.

import { onEscape } from "./keys.js";

const search = /** @type {HTMLElement} */ (document.getElementById("search"));
const box = /** @type {HTMLInputElement} */ (search.querySelector("input"));
const found = /** @type {HTMLElement} */ (search.querySelector(".found"));
/** @type {HTMLElement | undefined} The button of the face that is being searched for. */
let asking;
let latest = 0;

async function look() {
  const [turn, query] = [++latest, new URLSearchParams({ name: asking?.dataset.search ?? "", text: box.value })];
  const markup = await fetch(`/decks/pictures?${query}`).then(
    (reply) => (reply.ok ? reply.text() : ""),
    () => "",
  );
  if (turn === latest) found.innerHTML = markup;
}

function close() {
  search.hidden = true;
  asking?.focus();
}

document.addEventListener("click", ({ target, detail }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.dataset.search) {
    [asking, search.hidden, box.value] = [target, false, ""];
    search.querySelector("b")?.replaceChildren(target.parentElement?.querySelector("legend")?.textContent ?? "");
    box.focus();
    look();
  } else if ("close" in target.dataset) close();
  // The arrow keys click a radio button too, on their way past it.
  else if (target instanceof HTMLInputElement && found.contains(target) && detail > 0) take(target);
});

found.addEventListener("keydown", (event) => {
  if (!(event.target instanceof HTMLInputElement) || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  take(event.target);
});

/** @param {HTMLInputElement} radio */
function take(radio) {
  asking?.parentElement?.querySelector("legend")?.after(radio.closest("label") ?? "");
  radio.checked = true;
  close();
}

box.addEventListener("input", look);
onEscape(() => !search.hidden, close);
