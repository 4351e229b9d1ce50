// The check-up page's panel on sound: names the voice in use, and tests it.

import { toast } from "./effects.js";
import { isMuted, play, wake } from "./sound.js";
import { chosenVoice, voicesToTry } from "./speech.js";
import { ESPEAK, say } from "./voice.js";
import "./voice-picker.js";

const test = document.getElementById("test-sound");

/** One for each language. */
const reports = [...document.querySelectorAll("[data-sample]")].map((report) => ({
  report,
  sample: /** @type {import("./voice.js").Phrase} */ (JSON.parse(report.getAttribute("data-sample") ?? "")),
}));

function nameVoices() {
  for (const { report, sample } of reports) {
    const voice = chosenVoice(sample.language) === ESPEAK ? undefined : voicesToTry(sample.language)[0]?.voice;
    report.querySelector("[data-browser-voice] b")?.replaceChildren(voice?.name ?? "");
    report.querySelector("[data-browser-voice]")?.toggleAttribute("hidden", !voice);
    report.querySelector("[data-hall-voice]")?.toggleAttribute("hidden", Boolean(voice));
  }
}

test?.addEventListener("click", () => {
  if (isMuted()) return toast(test.dataset.muted ?? "");
  const [samples, caption] = [reports.map(({ sample }) => sample), document.getElementById("spoken")];
  caption?.replaceChildren(samples.map(({ words }) => words).join(" · "));
  caption?.removeAttribute("hidden");
  wake().then(() => play("ball"));
  say(samples, "/check-up/voice");
});

window.speechSynthesis?.addEventListener?.("voiceschanged", nameVoices);
document.addEventListener("change", nameVoices);
nameVoices();
