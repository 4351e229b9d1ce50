// Says a call: each phrase from the host's recordings, else in the browser's own voice, else in the hall's espeak-ng.

import { isMuted, volume } from "./sound.js";
import { chosenVoice, isResting, speak } from "./speech.js";

/**
 * @typedef {object} Phrase
 * @property {string} language
 * @property {number} [ball]
 * @property {boolean} [digits]
 * @property {"full" | "short" | "quick" | "bare"} [length]
 * @property {string} [from] for words that are no ball's, the path under which the hall has their audio
 * @property {number} wordsAMinute
 * @property {string} words
 */

/** The id of the hall's own voice, among those of the browser. */
export const ESPEAK = "espeak-ng";
/** Before each phrase. The first lets the ball's rattle go by. The hall counts it in fitting a call to the pace. */
const BREATH_MS = 300;
/** A file that is not ready by now is given up for the next source. */
const PATIENCE_MS = 4000;
/** How long the next ball's call waits for a slow voice to finish the last one's number. */
const GRACE_MS = 1500;

const socket = document.querySelector("[data-socket]")?.getAttribute("data-socket") ?? "";
/** The table's, so that the TV is not slowed as if it were guessing codes. */
const invitation = new URL(socket, location.href).searchParams.get("i") ?? "";

/** @type {AudioContext | undefined} */
let audio;
/** Stops the latest call, which may be waiting for its turn. */
let latest = new AbortController();
/** @type {{ said: Promise<unknown>, stop: AbortController } | undefined} A hurried phrase, which is only the ball. */
let number;

/**
 * Replaces whatever is left of the last call, unless that is its number. It never fails: at worst it is silent.
 * @param {Phrase[]} phrases
 * @param {string} from the path under which the hall has their audio
 */
export async function say(phrases, from) {
  const [before, stop] = [number, new AbortController()];
  if (latest !== before?.stop) latest.abort();
  latest = stop;
  if (isMuted()) return;
  let breath = pause(BREATH_MS);
  if (before) await Promise.race([before.said, pause(GRACE_MS)]);
  before?.stop.abort();
  for (const phrase of phrases) {
    await breath;
    if (stop.signal.aborted) return;
    const said = sayPhrase(phrase, phrase.from ?? from, stop.signal);
    if (phrase.length === "quick") number = { said, stop };
    await said;
    if (number?.stop === stop) number = undefined;
    breath = pause(BREATH_MS);
  }
}

/**
 * Tries the chosen voice, whatever recordings there are.
 * @param {Phrase} phrase
 * @param {string} from
 * @returns {Promise<string | undefined>} the id of the voice that was heard, which is empty for none, unless it was cut off
 */
export async function audition(phrase, from) {
  hush();
  const { signal } = latest;
  const heard = await synthesise(phrase, from, signal);
  return signal.aborted ? undefined : heard;
}

export function hush() {
  number?.stop.abort();
  latest.abort();
  latest = new AbortController();
}

/**
 * @param {Phrase} phrase
 * @param {string} from
 * @param {AbortSignal} signal
 */
async function sayPhrase(phrase, from, signal) {
  const isRecorded = !phrase.from && (await playFile(`${from}/recording?${query(phrase)}`, signal));
  if (!isRecorded) await synthesise(phrase, from, signal);
}

/**
 * @param {Phrase} phrase
 * @param {string} from
 * @param {AbortSignal} signal
 * @returns {Promise<string>} the id of the voice that was heard, if any
 */
async function synthesise(phrase, from, signal) {
  const browser = async () => (signal.aborted ? "" : speak(phrase, signal).catch(() => ""));
  const hall = async () => ((await playFile(`${from}/espeak?${query(phrase)}`, signal)) ? ESPEAK : "");
  if (chosenVoice(phrase.language) === ESPEAK || isResting()) return (await hall()) || browser();
  return (await browser()) || (await hall()) || (isResting() ? browser() : "");
}

/** @param {Phrase} phrase */
function query({ language, ball, digits, length }) {
  return `language=${language}&ball=${ball}&digits=${digits}&length=${length}&i=${invitation}`;
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether it was heard
 */
async function playFile(address, signal) {
  const buffer = await Promise.race([load(address, signal).catch(() => {}), pause(PATIENCE_MS)]);
  if (!buffer || !audio || signal.aborted) return false;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new GainNode(audio, { gain: volume() })).connect(audio.destination);
  source.start();
  signal.addEventListener("abort", () => source.stop());
  return new Promise((resolve) => source.addEventListener("ended", () => resolve(true)));
}

/**
 * It waits until the page may make sound, since audio given to a sleeping context would come out late.
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function load(address, signal) {
  const answer = await fetch(address, { signal });
  if (answer.status !== 200) return;
  const [bytes] = await Promise.all([answer.arrayBuffer(), wake()]);
  return audio?.decodeAudioData(bytes);
}

async function wake() {
  audio ??= new AudioContext();
  await audio.resume();
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

// Safari lets audio begin only inside a touch.
for (const type of ["click", "keydown"]) {
  document.addEventListener(type, () => (isMuted() ? hush() : wake().catch(() => {})));
}
// A browser's voice would go on talking over the next page.
addEventListener("pagehide", hush);
