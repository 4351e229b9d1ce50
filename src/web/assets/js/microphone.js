// A few seconds from the microphone, as a small WAV. Browsers record in formats that others cannot play, and all play this.

const RATE = 22_050;
/** Below this a recording has no voice in it, and below this share of its peak its ends are silence. */
const [SILENCE, QUIET] = [0.01, 0.06];
const MARGIN_SECONDS = 0.12;

/** @returns {Promise<() => Promise<Blob | undefined>>} what stops it, and gives the WAV unless nothing was heard */
export async function listen() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream);
  /** @type {Promise<Blob>} */
  const recorded = new Promise((resolve) => recorder.addEventListener("dataavailable", ({ data }) => resolve(data)));
  recorder.start();
  return async () => {
    if (recorder.state !== "inactive") recorder.stop();
    const bytes = await (await recorded).arrayBuffer();
    for (const track of stream.getTracks()) track.stop();
    // Decoding also brings it to this rate.
    const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes).catch(() => undefined);
    return sound && toWav(sound.getChannelData(0));
  };
}

/**
 * Without the silence at its ends, and as loud as any other.
 * @param {Float32Array} all
 */
function toWav(all) {
  const peak = all.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < SILENCE) return undefined;
  const isLoud = (/** @type {number} */ sample) => Math.abs(sample) > QUIET * peak;
  const [first, last] = [all.findIndex(isLoud), all.length - all.slice().reverse().findIndex(isLoud)];
  const margin = Math.round(MARGIN_SECONDS * RATE);
  const samples = Int16Array.from(
    all.subarray(Math.max(first - margin, 0), last + margin),
    (sample) => (sample / peak) * 30_000,
  );
  const format = [Uint32Array.of(16), Uint16Array.of(1, 1), Uint32Array.of(RATE, 2 * RATE), Uint16Array.of(2, 16)];
  const size = samples.byteLength;
  return new Blob(["RIFF", Uint32Array.of(36 + size), "WAVEfmt ", ...format, "data", Uint32Array.of(size), samples]);
}
