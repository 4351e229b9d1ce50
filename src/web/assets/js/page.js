// What every page has: keys, the buttons of the bar, and forms that are sent once.

import "./drafts.js";
import { wireFullScreen } from "./full-screen.js";
import { listenForKeys } from "./keys.js";
import { wireMute, wireVolume } from "./sound.js";

/** A second press this soon is a double click; later, it is a second try. */
const DOUBLE_PRESS_MS = 1500;

/** @type {WeakMap<EventTarget, number>} */
const sentAt = new WeakMap();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  if (event.timeStamp - (sentAt.get(form) ?? -Infinity) < DOUBLE_PRESS_MS) event.preventDefault();
  else sentAt.set(form, event.timeStamp);
});

// The mouse must not leave the focus on a button. Space would press it again instead of moving the game on, and the TV's
// keys would stay in sight.
document.addEventListener("pointerup", ({ target, pointerType }) => {
  const pressed = target instanceof Element && target.closest("button, summary, #volume input");
  if (pointerType === "mouse" && pressed instanceof HTMLElement) pressed.blur();
});

listenForKeys();
wireMute(document.getElementById("mute"));
wireVolume(document.querySelector("#volume input"));
wireFullScreen(document.getElementById("full-screen"));
