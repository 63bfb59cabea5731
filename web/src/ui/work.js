import { engine } from "../engine/client.js";
import { button, el, part } from "./dom.js";
import { t } from "./words.js";

/** @import { CallName, Keywords, Reply } from "../engine/calls.js" */

const PATIENCE_MS = 250;

/**
 * An engine call that may be long. If it is, a progress bar and a way to cancel appear.
 * Cancelling rejects with an AbortError, as `signal` does.
 * @template {CallName} Name
 * @param {Name} name
 * @param {Keywords<Name>} args
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply<Name>>}
 */
export async function work(name, args, signal) {
  const stop = new AbortController();
  const bar = el("progress", { max: 1, value: 0, "aria-label": t("working") });
  const cancel = button(t("cancel"), () => stop.abort());
  const panel = el("div", { class: "working notice" }, el("p", {}, t("working")), bar, cancel);
  const timer = setTimeout(() => {
    (document.querySelector("dialog[open]") ?? part("main")).append(panel);
  }, PATIENCE_MS);
  try {
    return await engine.call(name, args, {
      signal: signal ? AbortSignal.any([signal, stop.signal]) : stop.signal,
      onProgress: (/** @type {number} */ done) => {
        bar.value = done;
      },
    });
  } finally {
    clearTimeout(timer);
    panel.remove();
  }
}

/** @param {unknown} error */
export function wasCancelled(error) {
  return error instanceof Error && error.name === "AbortError";
}
