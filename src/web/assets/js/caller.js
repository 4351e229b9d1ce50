// The caller, on the TV and the classic screen: speaks each new ball, the last one again on request, and the news
// between them: the pattern, a verdict, the winner.

import { isVeiled } from "./reveal.js";
import { hush, say } from "./voice.js";

/**
 * @typedef {object} Call
 * @property {number} round
 * @property {number} count of the balls that are out
 * @property {number} ball
 * @property {number} repeats how often the host has asked to hear a ball again
 * @property {string} from
 * @property {import("./voice.js").Phrase[]} phrases
 */

const main = /** @type {HTMLElement} */ (document.querySelector("[data-socket]"));
/** The ball that a page loads with has been called already. */
let last = onScreen();
let lastNews = newsOnScreen();
/** A page that loads before the first ball cannot speak until it is touched, and so names the pattern with that ball. */
let unsaid = last ? undefined : lastNews;
let speaking = Promise.resolve();

/** @returns {Call | null} */
function onScreen() {
  return JSON.parse(main.querySelector("[data-call]")?.getAttribute("data-call") ?? "null");
}

/** @returns {(import("./voice.js").Phrase & { round?: string }) | undefined} */
function newsOnScreen() {
  const news = main.querySelector("[data-news]");
  return news instanceof HTMLElement
    ? { ...JSON.parse(news.dataset.news ?? ""), round: news.dataset.round }
    : undefined;
}

function call() {
  if (!last) return;
  // A call that has been cut short to fit the pace has no time for more.
  const opening = unsaid && last.phrases[0]?.length === "full" ? [unsaid] : [];
  unsaid = undefined;
  speaking = say([...opening, ...last.phrases], last.from);
}

/** It lets a ball's call end, unless it has stopped being news by then. */
async function tellNews() {
  const news = newsOnScreen();
  if (isVeiled() || JSON.stringify(news) === JSON.stringify(lastNews)) return;
  lastNews = news;
  await speaking;
  if (!news || news !== lastNews) return;
  unsaid = undefined;
  say([news], "");
}

main.addEventListener("updated", () => {
  const [before, now] = [last, onScreen()];
  last = now;
  const isSameRound = before && before.round === now?.round;
  // When a ball is taken back, the one before it is no news.
  if (before && (!now || (isSameRound && now.count < before.count))) hush();
  else if (now && (!isSameRound || now.ball !== before.ball || now.repeats > before.repeats)) call();
  tellNews();
});

main.addEventListener("told", tellNews);

main.addEventListener("click", ({ target, detail }) => {
  const button = target instanceof Element && target.closest("[data-repeat]");
  if (!(button instanceof HTMLElement)) return;
  // After a click with the mouse, Space must still draw the next ball.
  if (detail > 0) button.blur();
  call();
});
