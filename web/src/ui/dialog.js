import { button, el } from "./dom.js";
import { t } from "./words.js";

/**
 * Open a modal dialog. Escape, its cross, a press outside it and a change of link all close it.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {{drawer?: boolean, signal?: AbortSignal}} [options]
 */
export function openDialog(title, content, { drawer = false, signal } = {}) {
  const close = () => dialog.close();
  const cross = button(t("close"), close, { icon: "close", kind: "quiet", iconOnly: true });
  const head = el("div", { class: "dialog-head" }, el("h2", {}, title), cross);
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
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && close());
  dialog.addEventListener("close", () => {
    open.abort();
    dialog.remove();
  });
  addEventListener("hashchange", close, whileOpen);
  signal?.addEventListener("abort", close, whileOpen);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
