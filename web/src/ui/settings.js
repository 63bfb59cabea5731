import { Shelf } from "./store.js";

/** @type {Shelf<string | number | boolean>} */
const shelf = new Shelf("setting", 1, (data) => typeof data !== "object");

/** Fires an event named after each setting that changes. */
export const settingChanges = new EventTarget();

/**
 * A choice that the player makes once and that is then remembered.
 * @template {string | number | boolean} Value
 * @param {string} name
 * @param {readonly Value[]} choices the first is the default
 */
export function setting(name, choices) {
  return {
    /** @returns {Value} */
    get() {
      const stored = shelf.get(name);
      return choices.find((choice) => choice === stored) ?? choices[0];
    },
    /** @param {Value} value */
    set(value) {
      shelf.put(name, value);
      settingChanges.dispatchEvent(new Event(name));
    },
  };
}

export const themeSetting = setting("theme", ["auto", "light", "dark"]);
export const languageSetting = setting("language", ["auto", "en", "ja"]);

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function wantsMotion() {
  return !reducedMotion.matches;
}
