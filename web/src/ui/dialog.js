import { button, el } from "./dom.js";
import { meaningsOf } from "./keys.js";
import { sceneChanged } from "./taps.js";
import { t } from "./words.js";

/**
 * Open a modal dialog. Escape, its cross, a press outside it and a change of link all close it.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {{drawer?: boolean, unasked?: boolean, signal?: AbortSignal}} [options]
 *   A dialog that comes `unasked`, in the middle of play, ignores a press outside it.
 */
export function openDialog(title, content, { drawer = false, unasked = false, signal } = {}) {
  const close = () => dialog.close();
  const cross = button(t("close"), close, { icon: "close", kind: "quiet", iconOnly: true });
  // The focus begins on the title, where a Space that was meant for the game presses nothing.
  const heading = el("h2", { tabindex: -1, autofocus: true, class: "no-ring" }, title);
  const head = el("div", { class: "dialog-head" }, heading, cross);
  const dialog = el(
    "dialog",
    { class: drawer && "drawer", "aria-label": title },
    el("div", { class: "stack" }, head, ...content),
    el("div", { class: "messages", "aria-live": "polite" }),
  );
  const open = new AbortController();
  const whileOpen = { signal: open.signal };
  let pressedOutside = false; // a drag that merely ends outside, as in selecting text, is not one
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog && !unasked;
  });
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && close());
  dialog.addEventListener("keydown", (event) => pressByKey(dialog, event));
  dialog.addEventListener("close", () => {
    open.abort();
    dialog.remove();
  });
  addEventListener("hashchange", close, whileOpen);
  signal?.addEventListener("abort", close, whileOpen);
  document.body.append(dialog);
  dialog.showModal();
  sceneChanged();
  return dialog;
}

/**
 * The game hears no keys under a dialog, so a button there answers to its own.
 * @param {HTMLDialogElement} dialog
 * @param {KeyboardEvent} event
 */
function pressByKey(dialog, event) {
  if (!event.key || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.activeElement?.matches(":read-write, select")) return;
  const key = meaningsOf(event)[0].toUpperCase();
  const found = dialog.querySelector(`[data-shortcut="${CSS.escape(key)}"]`);
  if (!(found instanceof HTMLElement)) return;
  event.preventDefault();
  found.click();
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}
