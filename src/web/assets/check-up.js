// The check-up page: watches for the first phone, and tests the sound.

import { toast } from "./effects.js";
import { isMuted, play, wakeOnTouch } from "./sound.js";

const [arrival, test] = [document.getElementById("arrival"), document.getElementById("test-sound")];
let shown = "";

setInterval(async () => {
  const answer = await fetch("/check-up/arrival").catch(() => undefined);
  const html = answer?.ok ? await answer.text() : shown;
  if (arrival && html !== shown) arrival.innerHTML = shown = html;
}, 1500);

wakeOnTouch();
// The pause lets the same click wake the sound first.
test?.addEventListener("click", () => (isMuted() ? toast(test.dataset.muted ?? "") : setTimeout(play, 150, "win")));
