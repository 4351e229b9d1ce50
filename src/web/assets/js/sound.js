// Whether the page makes sound, and how much. The sounds themselves are fetched at the first touch, before which a
// browser would play none.

import { recall, remember } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {typeof import("./tunes.js") | undefined} */
let tunes;
let muted = recall("muted") === "true";
let percent = Number(recall("volume")) || 100;

/** @param {HTMLElement | null} button */
export function wireMute(button) {
  button?.setAttribute("aria-pressed", String(muted));
  button?.addEventListener("click", () => {
    muted = !muted;
    remember("muted", String(muted));
    button.setAttribute("aria-pressed", String(muted));
    wake();
  });
}

/** @param {HTMLInputElement | null} slider */
export function wireVolume(slider) {
  if (!slider) return;
  slider.value = String(percent);
  slider.addEventListener("change", () => {
    percent = Number(slider.value);
    remember("volume", slider.value);
    play("good");
  });
}

export function isMuted() {
  return muted;
}

/** From 0 to 1. The ear hears the square of a slider's place as an even rise. */
export function volume() {
  return (percent / 100) ** 2;
}

/** Browsers play nothing until the page has been touched, and iOS wants the context woken inside the touch. */
export function wakeOnTouch() {
  for (const type of ["click", "keydown"]) document.addEventListener(type, wake, true);
}

export async function wake() {
  document.body.classList.add("touched");
  if (muted || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  await Promise.all([audio.resume(), import("./tunes.js").then((loaded) => (tunes = loaded))]).catch(() => {});
}

/** @param {string} name */
export function play(name) {
  // Notes given to a sleeping context would all sound at once when it woke.
  if (!muted && audio?.state === "running") tunes?.play(name, audio, volume());
}

/** An iPhone cannot, and no phone will before its page has been touched. */
export function buzz() {
  if (document.body.classList.contains("touched")) navigator.vibrate?.([120, 60, 120]);
}
