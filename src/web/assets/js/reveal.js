// Tells a result in order: a drum roll over the screen as it was, then the board, and only then the words.
// Each region names the result that it holds, so it does not matter which of them comes first.

import { play } from "./sound.js";

const ROLL_MS = 1100;
const BEAT_MS = 900;
/** Of a result that is told in several, such as a podium's steps. */
const SLOW_BEAT_MS = 1400;

const main = /** @type {HTMLElement} */ (document.querySelector("[data-socket]"));
/** The result that a page loads with has been told already. */
let told = document.getElementById("stage")?.dataset.result;
/** The latest of each region that has come during the roll. */
let held = /** @type {Map<string, Element> | undefined} */ (undefined);
let timer = 0;

/**
 * @param {Element} region
 * @param {(region: Element) => void} show
 */
export function showInTurn(region, show) {
  const result = region.getAttribute("data-result");
  if (result && result !== told) {
    told = result;
    roll(Number(region.getAttribute("data-beats") ?? 1), show);
  }
  if (held) held.set(region.id, region);
  else show(region);
}

/** Whether the words are still hidden. The page gets the event `told` when they no longer are. */
export function isVeiled() {
  return main.hasAttribute("data-veil");
}

/**
 * @param {number} beats
 * @param {(region: Element) => void} show
 */
function roll(beats, show) {
  held ??= new Map();
  main.setAttribute("aria-busy", "true");
  main.classList.add("rolling");
  play("roll");
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    const regions = [...(held?.values() ?? [])];
    held = undefined;
    main.classList.remove("rolling");
    lift(beats, beats > 1 ? SLOW_BEAT_MS : BEAT_MS);
    for (const region of regions) show(region);
  }, ROLL_MS);
}

/**
 * The style sheets say what each number of beats still to go keeps hidden.
 * @param {number} beats
 * @param {number} ms
 */
function lift(beats, ms) {
  if (beats > 0) {
    main.dataset.veil = String(beats);
    play("crash");
    timer = window.setTimeout(lift, ms, beats - 1, ms);
  } else {
    main.removeAttribute("data-veil");
    main.removeAttribute("aria-busy");
    main.dispatchEvent(new Event("told"));
  }
}

// The game's buttons are then for a decision that has passed, or for one that nobody has been told of.
main.addEventListener(
  "click",
  (event) => {
    const isOfGame = event.target instanceof Element && event.target.closest("#stage button, #stage a, .sofa button");
    if (!isOfGame || !main.hasAttribute("aria-busy")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);
