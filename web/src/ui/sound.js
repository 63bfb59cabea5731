// What a game sounds and feels like: wood and paper, made from noise and sine waves.
import { setting } from "./settings.js";

/** One switch, for vibration too. */
export const soundSetting = setting("sound", [true, false]);

/** @typedef {(out: AudioNode, at: number) => void} Voice */

const VOLUME = 0.3;
const SILENCE = 0.0001; // an exponential ramp cannot reach 0
const SHORTEST_GAP = 0.045; // seconds between two of one sound, so that a held key does not buzz
const WOODEN_OVERTONE = 3.9; // a struck bar's second mode, over its first
const [C, D, E, G, A] = [523, 587, 659, 784, 880]; // a pentatonic scale: no two of them clash

/**
 * Each sound's voices, then its vibration in milliseconds: on, off, on.
 * @satisfies {Record<string, [Voice[], number[]?]>}
 */
const SOUNDS = {
  step: [[wood(G / 2, 0.06, 0.35), paper(2400, 1800, 0.04, 0.1)]],
  rewind: [[paper(1300, 2800, 0.1, 0.2)]],
  bump: [[wood(130, 0.09, 0.6)], [8]],
  slide: [[paper(4200, 1500, 0.22, 0.22)]],
  page: [[paper(900, 3600, 0.2, 0.3)]],
  hint: [[wood(A, 0.25, 0.25)]],
  pick: [tune([G, 2 * C], 0.07, 0.3), [10]],
  gate: [[wood(C / 2, 0.07, 0.5), wood(G / 4, 0.14, 0.6, 0.08)], [12]],
  place: [[wood(D / 2, 0.08, 0.6)], [8]],
  stomp: [[wood(98, 0.15, 0.8)], [12]],
  hit: [[wood(A / 4, 0.07, 0.7), paper(1800, 900, 0.06, 0.35)], [10]],
  hurt: [[wood(110, 0.18, 0.9), paper(700, 300, 0.12, 0.5)], [35]],
  warn: [tune([A / 2, A / 2], 0.1, 0.3)],
  stairs: [tune([G, E, D, C], 0.07, 0.3), [10]],
  water: [[paper(250, 700, 0.45, 0.35)]],
  win: [tune([C, E, G, 2 * C, 2 * E], 0.085, 0.4), [15, 70, 15, 70, 35]],
  lose: [tune([E / 2, D / 2, A / 4], 0.16, 0.5), [70]],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {GainNode | undefined} */
let speaker;
/** @type {AudioBuffer} */
let noise;
/** @type {Map<Sound, number>} */
const lastPlayed = new Map();

/**
 * Play a sound and its vibration, unless the player has switched them off.
 * @param {Sound} name
 * @param {number} [delay] in seconds, to meet a movement on screen
 */
export function feel(name, delay = 0) {
  if (!speaker || !soundSetting.get() || document.hidden) return;
  const now = performance.now() / 1000 + delay;
  if (Math.abs(now - (lastPlayed.get(name) ?? -1)) < SHORTEST_GAP) return;
  lastPlayed.set(name, now);
  /** @type {[Voice[], number[]?]} */
  const [voices, pulses] = SOUNDS[name];
  const { state, currentTime } = speaker.context;
  // What is played into a suspended context would all come out together later.
  if (state === "running") for (const voice of voices) voice(speaker, currentTime + delay);
  if (pulses) navigator.vibrate?.(delay ? [0, delay * 1000, ...pulses] : pulses);
}

/** A browser lets sound begin only inside a press, and a game's answer comes a moment after. */
export function wakeSoundOnPress() {
  for (const type of ["keydown", "pointerup", "touchend", "change"]) addEventListener(type, wake);
}

function wake() {
  if (!soundSetting.get() || !window.AudioContext) return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (!speaker) {
    const context = new AudioContext();
    speaker = new GainNode(context, { gain: VOLUME });
    speaker.connect(context.destination);
    noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const context = /** @type {AudioContext} */ (speaker.context);
  if (context.state !== "running") context.resume().catch(() => {}); // there may be no speaker
}

/**
 * A struck wooden bar.
 * @param {number} pitch in hertz
 * @param {number} seconds
 * @param {number} loudness
 * @param {number} [delay]
 * @returns {Voice}
 */
function wood(pitch, seconds, loudness, delay = 0) {
  return (out, at) => {
    const knock = 1 + (Math.random() - 0.5) / 100; // no two are quite alike
    for (const mode of [1, WOODEN_OVERTONE]) {
      const bar = new OscillatorNode(out.context, { frequency: pitch * mode * knock });
      bar.connect(envelope(out, at + delay, 0.003, seconds / mode, loudness / mode));
      bar.start(at + delay);
      bar.stop(at + delay + seconds);
    }
  };
}

/**
 * A rustle, whose pitch sweeps.
 * @param {number} from in hertz
 * @param {number} to
 * @param {number} seconds
 * @param {number} loudness
 * @returns {Voice}
 */
function paper(from, to, seconds, loudness) {
  return (out, at) => {
    const hiss = new AudioBufferSourceNode(out.context, { buffer: noise });
    const band = new BiquadFilterNode(out.context, { type: "bandpass" });
    band.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
    hiss.connect(band).connect(envelope(out, at, seconds / 3, seconds, loudness));
    hiss.start(at, 0, seconds);
  };
}

/**
 * @param {number[]} pitches
 * @param {number} beat in seconds
 * @param {number} loudness
 */
function tune(pitches, beat, loudness) {
  return pitches.map((pitch, index) => wood(pitch, 5 * beat, loudness, index * beat));
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} rise seconds to its loudest
 * @param {number} seconds to silence
 * @param {number} loudness
 */
function envelope(out, at, rise, seconds, loudness) {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + rise);
  node.gain.exponentialRampToValueAtTime(SILENCE, at + seconds);
  node.connect(out);
  return node;
}
