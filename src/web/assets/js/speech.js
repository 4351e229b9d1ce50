// The browser's own speech: the voice that was chosen on this device, and giving up on one that does not work.

import { volume } from "./sound.js";
import { recall, remember } from "./storage.js";
import { rankedVoices } from "./voice-ranking.js";

/** A voice that has not begun by now is given up, in time for another to say the number at the quickest pace. */
const PATIENCE_MS = 1500;
/** When there is no other, a voice that is merely slow is waited for. */
const LAST_PATIENCE_MS = 4000;
/** Some voices never report that they have finished. */
const LONGEST_SPEECH_MS = 10_000;
/** After a silence the fault may be the browser's, so the hall's voice goes first for this long. */
const REST_MS = 30_000;
/** And the voice that was silent goes after the other for this long. It may only have been slow to load. */
const DOUBT_MS = 300_000;
/** About how fast voices speak at a rate of 1. */
const USUAL_WORDS_A_MINUTE = 167;
/** These errors are no fault of the voice: the page has not been touched yet, or another page spoke over it. */
const EXCUSES = ["not-allowed", "canceled", "interrupted"];

/** @type {Map<string, number>} When each voice was last silent. */
const silences = new Map();
/** @type {Map<string, string>} For a browser that refuses storage. */
const choices = new Map();

/**
 * @param {string} language
 * @returns {string} a voice's id, or nothing for the best one
 */
export function chosenVoice(language) {
  return recall(`voice.${language}`) ?? choices.get(language) ?? "";
}

/**
 * @param {string} language
 * @param {string} id
 */
export function chooseVoice(language, id) {
  remember(`voice.${language}`, id);
  choices.set(language, id);
}

export function forgetSilences() {
  silences.clear();
}

/**
 * The chosen voice, then the best of the others. An online voice would go quiet with the internet, so like a novelty it
 * speaks only if it was chosen. There are two at most, since when two fail the fault is the browser's.
 * @param {string} language
 */
export function voicesToTry(language) {
  const [all, chosen] = [rankedVoices(language), chosenVoice(language)];
  const best = [
    ...all.filter(({ id }) => id === chosen),
    ...all.filter(({ id, kind }) => id !== chosen && kind === "good"),
  ];
  const doubted = (/** @type {string} */ id) => Number(isWithin(DOUBT_MS, silences.get(id)));
  return best.slice(0, 2).sort((a, b) => doubted(a.id) - doubted(b.id));
}

/** Whether a voice was silent so lately that the browser is the last resort. */
export function isResting() {
  return [...silences.values()].some((time) => isWithin(REST_MS, time));
}

/**
 * @param {import("./voice.js").Phrase} phrase
 * @param {AbortSignal} signal
 * @returns {Promise<string>} the id of the voice that was heard, if any
 */
export async function speak(phrase, signal) {
  for (const { voice, id } of voicesToTry(phrase.language)) {
    const outcome = await utter(phrase, voice, signal);
    if (outcome === "heard") return id;
    if (outcome === "silent") silences.set(id, Date.now());
    // An error comes at once, and so leaves time for the other voice.
    if (outcome !== "failed") break;
  }
  return "";
}

/**
 * @param {number} ms
 * @param {number} [time]
 */
function isWithin(ms, time = -Infinity) {
  return Date.now() - time < ms;
}

/**
 * @param {import("./voice.js").Phrase} phrase
 * @param {SpeechSynthesisVoice} voice
 * @param {AbortSignal} signal
 * @returns {Promise<"heard" | "failed" | "silent" | "stopped">}
 */
function utter({ words, wordsAMinute }, voice, signal) {
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(words);
    let [started, timer] = [false, setTimeout(cut, isResting() ? LAST_PATIENCE_MS : PATIENCE_MS)];
    /** @param {Parameters<typeof resolve>[0]} outcome */
    function finish(outcome) {
      clearTimeout(timer);
      signal.removeEventListener("abort", cut);
      utterance.onstart = utterance.onend = utterance.onerror = null;
      resolve(outcome);
    }
    function cut() {
      finish(started ? "heard" : signal.aborted ? "stopped" : "silent");
      speechSynthesis.cancel();
    }
    utterance.onstart = () => {
      clearTimeout(timer);
      [started, timer] = [true, setTimeout(cut, LONGEST_SPEECH_MS)];
    };
    utterance.onend = () => finish(started ? "heard" : "failed");
    utterance.onerror = ({ error }) => finish(EXCUSES.includes(error) ? "stopped" : "failed");
    signal.addEventListener("abort", cut);
    try {
      Object.assign(utterance, {
        voice,
        lang: voice.lang,
        rate: wordsAMinute / USUAL_WORDS_A_MINUTE,
        volume: volume(),
      });
      speechSynthesis.speak(utterance);
    } catch {
      finish("failed");
    }
  });
}

// Asking is what makes a browser load its voices, and they are wanted by the first ball.
window.speechSynthesis?.getVoices();
