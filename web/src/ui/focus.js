// Whose the keys are. A control that was reached by Tab, or by a screen reader, keeps its own keys.
// One that was only clicked does not: the next key is the game's, and takes the focus with it.
// The focus waits for that key, so Tab goes on from the click and no screen reader loses its place.

/** Controls that a click is enough for. A text box is clicked in order to type in it. */
const CLICKED = `button, a, summary, select, canvas,
  [type=checkbox], [type=radio], [type=range]`;

/** @type {Element | null} */
let clicked = null;
/** @type {Element | null} */
let suggested = null;

/** Dialogs are left out, so that what opened one is still known when the focus returns to it. */
export function watchFocus() {
  addEventListener(
    "pointerdown",
    ({ target }) => {
      if (!(target instanceof Element) || target.closest("dialog")) return;
      clicked = (target.closest("label")?.control ?? target).closest(CLICKED);
      suggested = null;
    },
    { capture: true },
  );
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element) || target.closest("dialog")) return;
    if (target !== clicked) clicked = null;
    if (target !== suggested) suggested = null;
  });
}

/** Focus the mode on screen: its `data-board` element, or else the whole of it. */
export function focusGame() {
  const view = document.querySelector("main > .view:not([inert])");
  const board = view?.querySelector("[data-board]") ?? view;
  if (!(board instanceof HTMLElement) || document.querySelector("dialog[open]")) return;
  if (board === document.activeElement) return;
  if (!board.hasAttribute("tabindex")) board.tabIndex = -1;
  // The ring is for those who are looking for the focus, and so comes only with Tab.
  board.classList.add("no-ring");
  board.addEventListener("blur", () => board.classList.remove("no-ring"), { once: true });
  board.focus({ preventScroll: true });
}

/**
 * Focus a button that the player did not ask for. Enter presses it, but the game keeps its other
 * keys, which the player may still be pressing.
 * @param {HTMLElement | null} button
 */
export function suggest(button) {
  suggested = button;
  button?.focus();
}

/**
 * How an element came by the focus.
 * @param {EventTarget | null} element
 */
export function focusedBy(element) {
  if (element === clicked) return "click";
  return element === suggested ? "suggestion" : "choice";
}
