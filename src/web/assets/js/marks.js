// Marks a phone's Bingo cards: from the balls called, or by hand. The hall judges a claim by the balls alone.

import { calledBalls } from "./called.js";
import { pencil } from "./pencil.js";
import { buzz, play } from "./sound.js";

const main = /** @type {HTMLElement} */ (document.querySelector("[data-socket]"));
/** What the hall holds, with the cells counted through all the cards. It may come before the cards do. */
let held = /** @type {import("./socket.js").Marks} */ ({ round: 0, cells: [] });
/** @type {ReturnType<typeof pencil> | undefined} */
let current;
/** @type {boolean | undefined} Whether a card was one ball away, once that is known. */
let wasNear;

function hand() {
  const element = main.querySelector(".hand");
  return element instanceof HTMLElement ? element : undefined;
}

/** @param {HTMLElement} cards */
function pencilFor(cards) {
  const [fingerprint, round] = [cards.dataset.fresh ?? "", Number(cards.dataset.round)];
  if (current?.fingerprint === fingerprint) return current;
  current = pencil(`marks.${cards.dataset.marks}`, fingerprint, round, () => (held.round === round ? held.cells : []));
  return current;
}

function paint() {
  const [cards, strip] = [hand(), main.querySelector(".strip")];
  if (!cards || !(strip instanceof HTMLElement)) return;
  const [called, byHand] = [calledBalls(), pencilFor(cards)];
  /** @type {number[]} Sets of cells, any one of which wins. */
  const ways = JSON.parse(cards.dataset.ways ?? "[]")[Number(strip.dataset.stage)] ?? [];
  const cells = [...cards.querySelectorAll("td")];
  const perCard = cells.length / Number(cards.dataset.count);
  // Tinting every cell, or every line's, would say nothing.
  const wanted = ways.length === 1 && ways[0] !== 2 ** perCard - 1 ? Number(ways[0]) : 0;
  cells.forEach((cell, index) => {
    const [button, number] = [cell.querySelector("button"), Number(cell.dataset.face ?? cell.textContent)];
    const marked = button ? byHand.has(index) : called.includes(number);
    cell.classList.toggle("marked", marked);
    cell.classList.toggle(
      "latest",
      marked && (button !== null || number === called[called.length - 1] || "face" in cell.dataset),
    );
    cell.classList.toggle("wanted", ((wanted >> (index % perCard)) & 1) === 1);
    if (button) button.setAttribute("aria-pressed", String(marked));
    else if (marked)
      cell.setAttribute("aria-label", `${cell.textContent || cell.querySelector("img")?.alt} ${cards.dataset.marked}`);
    else cell.removeAttribute("aria-label");
  });
  const needed = [...cards.querySelectorAll("table")].flatMap((card) => cellsNeeded(card, ways));
  for (const cell of cells) cell.classList.toggle("needed", needed.includes(cell) && !strip.matches(".decided"));
  if (needed.length > 0 && wasNear === false) buzz();
  wasNear = needed.length > 0;
  byHand.send();
}

/**
 * Those that would each complete the card, as it is marked.
 * @param {HTMLTableElement} card
 * @param {number[]} ways
 */
function cellsNeeded(card, ways) {
  const cells = [...card.querySelectorAll("td")];
  const lacking = ways.map((way) =>
    cells.filter((cell, index) => (way >> index) & 1 && !cell.matches(".marked, .free")),
  );
  return lacking.some((way) => way.length === 0) ? [] : lacking.filter((way) => way.length === 1).flat();
}

main.addEventListener("click", (event) => {
  const [cards, cell] = [hand(), event.target instanceof Element && event.target.closest("td button")?.closest("td")];
  if (!cards || !cell) return;
  pencilFor(cards).toggle([...cards.querySelectorAll("td")].indexOf(cell));
  play("flip");
  paint();
});

main.addEventListener("marks", (event) => {
  held = /** @type {CustomEvent} */ (event).detail;
  paint();
});

main.addEventListener("updated", paint);
paint();
