// All the balls called, on a phone: over the cards at the press of a button, or in their place for someone with none.

const main = /** @type {HTMLElement} */ (document.querySelector("[data-socket]"));
/** The cards that the board was opened over, so that the next round's are not hidden by it. */
let covered = /** @type {Element | null} */ (null);

/** The state of the round that a deck's faces were last asked for in. */
let asked = "";

/** In the order called. A deck's faces come as a bit each, and so in no order. */
export function calledBalls() {
  const bits = main.querySelector(".strip")?.getAttribute("data-shown");
  const isShown = (/** @type {number} */ face) =>
    (Number.parseInt(bits?.slice(2 * (face >> 3)).slice(0, 2) ?? "", 16) >> (face & 7)) & 1;
  if (bits) return [...Array(4 * bits.length).keys()].filter(isShown);
  return (main.querySelector(".strip")?.getAttribute("data-called") ?? "").split(",").filter(Boolean).map(Number);
}

function paint() {
  const [board, hand] = [document.getElementById("all-balls"), main.querySelector(".hand")];
  if (!board) return;
  board.hidden = hand !== null && hand !== covered;
  main.querySelector(".see-balls")?.setAttribute("aria-expanded", String(!board.hidden));
  if (board.hidden) return;
  if (board.dataset.from) return void fetchFaces(board, board.dataset.from);
  const called = calledBalls();
  board.textContent = "";
  for (let ball = 1; ball <= Number(board.dataset.balls); ball++) {
    const item = board.appendChild(document.createElement("li"));
    item.textContent = String(ball);
    item.classList.toggle("out", called.includes(ball));
    item.classList.toggle("latest", ball === called[called.length - 1]);
    item.setAttribute("aria-hidden", String(!called.includes(ball)));
  }
}

/**
 * @param {HTMLElement} board
 * @param {string} from
 */
async function fetchFaces(board, from) {
  const now = main.querySelector("#stage")?.getAttribute("data-seen") ?? "";
  if (now === asked && board.firstChild) return;
  asked = now;
  const markup = await fetch(from).then(
    (reply) => (reply.ok ? reply.text() : ""),
    () => "",
  );
  if (asked !== now || !markup) return;
  board.innerHTML = markup;
  (await import("./fit.js")).fit();
  board.scrollTop = board.scrollHeight;
}

main.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(".see-balls, #all-balls"))) return;
  const hand = main.querySelector(".hand");
  covered = covered === hand ? null : hand;
  paint();
});

main.addEventListener("updated", paint);
paint();
