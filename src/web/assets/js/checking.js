// For whoever runs a round of Bingo: typing a card's numbers, and correcting a real drum's balls.

import { onEscape } from "./keys.js";
import { send } from "./orders.js";

const main = /** @type {HTMLElement} */ (document.querySelector("[data-socket]"));

main.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.form?.dataset.eachNumber === undefined) return;
  clearTimeout(lastNumber);
  if (/\d[\s,;.]$/.test(target.value)) sendNumber(target);
  else if (/\d\d$/.test(target.value)) lastNumber = window.setTimeout(sendNumber, LAST_NUMBER_MS, target);
});

main.addEventListener("focusout", ({ target }) => {
  if (target instanceof HTMLInputElement && target.form?.dataset.eachNumber !== undefined) sendNumber(target);
});

/** A card's last number often has no space after it, and must be checked like the rest. */
const LAST_NUMBER_MS = 700;
let lastNumber = 0;

/** @param {HTMLInputElement} box */
function sendNumber(box) {
  if (box.form && /\d/.test(box.value)) send(box.form);
}

// Escape would otherwise leave the game, with a card half checked.
onEscape(
  () => main.querySelector(".card-check.active, .serial [data-focus]") !== null,
  () => document.activeElement instanceof HTMLElement && document.activeElement.blur(),
);

main.addEventListener("click", ({ target }) => {
  const ball = target instanceof Element && target.closest("[data-corrects]")?.getAttribute("data-corrects");
  if (ball) beginCorrection(ball);
});

// Digits would otherwise land in the box for new balls. A fold's `toggle` comes too late for a quick typist.
main.addEventListener("click", (event) => {
  const fold = event.target instanceof Element && event.target.closest("#corrections:not([open]) summary");
  if (!fold) return;
  event.preventDefault();
  fold.parentElement?.setAttribute("open", "");
  fold.parentElement?.querySelector("input")?.focus();
});

onEscape(
  () => main.querySelector("#corrections[open]") !== null,
  () => {
    document.getElementById("corrections")?.removeAttribute("open");
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  },
);

/** @param {string} ball */
function beginCorrection(ball) {
  const [entered, real] = /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (
    main.querySelectorAll("#corrections [name]")
  );
  document.getElementById("corrections")?.setAttribute("open", "");
  if (entered) entered.value = ball;
  real?.focus();
}
