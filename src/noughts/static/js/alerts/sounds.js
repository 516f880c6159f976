/** The sounds and vibrations of a game. The sounds are synthesised, so there is nothing to load. */

import { isMuted } from "./mute.js";

const [G4, C5, D5, E5, G5, C6] = [392, 523.25, 587.33, 659.25, 783.99, 1046.5];

/** Each alert's notes in hertz, and its vibration as milliseconds on and off by turns. */
const ALERTS = {
  start: { notes: [C5, G5], vibration: [40, 70, 40] },
  turn: { notes: [E5], vibration: [40] },
  won: { notes: [C5, E5, G5, C6], vibration: [40, 70, 40, 70, 120] },
  lost: { notes: [E5, C5, G4], vibration: [160] },
  drawn: { notes: [D5, D5], vibration: [80, 70, 80] },
};

/** @typedef {keyof typeof ALERTS} Alert */

const VOLUME = 0.12;
const NOTE_GAP_SECONDS = 0.12;
const ATTACK_SECONDS = 0.01;
const RING_SECONDS = 0.6;
/** A sound that could not start within this time is dropped, since it may no longer be true. */
const LATEST_START_MS = 1000;
/** The audio device is released after this long in silence, which spares the battery. */
const IDLE_MS = 3000;
/** For this long after an alert, other tabs keep quiet about the same news. */
const CLAIM_MS = 5000;

/** @type {AudioContext | undefined} */
let audio;
let pageWasTapped = false;
let idleTimer = 0;

/**
 * Starts the audio at the player's next tap or key. Safari lets a page make sound only if it
 * first did so while handling one.
 * @param {AbortSignal} signal
 */
export function unlockAudioOnTap(signal) {
  function unlock() {
    pageWasTapped = true;
    if (!isMuted()) wakeAudio();
  }

  addEventListener("click", unlock, { signal });
}

/**
 * Plays an alert, unless the player has muted them, the browser forbids it, or another tab has.
 * @param {Alert} alert
 * @param {string} news A name for what happened, which is the same in every tab.
 */
export function playAlert(alert, news) {
  // eslint-disable-next-line -- older browsers go by the taps that this module has seen
  const mayPlay = pageWasTapped || navigator.userActivation?.hasBeenActive;
  if (isMuted() || !mayPlay) return;
  const { notes, vibration } = ALERTS[alert];
  inOneTab(`noughts:alert:${news}`, () => {
    playNotes(notes);
    // eslint-disable-next-line -- Safari does not vibrate
    navigator.vibrate?.(vibration);
  });
}

/**
 * Acts, unless another tab has just done so under the same name.
 * @param {string} name
 * @param {() => void} act
 */
function inOneTab(name, act) {
  // Plain HTTP has no locks.
  if (!navigator.locks) return act();
  navigator.locks
    .request(name, { ifAvailable: true }, async (lock) => {
      if (!lock) return;
      act();
      await new Promise((resolve) => setTimeout(resolve, CLAIM_MS));
    })
    .catch(act); // Nor has a browser that blocks storage.
}

/**
 * Starts the audio device for a while.
 * @returns {Promise<AudioContext | null>} It stays pending for as long as the browser forbids sound.
 */
async function wakeAudio() {
  try {
    audio ??= new AudioContext();
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => audio?.suspend().catch(() => {}), IDLE_MS);
    await audio.resume();
    return audio;
  } catch {
    return null; // There is no audio device, or Web Audio is turned off.
  }
}

/**
 * Plays notes one after another, each like a small bell: a quick rise and a long fade.
 * @param {number[]} notes
 */
async function playNotes(notes) {
  const askedAt = performance.now();
  const context = await wakeAudio();
  if (!context || performance.now() - askedAt > LATEST_START_MS) return;
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + index * NOTE_GAP_SECONDS;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(VOLUME / 1000, start + RING_SECONDS);
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
