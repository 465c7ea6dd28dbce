// Says that it is your move: in the tab's title and, if asked, with a chime or a notification.

import { isOn } from "./settings.js";

let wasMine = null;
let audio;

// Browsers let sound start only from a tap or a key, and a phone stops it again when it sleeps.
function unlock() {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}
for (const type of ["click", "change", "keydown"]) document.addEventListener(type, unlock);

function chime() {
  unlock();
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.2 });
  tone.frequency.setValueAtTime(880, audio.currentTime + 0.12);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}

export function announce(mine, status) {
  const title = document.querySelector("[data-title]")?.dataset.title ?? "Tableside";
  document.title = mine ? `● Your move · ${title}` : title;
  const becameMine = mine && wasMine === false;
  wasMine = mine;
  if (!becameMine) return;
  if (isOn("sound")) chime();
  if (isOn("notify") && document.hidden) {
    try {
      new Notification(title, { body: status, tag: location.pathname });
    } catch {
      // Phones allow notifications only from a service worker.
    }
  }
}
