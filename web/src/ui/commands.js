// What several modes can do. Each has one name, one icon and one key, wherever it appears.
import { isDialogOpen } from "./dialog.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { onKeys } from "./keys.js";
import { t } from "./words.js";

/** @typedef {keyof typeof COMMANDS} Command */

const COMMANDS = {
  next: { icon: "next", key: "N" },
  restart: { icon: "restart", key: "R" },
  retry: { icon: "restart", key: "R" },
  undo: { icon: "undo", key: "U" },
  share: { icon: "share", key: undefined },
  menu: { icon: "more", key: "?" },
};

/**
 * @param {Command} name
 * @param {() => unknown} act
 * @param {{label?: string, kind?: "primary", iconOnly?: boolean}} [look]
 *   `label` says what comes next, as in "New maze".
 */
export function commandButton(name, act, { label = t(name), ...look } = {}) {
  return button(label, () => act(), { ...COMMANDS[name], ...look });
}

/**
 * The same as a link, for a command whose address is worth copying.
 * @param {Command} name
 * @param {string} href
 * @param {() => unknown} act
 */
export function commandLink(name, href, act) {
  const { icon: shape, key } = COMMANDS[name];
  const link = el("a", { class: "button", href, "data-shortcut": key }, icon(shape), t(name));
  link.addEventListener("click", (event) => {
    event.preventDefault();
    act();
  });
  return link;
}

/**
 * The buttons that end a game, in their order.
 * @param {{next: () => unknown, label?: string, retry: () => unknown, share?: () => unknown}} ways
 */
export function waysOn({ next, label, retry, share }) {
  return [
    commandButton("next", next, { label, kind: "primary" }),
    commandButton("retry", retry),
    share && commandButton("share", share),
  ];
}

/**
 * Hear the keys of a mode's commands. Only undo repeats when its key is held, and it also answers
 * to Backspace and Ctrl+Z.
 * @param {AbortSignal} signal
 * @param {Partial<Record<Command, () => unknown>>} actions
 */
export function onCommands(signal, actions) {
  const names = /** @type {Command[]} */ (Object.keys(actions));
  onKeys(signal, (key, { repeat }) => {
    const pressed = key === "backspace" ? COMMANDS.undo.key : key.toUpperCase();
    const name = names.find((each) => COMMANDS[each].key === pressed);
    if (name && (name === "undo" || !repeat)) actions[name]?.();
    return name !== undefined;
  });

  /** @param {KeyboardEvent} event */
  function undoByShortcut(event) {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    const isTyping = document.activeElement?.matches(":read-write");
    if (isTyping || isDialogOpen() || document.body.dataset.state === "loading") return;
    event.preventDefault();
    actions.undo?.();
  }
  if (actions.undo) addEventListener("keydown", undoByShortcut, { signal });
}
