// The words and numbers that go with the picture.
import { sentences } from "../../../ui/i18n.js";
import { t as tiles } from "../tiles/words.js";
import { stepsOf } from "./picture.js";
import { cost, t, wordsFor } from "./words.js";

/** @typedef {import("./index.js").Run} Run */

/**
 * @param {Run} run
 * @param {number} step
 */
export function explanation({ lanes, animated, shortest }, step) {
  if (!animated) {
    const result = shortest === null ? t("unreachable") : t("shortest", { length: cost(shortest) });
    return sentences(tiles("tooLarge"), result);
  }
  if (step === 0) return t("ready");
  const finished = lanes.filter((lane) => step >= stepsOf(lane));
  if (!finished.length) {
    if (lanes.length > 1) return t("racing");
    return step <= (lanes[0].steps?.fills ?? 0) ? t("filling") : wordsFor(lanes[0].name).doing;
  }
  const results = finished.map((lane) => {
    const values = { name: wordsFor(lane.name).name, steps: stepsOf(lane) };
    if (lane.length === null) return t("noRoute", values);
    return t("found", { ...values, length: cost(lane.length) });
  });
  if (finished.every(({ length }) => length !== shortest)) {
    results.push(t("longer", { shortest: cost(shortest) }));
  }
  return sentences(...results);
}

/** @param {Run} run */
export function about({ lanes, options }) {
  const ideas = new Set(lanes.map(({ name }) => wordsFor(name).idea));
  return sentences(t("about"), ...ideas, options.diagonal ? t("aboutDiagonal") : "");
}

/**
 * Each counter's name, label and value. Those of the second search are named `rival-…`.
 * @param {Run} run
 * @param {number} step
 */
export function counters({ lanes }, step) {
  return lanes.flatMap((lane, number) => {
    const done = Math.min(step, stepsOf(lane));
    const found = lane.length === null ? t("none") : cost(lane.length);
    const values = {
      ...(lane.steps && { visited: done, frontier: lane.steps.frontier[done] }),
      length: done < stepsOf(lane) ? "–" : found,
    };
    return Object.entries(values).map(([name, value], column) => {
      const counter = t(/** @type {keyof typeof values} */ (name));
      const headsRow = lanes.length > 1 && column === 0;
      const label = headsRow ? t("of", { counter, name: wordsFor(lane.name).name }) : counter;
      return { name: number ? `rival-${name}` : name, label, value };
    });
  });
}

/**
 * @param {Run} run
 * @returns {import("../frame/legend.js").Key[]}
 */
export function legend({ lanes, animated }) {
  /** @type {(import("../frame/legend.js").Key | false)[]} */
  const keys = [
    { label: t("start"), color: "thread", shape: "dot" },
    { label: t("goal"), color: "thread", glyph: "⚑" },
    { label: tiles("wall"), color: "ink", shape: "line" },
    animated && { label: t("frontier"), color: "gold", shape: "ring" },
    animated && { label: t("visited"), color: "indigo", opacity: 0.45 },
    lanes.some(({ steps }) => steps?.fills) && { label: t("filled"), color: "edge", opacity: 0.55 },
    { label: t("path"), color: "thread", shape: "line" },
  ];
  return keys.filter((key) => key !== false);
}
