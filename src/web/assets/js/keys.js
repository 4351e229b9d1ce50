// The keyboard. `data-key` lists the keys that press an element, arrows move within `data-arrows`, and digits land in
// the `data-typed` box.

import { toast } from "./effects.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.target instanceof HTMLElement)) return;
    const key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
    // A held key must not empty the drum.
    if (event.repeat && (key === "Space" || key === "Enter") && !event.target.matches("input, textarea")) {
      event.preventDefault();
    } else if (!isNative(event.target, key)) {
      // A stray letter must not land in the box for moves, where it would have to be deleted.
      const isStray = event.key.length === 1 && event.target.matches("[data-typed]");
      if (handle(key, event) || isStray) event.preventDefault();
    }
  });
}

/**
 * While something is open over the page, Escape closes that and does not leave the page.
 * @param {() => boolean} isOpen
 * @param {() => void} close
 */
export function onEscape(isOpen, close) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    event.stopPropagation();
    close();
  };
  document.addEventListener("keydown", listener, true);
}

/**
 * Whether the focused element has its own use for the key.
 * @param {HTMLElement} target
 * @param {string} key
 */
function isNative(target, key) {
  if (key === "Escape" || (key === "PageDown" && target.matches("[data-typed]"))) return false;
  if (target instanceof HTMLInputElement && "typed" in target.dataset) {
    // A box for a face's name takes letters too.
    if ("words" in target.dataset) return key.length === 1 || target.value !== "";
    // A serial that was refused stays in its box, and the keys of the check must go on working.
    return target.value === "" ? /^\d$/.test(key) : !(target.closest(".serial") && /^[a-z]$/.test(key));
  }
  // The volume's slider keeps the focus, and must not keep the game's keys.
  if (target.matches("#volume input")) return key.startsWith("Arrow");
  if (target.matches("input, textarea, select")) return true;
  if (key === "Enter") return target.matches("a, button, summary");
  // On a board, Enter presses the focused piece and Space stays free to move the game on.
  return key === "Space" && target.matches("button, summary") && !(target.matches(".tile, .case") && keyed(key));
}

/**
 * @param {string} key
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used up
 */
function handle(key, event) {
  const [direction, element] = [ARROWS[key], keyed(key)];
  // A slide clicker's arrow draws a ball, but not for someone who is finding their way among the buttons.
  if (direction && (!element || document.activeElement?.matches("[data-arrows] a, [data-arrows] button"))) {
    return moveFocus(direction);
  }
  if (element) {
    if (!event.repeat) element.click();
    return true;
  }
  if (/^\d$/.test(key)) all("[data-typed]")[0]?.focus();
  const menu = document.querySelector("[data-other-key]");
  if (key.length === 1 && menu instanceof HTMLElement) toast(menu.dataset.otherKey ?? "");
  return false;
}

/**
 * The last element that the key presses, so that a notice over the game comes before the game. Both come before what
 * is round them.
 * @param {string} key
 */
function keyed(key) {
  const candidates = [...all("[data-key]"), ...all("#stage [data-key]")];
  const inSight = candidates.filter((element) => getComputedStyle(element).visibility === "visible");
  return inSight.reverse().find((element) => element.dataset.key?.split(" ").includes(key));
}

/**
 * Moves to the nearest thing that way on screen, so that one rule serves menus and boards of any shape.
 * @param {[number, number]} direction
 */
function moveFocus([dx, dy]) {
  const targets = all("[data-arrows] a, [data-arrows] button:enabled").filter((element) => element.offsetParent);
  const current = targets.find((element) => element === document.activeElement);
  if (!current) {
    targets[0]?.focus();
    return targets.length > 0;
  }
  const from = centre(current);
  const cost = (/** @type {HTMLElement} */ element) => {
    const { x, y } = centre(element);
    const ahead = (x - from.x) * dx + (y - from.y) * dy;
    return ahead < 12 ? Infinity : ahead + 3 * Math.abs((x - from.x) * dy + (y - from.y) * dx);
  };
  const [nearest] = targets.filter((element) => cost(element) < Infinity).sort((a, b) => cost(a) - cost(b));
  nearest?.focus();
  return true;
}

/** @param {HTMLElement} element */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** @param {string} selector */
function all(selector) {
  return [...document.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}
