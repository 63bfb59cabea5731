import { button, el, fill, part } from "./dom.js";
import { t } from "./words.js";

const BRIEF_MS = 3500;

/** A modal dialog hides the page's own messages, from the eye and from a screen reader. */
const dialogMessages = () => document.querySelector("dialog[open] > .messages");

/**
 * Good news, which fades by itself.
 * @param {string} text
 */
export function tell(text) {
  const message = el("p", { class: "message" }, text);
  const place = dialogMessages() ?? part("#statuses");
  place.querySelector(":scope > p")?.remove();
  place.append(message);
  setTimeout(() => message.remove(), BRIEF_MS);
}

/**
 * News that stays until it is dismissed, or until `signal` aborts.
 * @param {string} text
 * @param {{signal?: AbortSignal, action?: HTMLElement, here?: boolean}} [options]
 *   `here` is for news of a press just made: it shows in the open dialog, and goes with it.
 */
export function warn(text, { signal, action, here } = {}) {
  const alerts = (here && dialogMessages()) || part("#alerts");
  for (const old of alerts.querySelectorAll("p")) {
    if (old.textContent === text) old.parentElement?.remove();
  }
  const dismiss = () => message.remove();
  const close = button(t("close"), dismiss, { icon: "close", kind: "quiet", iconOnly: true });
  const message = el("div", { class: "message lasting" }, el("p", {}, text), action, close);
  alerts.append(message);
  signal?.addEventListener("abort", dismiss);
}

let complaint = new AbortController();

/**
 * Why the last action failed. It takes the place of the reason before it.
 * @param {string} text
 * @param {AbortSignal} signal
 */
export function complain(text, signal) {
  withdrawComplaint();
  complaint = new AbortController();
  warn(text, { signal: complaint.signal });
  signal.addEventListener("abort", withdrawComplaint);
}

export function withdrawComplaint() {
  complaint.abort();
}

/**
 * Words for a screen reader alone.
 * @param {string} text
 */
export function announce(text) {
  fill(part("#narration"), el("p", {}, text));
}
