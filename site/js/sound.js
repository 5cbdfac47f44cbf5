// The games' sounds, made from sine waves, and their vibrations. toys/common/sounds.py names them.

/**
 * The notes in hertz, the seconds from one to the next, the loudness, and the vibration in ms.
 * @type {Record<string, {notes: number[], beat: number, gain: number, buzz?: number[]}>}
 */
const SOUNDS = {
  step: { notes: [330], beat: 0.02, gain: 0.02 },
  slide: { notes: [660, 740, 830, 930], beat: 0.03, gain: 0.025, buzz: [8] },
  key: { notes: [988, 1319], beat: 0.07, gain: 0.05, buzz: [15] },
  block: { notes: [220], beat: 0.04, gain: 0.09, buzz: [8] },
  lost: { notes: [392, 330, 262], beat: 0.14, gain: 0.05, buzz: [40] },
  won: { notes: [523, 659], beat: 0.11, gain: 0.06, buzz: [20] },
  par: { notes: [523, 659, 784, 1047], beat: 0.11, gain: 0.06, buzz: [20, 60, 20, 60, 40] },
};
const BEATS_TO_FADE = 3;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function play(name) {
  const { notes, beat, gain, buzz } = SOUNDS[name];
  if (buzz) navigator.vibrate?.(buzz);
  if (!globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") {
    // Safari starts sound only from within a gesture, and this one has ended.
    addEventListener("pointerup", () => audio?.resume(), { once: true, capture: true });
    audio.resume().catch(() => {});
  }
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * beat;
    const end = start + BEATS_TO_FADE * beat;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.0001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
