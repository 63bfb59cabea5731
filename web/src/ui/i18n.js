import { languageSetting, settingChanges } from "./settings.js";

/** @typedef {Record<string, string | number>} Values */

/** @returns {"en" | "ja"} */
function chooseLanguage() {
  const wishes = [languageSetting.get(), ...navigator.languages];
  return wishes.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith("ja") ? "ja" : "en";
}

let current = chooseLanguage();
settingChanges.addEventListener("language", () => {
  current = chooseLanguage();
});

export function language() {
  return current;
}

/**
 * Put values into `{name}`. `{name|step|steps}` picks a word by whether the value is 1.
 * @param {string} text
 * @param {Values} values
 */
function format(text, values) {
  return text.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
    const value = values[name];
    if (one !== undefined) return value === 1 ? one : many;
    return typeof value === "number" ? value.toLocaleString(current) : value;
  });
}

/**
 * A part's words in both languages. The type checker demands the same keys in each.
 * @template {string} Key
 * @param {{en: Record<Key, string>, ja: Record<NoInfer<Key>, string>}} tables
 * @returns {(key: Key, values?: Values) => string}
 */
export function strings(tables) {
  return (key, values = {}) => format(tables[current][key], values);
}

/**
 * Sentences one after another, without the empty ones. Japanese puts no space between them.
 * @param {...(string | false | null)} parts
 */
export function sentences(...parts) {
  return parts.filter(Boolean).join(current === "ja" ? "" : " ");
}

/**
 * Typed digits and letters, which a Japanese keyboard gives at full width, as the engine reads them.
 * @param {string} text
 */
export function halfWidth(text) {
  return text.normalize("NFKC");
}

/** @type {Record<string, string>} */
const japaneseErrors = {
  load: "ゲームの一部を取得できませんでした。通信状況を確認してください。",
};

/**
 * The engine words its errors in English. Give the Japanese, by code, with details as `{name}`.
 * @param {Record<string, string>} table
 */
export function translateErrors(table) {
  Object.assign(japaneseErrors, table);
}

/** @param {unknown} error */
export function describeError(error) {
  const { message, code = "", details = {} } = Object(error);
  if (current === "ja" && Object.hasOwn(japaneseErrors, code)) {
    return format(japaneseErrors[code], details);
  }
  return String(message ?? error);
}

/**
 * A duration as 1:07, or as 1:07.4 with `tenths`.
 * @param {number} milliseconds
 */
export function clockTime(milliseconds, tenths = false) {
  const seconds = Math.floor(milliseconds / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return tenths ? `${time}.${Math.floor(milliseconds / 100) % 10}` : time;
}
