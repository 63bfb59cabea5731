// Controls that the views need beside the shell's `field`, `select`, `checkbox` and `button`.
// Each has a `set`, so that the engine's answer can be shown without rebuilding it and losing focus.

import { EngineError } from "../../../engine/client.js";
import { commandButton, onCommands } from "../../../ui/commands.js";
import { button, el, field, fill, select } from "../../../ui/dom.js";
import { describeFormError } from "../../../ui/forms.js";
import { halfWidth } from "../../../ui/i18n.js";
import { onKeys } from "../../../ui/keys.js";
import { t as shared } from "../../../ui/words.js";
import { t } from "./words.js";

/** The look of the button that draws a fresh problem. The frame presses it for its key. */
export const DIE = {
  icon: "M5 5h14v14H5zM9 9h.01M15 9h.01M12 12h.01M9 15h.01M15 15h.01",
  key: "N",
};

/** @param {() => unknown} undo */
export function undoButton(undo) {
  return commandButton("undo", undo, { iconOnly: true });
}

/**
 * The keys that undo everywhere, and Z, which here is not needed for steering.
 * @param {AbortSignal} signal
 * @param {() => unknown} undo
 */
export function onUndo(signal, undo) {
  onCommands(signal, { undo });
  onKeys(signal, (key) => {
    if (key === "z") undo();
    return key === "z";
  });
}

/**
 * A menu whose options come with each answer of the engine.
 * @param {string} label
 * @param {(value: string) => unknown} onChange
 */
export function menuField(label, onChange) {
  const menu = select([], "", onChange);
  /**
   * @param {string} chosen
   * @param {(readonly [string, string])[]} options
   */
  const set = (chosen, options) => {
    fill(menu, ...options.map(([value, text]) => el("option", { value }, text)));
    menu.value = chosen;
  };
  return { element: field(label, menu), set };
}

/**
 * A line of text, which reports on Enter and when it is left.
 * @param {string} label
 * @param {(text: string) => unknown} onChange
 */
function textField(label, onChange) {
  let typing = false;
  const input = el("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput() {
      typing = true;
    },
    onblur() {
      typing = false;
    },
    onchange(event) {
      typing = false;
      return onChange(event.target.value);
    },
  });
  /** @param {string} text the answer to an earlier change, which must not wipe out the next */
  const set = (text) => {
    if (!typing) input.value = text;
  };
  return { element: field(label, input), set };
}

/**
 * A number or a size to type. A refusal calls it by its label.
 * @param {string} label
 * @param {(text: string) => unknown} onChange
 */
export function numberField(label, onChange) {
  return textField(label, async (text) => {
    try {
      await onChange(halfWidth(text));
    } catch (error) {
      if (!(error instanceof EngineError) || error.code === "crashed") throw error;
      const { field = "size" } = error.details;
      throw new EngineError(describeFormError(error, { [field]: label }), "form");
    }
  });
}

/**
 * A seed to type, and a die that asks for a fresh one.
 * @param {(seed: string | null) => unknown} onChange null asks the engine to draw one
 */
export function seedField(onChange) {
  const { element, set } = textField(shared("seed"), (seed) => onChange(seed || null));
  const die = button(t("newSeed"), () => onChange(null), { ...DIE, iconOnly: true });
  return { element: el("div", { class: "lab-seed" }, element, die), set };
}

/**
 * A row of buttons of which one is down.
 * @template {string} Value
 * @param {string} label
 * @param {Iterable<readonly [Value, string]>} options each a value and its label
 * @param {(value: Value) => unknown} onChange
 */
export function choices(label, options, onChange) {
  const buttons = [...options].map(([value, text]) => {
    const choose = () => {
      set(value);
      return onChange(value);
    };
    return Object.assign(button(text, choose), { value });
  });
  /** @param {string} chosen */
  function set(chosen) {
    for (const each of buttons) each.ariaPressed = String(each.value === chosen);
  }
  /** @param {readonly Value[]} values the others are hidden */
  function offer(values) {
    for (const each of buttons) each.hidden = !values.includes(each.value);
  }
  set(buttons[0].value);
  const group = { class: "lab-choices", role: "group", "aria-label": label };
  return { element: el("div", group, ...buttons), set, offer };
}
