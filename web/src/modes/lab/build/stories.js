import { language } from "../../../ui/i18n.js";
import { ENGLISH } from "./stories-en.js";
import { JAPANESE } from "./stories-ja.js";
import { t } from "./words.js";

/**
 * What there is to say about one generator.
 * @typedef {object} Story
 * @property {string} about the idea, and the texture that it leaves
 * @property {string} size what the size of its working state counts
 * @property {string[]} keys the labels of its legend
 * @property {string} start the scene that it starts from
 * @property {Record<string, string[]>} rules by the engine's event: a short name, and a sentence
 */

/**
 * A generator that the engine lists and these tables lack is shown without commentary.
 * @param {string} algorithm
 * @returns {Story}
 */
export function storyOf(algorithm) {
  /** @type {Record<string, Story>} */
  const stories = language() === "ja" ? JAPANESE : ENGLISH;
  return stories[algorithm] ?? { about: "", size: t("size"), keys: [], start: "", rules: {} };
}
