// The sound of each moment, under the name that a page's `data-cue` gives it.

import { bell, brass, drum, marimba, rattle, setUp } from "./instruments.js";

/** @typedef {import("./instruments.js").Stage} Stage */

/** @param {number} semitones above middle C */
const pitch = (semitones) => 261.63 * 2 ** (semitones / 12);
/** @type {(count: number, gap: number) => number[]} */
const times = (count, gap) => Array.from({ length: count }, (_, index) => index * gap);

/** @type {(stage: Stage, notes: number[], gap: number) => void} */
function run(stage, notes, gap) {
  for (const [index, note] of notes.entries()) marimba(stage, pitch(note), index * gap);
}

/** @type {(stage: Stage, notes: number[], at: number, length: number) => void} */
function chord(stage, notes, at, length) {
  for (const note of notes) brass(stage, pitch(note), at, length);
}

/**
 * It is over by the time that the voice calls the number.
 * @param {Stage} stage
 */
function ball(stage) {
  for (const at of times(6, 0.035)) rattle(stage, 1400 + Math.random() * 1800, at, 0.04, 0.5);
  drum(stage, 220, 0.22, 0.4);
}

/** @param {Stage} stage */
function fanfare(stage) {
  for (const at of times(3, 0.14)) chord(stage, [0, 4, 7], at, 0.07);
  chord(stage, [-4, 3, 8], 0.45, 0.25);
  chord(stage, [-2, 5, 10], 0.75, 0.25);
  chord(stage, [-12, 4, 7, 12], 1.05, 0.8);
  for (const at of [0.45, 0.75, 1.05]) drum(stage, 65, at);
  rattle(stage, 7000, 1.05, 1.6, 0.4);
}

/** @type {Record<string, ((stage: Stage) => void) | undefined>} */
export const TUNES = {
  flip(stage) {
    rattle(stage, 2600, 0, 0.09, 0.5);
    drum(stage, 260, 0.03, 0.2);
  },
  good: (stage) => run(stage, [12, 16, 19], 0.07),
  pair(stage) {
    run(stage, [7, 12, 16, 19], 0.07);
    bell(stage, pitch(24), 0.28, 0.9);
  },
  bad(stage) {
    brass(stage, pitch(-5), 0, 0.12);
    brass(stage, pitch(-8), 0.2, 0.3);
  },
  ball,
  near(stage) {
    ball(stage);
    for (const at of [0, 0.2]) drum(stage, 55, at);
  },
  claim(stage) {
    for (const at of [0, 0.16]) bell(stage, pitch(21), at, 1);
  },
  // A telephone's two bells, in two bursts.
  ring(stage) {
    for (const burst of [0, 1.6]) {
      for (const [index, at] of times(18, 0.05).entries()) bell(stage, index % 2 ? 1180 : 960, burst + at, 0.25);
    }
  },
  offer(stage) {
    drum(stage, 60, 0);
    chord(stage, [-9, -2, 3, 6], 0, 0.5);
  },
  roll(stage) {
    for (const at of times(24, 0.045)) rattle(stage, 1700, at, 0.1, 0.15 + 0.45 * at);
  },
  crash(stage) {
    drum(stage, 60, 0);
    rattle(stage, 6000, 0, 0.8, 0.35);
  },
  win: fanfare,
  "win-podium"(stage) {
    fanfare(stage);
    // Applause.
    for (const at of times(90, 0.035)) {
      rattle(stage, 900 + Math.random() * 1600, 1 + at + Math.random() * 0.1, 0.05, 0.45 * (1 - at / 3.4));
    }
  },
};

/** @type {ReturnType<typeof setUp> | undefined} */
let band;

/**
 * @param {string} name
 * @param {BaseAudioContext} audio
 * @param {number} volume
 */
export function play(name, audio, volume) {
  if (band?.audio !== audio) band = setUp(audio);
  band.master.gain.value = 0.8 * volume;
  TUNES[name]?.(band);
}
