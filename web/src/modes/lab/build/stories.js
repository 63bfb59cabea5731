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
 * @param {import("meiro/bridge/lab/build").Build} build
 * @returns {Story}
 */
export function storyOf({ algorithm, strokes, events }) {
  /** @type {Record<string, Story>} */
  const stories = language() === "ja" ? JAPANESE : ENGLISH;
  const story = stories[algorithm] ?? {
    about: "",
    size: t("size"),
    keys: [],
    start: "",
    rules: {},
  };
  if (!strokes) return story;

  // Off plain squares a generator has fewer kinds of step, and a few that are told differently.
  const told = { ...story.rules, surface: [t("surfaceRule"), t("surface")] };
  const rules = Object.fromEntries(
    Object.entries(told).filter(([event]) => events.includes(event)),
  );
  if (rules.same) rules.same = [rules.same[0], t("sameOnGrid")];
  if (algorithm !== "hunt-and-kill") return { ...story, rules };
  if (rules.hunt) rules.hunt = [rules.hunt[0], t("huntOnGrid")];
  return { ...story, rules, start: t("firstCell"), keys: [story.keys[0], t("hunted")] };
}
