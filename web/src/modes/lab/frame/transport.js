import { button, el, fill, select } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { onKeys } from "../../../ui/keys.js";
import { t } from "./words.js";

const SPEEDS = [2, 10, 25, 50, 100, 200, 400, 1600]; // percent
const STRIDE = 10; // steps, with Shift
const TO_START = "M6 5v14M18 5l-8 7 8 7z";
const TO_END = "M18 5v14M6 5l8 7-8 7z";

/**
 * The buttons, scrubber, speed and keys that drive a playback.
 * @param {import("./playback.js").Playback} playback
 * @param {AbortSignal} signal
 */
export function transport(playback, signal) {
  const speeds = [...new Set([...SPEEDS, playback.speed])].sort((a, b) => a - b);

  /** @type {Record<string, (stride: number) => void>} */
  const actions = {
    home: () => playback.seek(0),
    arrowleft: (stride) => playback.seek(playback.step - stride),
    " ": () => playback.toggle(),
    p: () => playback.toggle(),
    arrowright: (stride) => playback.seek(playback.step + stride),
    end: () => playback.seek(playback.steps),
    "[": () => playback.setSpeed(speeds[speeds.indexOf(playback.speed) - 1] ?? playback.speed),
    "]": () => playback.setSpeed(speeds[speeds.indexOf(playback.speed) + 1] ?? playback.speed),
  };
  /** @type {Parameters<typeof onKeys>[1]} */
  const obey = (key, event) => {
    if (!Object.hasOwn(actions, key)) return false;
    actions[key](event.shiftKey ? STRIDE : 1);
    return true;
  };
  onKeys(signal, obey);

  /**
   * @param {"start" | "back" | "play" | "forward" | "end"} name
   * @param {string} key
   * @param {string} shape
   */
  function control(name, key, shape) {
    const kind = name === "play" ? "primary" : "quiet";
    const act = (/** @type {MouseEvent} */ event) => actions[key](event.shiftKey ? STRIDE : 1);
    const element = button(t(name), act, { icon: shape, kind, iconOnly: true });
    element.dataset.action = name;
    return element;
  }

  const play = control("play", " ", "play");
  const scrubber = el("input", {
    type: "range",
    "aria-label": t("scrubber"),
    oninput: (event) => playback.seek(event.target.valueAsNumber),
    onpointerdown: () => playback.seek(playback.step), // or the thumb would run from the finger
    onkeydown(event) {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (obey(event.key.toLowerCase(), event)) event.preventDefault();
    },
  });
  const count = el("span", { class: "lab-position", "aria-hidden": "true" });
  const speed = select(
    speeds.map((percent) => [`${percent}`, `${percent / 100}×`]),
    "",
    (percent) => playback.setSpeed(Number(percent)),
  );
  speed.setAttribute("aria-label", t("speed"));
  const element = el(
    "div",
    { class: "lab-transport", role: "group", "aria-label": t("transport") },
    el(
      "div",
      { class: "lab-buttons" },
      control("start", "home", TO_START),
      control("back", "arrowleft", "back"),
      play,
      control("forward", "arrowright", "forward"),
      control("end", "end", TO_END),
    ),
    el("div", { class: "lab-scrubber" }, scrubber, count),
    speed,
  );

  let face = "";
  playback.addEventListener("change", () => {
    const { step, steps, playing } = playback;
    Object.assign(element.dataset, { step, steps, playing });
    [scrubber.max, scrubber.valueAsNumber] = [String(steps), step];
    // Only when it changes: setting it closes the open list in some browsers.
    if (speed.value !== String(playback.speed)) speed.value = String(playback.speed);
    count.textContent = t("count", { step, steps });
    count.style.minWidth = `${t("count", { step: steps, steps }).length}ch`;
    const wanted = playing ? "pause" : step && step === steps ? "replay" : "play";
    if (wanted === face) return;
    face = wanted;
    play.ariaLabel = play.title = t(wanted);
    fill(play, icon(wanted === "replay" ? "restart" : wanted));
  });
  return element;
}
