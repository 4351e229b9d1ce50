// A small band, synthesised so that there is nothing to download. Each instrument plays one note, `at` seconds from now.

/** @typedef {{ audio: BaseAudioContext, out: AudioNode, hiss: AudioBuffer }} Stage */

/**
 * A little of everything goes through a room's echo, and all of it through a limiter, so that chords do not clip.
 * @param {BaseAudioContext} audio
 * @returns {Stage & { master: GainNode }}
 */
export function setUp(audio) {
  const [out, echo, wet] = [audio.createGain(), audio.createConvolver(), audio.createGain()];
  const [limiter, master] = [audio.createDynamicsCompressor(), audio.createGain()];
  echo.buffer = noise(audio, 1.1, 3);
  wet.gain.value = 0.25;
  out.connect(echo).connect(wet).connect(limiter);
  out.connect(limiter).connect(master).connect(audio.destination);
  return { audio, out, master, hiss: noise(audio, 2, 0) };
}

/**
 * @param {BaseAudioContext} audio
 * @param {number} seconds
 * @param {number} fade how steeply it dies away, or 0 for not at all
 */
function noise(audio, seconds, fade) {
  const buffer = audio.createBuffer(1, seconds * audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map((_, index) => (Math.random() * 2 - 1) * (1 - index / samples.length) ** fade));
  return buffer;
}

/**
 * Plays a source, through whatever `last` node it has been connected to.
 * @param {Stage} stage
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} last
 * @param {{ at: number, length: number, loud: number, attack?: number, hold?: number }} shape
 */
function sound({ audio, out }, source, last, { at, length, loud, attack = 0.004, hold = 0 }) {
  const [start, envelope] = [audio.currentTime + at, audio.createGain()];
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(loud, start + attack);
  envelope.gain.setValueAtTime(loud, start + attack + hold);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
  last.connect(envelope).connect(out);
  source.start(start);
  source.stop(start + length);
}

/** @type {(stage: Stage, hertz: number, type?: OscillatorType) => OscillatorNode} */
const tone = ({ audio }, hertz, type = "sine") => new OscillatorNode(audio, { type, frequency: hertz });

/**
 * A wooden bar has overtones at about four and ten times its pitch, which die first.
 * @type {(stage: Stage, hertz: number, at: number) => void}
 */
export function marimba(stage, hertz, at) {
  for (const times of [1, 4, 10]) {
    const partial = tone(stage, hertz * times);
    sound(stage, partial, partial, { at, length: 0.6 / Math.sqrt(times), loud: 0.4 / times });
  }
}

/** @type {(stage: Stage, hertz: number, at: number, length: number) => void} */
export function bell(stage, hertz, at, length) {
  for (const times of [1, 2.76, 5.4]) {
    const partial = tone(stage, hertz * times);
    sound(stage, partial, partial, { at, length: length / Math.sqrt(times), loud: 0.14 / times });
  }
}

/**
 * Two players a little out of tune, whose notes brighten as they swell.
 * @type {(stage: Stage, hertz: number, at: number, length: number) => void}
 */
export function brass(stage, hertz, at, length) {
  for (const detune of [0.996, 1.004]) {
    const [horn, mute] = [tone(stage, hertz * detune, "sawtooth"), new BiquadFilterNode(stage.audio)];
    mute.frequency.setValueAtTime(hertz, stage.audio.currentTime + at);
    mute.frequency.linearRampToValueAtTime(hertz * 5, stage.audio.currentTime + at + 0.07);
    sound(stage, horn, horn.connect(mute), { at, length: length + 0.25, loud: 0.09, attack: 0.03, hold: length * 0.7 });
  }
}

/** @type {(stage: Stage, hertz: number, at: number, loud?: number) => void} */
export function drum(stage, hertz, at, loud = 0.7) {
  const skin = tone(stage, hertz * 2);
  skin.frequency.setValueAtTime(hertz * 2, stage.audio.currentTime + at);
  skin.frequency.exponentialRampToValueAtTime(hertz, stage.audio.currentTime + at + 0.08);
  sound(stage, skin, skin, { at, length: 0.3, loud });
}

/**
 * Noise around a pitch: a click, a snare or a cymbal, by how long it lasts.
 * @type {(stage: Stage, hertz: number, at: number, length: number, loud: number) => void}
 */
export function rattle(stage, hertz, at, length, loud) {
  const hiss = new AudioBufferSourceNode(stage.audio, { buffer: stage.hiss });
  const band = new BiquadFilterNode(stage.audio, { type: "bandpass", frequency: hertz });
  sound(stage, hiss, hiss.connect(band), { at, length, loud });
}
