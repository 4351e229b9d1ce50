// Keeps a press from landing on what its maker never saw, and a double click from counting twice.

import { offerOf } from "./controls.js";

/** A mouse that goes down again this soon after a click is double-clicking. People press anew more slowly. */
const DOUBLE_CLICK_MS = 250;
/** Nobody double-taps a button from habit, so only a finger that bounces is let off. */
const BOUNCE_MS = 100;
/** Nobody can have seen a new control and aimed at it this soon. */
const FIRST_MOMENT_MS = 500;
/** What comes with a win waits until the winner's name has been told, and read. */
const WIN_MOMENT_MS = 2000;
/** A key that goes on being hit keeps a new control waiting, but no longer than this. */
const LONGEST_WAIT_MS = 3000;
/** These stay where they are, or do nothing that another press cannot undo. */
const ALWAYS_READY = `.tile, .cases .case, .keypad button, .toggle, .switch, .shout, .ballot button,
  .ball-board button, .read button,  [data-order='"pause"'], [data-order='"resume"'], [data-order='"repeat"']`;

/**
 * A control that has just appeared, or has just changed its meaning, is `aria-disabled` for a moment.
 * @param {HTMLElement} area
 */
export function holdNewControls(area) {
  const controls = () =>
    [...area.querySelectorAll("button[data-order], #stage a.button")].filter((it) => !it.matches(ALWAYS_READY));
  let offers = new Map(controls().map((control) => [offerOf(control), { since: 0, ready: 0 }]));
  /** Where the real drum's keypad is on the page, and until when it waits for having been pushed elsewhere. */
  const keypad = { top: Number.NaN, ready: 0 };
  let timer = 0;

  const holdKeypad = (/** @type {number} */ now) => {
    const keys = [...area.querySelectorAll(".keypad button")];
    const place = keys[0]?.getBoundingClientRect();
    if (place && Math.abs(place.top + scrollY - keypad.top) > place.height / 3) keypad.ready = now + FIRST_MOMENT_MS;
    keypad.top = (place?.top ?? Number.NaN) + scrollY;
    for (const key of keys) {
      if (keypad.ready > now) key.setAttribute("aria-disabled", "true");
      else key.removeAttribute("aria-disabled");
    }
  };
  holdKeypad(0);

  const update = () => {
    const [now, isWin] = [performance.now(), area.querySelector("#stage[data-cue^=win]")];
    const fresh = (/** @type {Element} */ control) => ({
      since: now,
      ready: now + (isWin && control.closest("#stage") ? WIN_MOMENT_MS : FIRST_MOMENT_MS),
    });
    offers = new Map(controls().map((control) => [offerOf(control), offers.get(offerOf(control)) ?? fresh(control)]));
    for (const control of controls()) {
      if ((offers.get(offerOf(control))?.ready ?? 0) > now) control.setAttribute("aria-disabled", "true");
      else control.removeAttribute("aria-disabled");
    }
    holdKeypad(now);
    const next = Math.min(...[...offers.values(), keypad].map(({ ready }) => ready).filter((ready) => ready > now));
    clearTimeout(timer);
    if (next < Infinity) timer = window.setTimeout(update, next - now + 1);
  };
  area.addEventListener("updated", update);

  const onClick = (/** @type {MouseEvent} */ event) => {
    const control = event.target instanceof Element && event.target.closest("[aria-disabled]");
    const wait = control && (control.closest(".keypad") ? { ...keypad, since: 0 } : offers.get(offerOf(control)));
    if (!wait) return;
    drop(event);
    // A click with no count comes from a key.
    if (event.detail > 0) return;
    wait.ready = Math.max(wait.ready, Math.min(performance.now() + FIRST_MOMENT_MS, wait.since + LONGEST_WAIT_MS));
  };
  area.addEventListener("click", onClick, { capture: true });
}

/**
 * A second press counts if it is somewhere else, or is on the same control and is no double click. One that lands on
 * whatever the first press put in its place never counts.
 * @param {HTMLElement} area
 */
export function dropDoubleClicks(area) {
  /** @type {{control: Element, offer: string, place: DOMRect, at: number} | undefined} */
  let last;
  let down = { at: 0, byMouse: true };
  area.addEventListener("pointerdown", (event) => {
    down = { at: event.timeStamp, byMouse: event.pointerType === "mouse" };
  });

  /** @type {(event: MouseEvent, control: Element) => boolean} */
  const isSecondHalf = ({ clientX: x, clientY: y, detail }, control) => {
    if (!last) return false;
    const [{ left, right, top, bottom }, pause] = [last.place, down.at - last.at];
    const follows = down.byMouse ? detail > 1 : pause < FIRST_MOMENT_MS;
    if (!follows) return false;
    if (offerOf(control) !== last.offer) return x >= left && x < right && y >= top && y < bottom;
    return control === last.control && pause < (down.byMouse ? DOUBLE_CLICK_MS : BOUNCE_MS);
  };

  const onClick = (/** @type {MouseEvent} */ event) => {
    const control = event.target instanceof Element && event.target.closest("button, a");
    // A click with no count comes from a key.
    if (!control || event.detail === 0) return;
    if (isSecondHalf(event, control)) {
      drop(event);
    } else {
      last = { control, offer: offerOf(control), place: control.getBoundingClientRect(), at: event.timeStamp };
    }
  };
  area.addEventListener("click", onClick, { capture: true });
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
