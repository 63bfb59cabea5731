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
export function explanation({ lanes, animated, shortest, mud }, step) {
  if (!animated) {
    const result = shortest === null ? t("unreachable") : t("shortest", { length: cost(shortest) });
    return sentences(tiles("tooLarge"), result);
  }
  if (step === 0) return t("ready");
  const finished = lanes.filter((lane) => step >= stepsOf(lane));
  if (!finished.length) {
    if (lanes.length > 1) return t("racing");
    return step <= (lanes[0].steps?.fills ?? 0) ? t("filling") : doing(lanes[0]);
  }
  const results = finished.map((lane) => {
    const values = { name: titleOf(lane), steps: stepsOf(lane) };
    if (lane.length === null) return t("noRoute", values);
    const [length, { moves }] = [cost(lane.length), lane];
    if (moves === null) return t(mud.size ? "foundMuddy" : "found", { ...values, length });
    return t(mud.size ? "fewestMuddy" : "fewest", { ...values, length, moves });
  });
  if (finished.every(({ length }) => length !== shortest)) {
    results.push(t(mud.size ? "dearer" : "longer", { shortest: cost(shortest) }));
  }
  if (finished.some(({ length, weight }) => length !== shortest && weight > 1)) {
    results.push(t("misled"));
  }
  return sentences(...results);
}

/** @param {import("./picture.js").Lane} lane */
export function titleOf({ name, weight }) {
  return wordsFor(name).name + (weight === 1 ? "" : ` ×${cost(weight)}`);
}

/** @param {import("./picture.js").Lane} lane */
function doing({ name, weight }) {
  return sentences(wordsFor(name).doing, weight !== 1 && t("weighted", { weight }));
}

/** @param {Run} run */
export function about({ lanes, options, mud, mudCost }) {
  const ideas = lanes.map(({ name, weight }) =>
    weight > 1 ? t("aboutWeight") : wordsFor(name).idea,
  );
  return sentences(
    t("about"),
    ...new Set(ideas),
    Boolean(options.diagonal) && t("aboutDiagonal"),
    mud.size > 0 && t("aboutMud", { cost: mudCost }),
  );
}

/**
 * Each counter's name, label and value. Those of the second search are named `rival-…`.
 * @param {Run} run
 * @param {number} step
 */
export function counters({ lanes, mud }, step) {
  return lanes.flatMap((lane, number) => {
    const done = Math.min(step, stepsOf(lane));
    const found = lane.length === null ? t("none") : cost(lane.length);
    const values = {
      ...(lane.steps && { visited: done, frontier: lane.steps.frontier[done] }),
      length: done < stepsOf(lane) ? "–" : found,
    };
    return Object.entries(values).map(([name, value], column) => {
      const isCost = name === "length" && mud.size;
      const counter = t(isCost ? "cost" : /** @type {keyof typeof values} */ (name));
      const headsRow = lanes.length > 1 && column === 0;
      const label = headsRow ? t("of", { counter, name: titleOf(lane) }) : counter;
      return { name: number ? `rival-${name}` : name, label, value };
    });
  });
}

/**
 * @param {Run} run
 * @returns {import("../frame/legend.js").Key[]}
 */
export function legend({ lanes, animated, mud, mudCost }) {
  /** @type {(import("../frame/legend.js").Key | false)[]} */
  const keys = [
    { label: t("start"), color: "thread", shape: "dot" },
    { label: t("goal"), color: "thread", glyph: "⚑" },
    { label: tiles("wall"), color: "ink", shape: "line" },
    mud.size > 0 && { label: t("mudKey", { cost: mudCost }), color: "ripple", glyph: "≈" },
    animated && { label: t("frontier"), color: "gold", opacity: 0.4 },
    animated && { label: t("next"), color: "gold", shape: "box" },
    animated && { label: t("visited"), color: "indigo", opacity: 0.45 },
    lanes.some(({ steps }) => steps?.fills) && { label: t("filled"), color: "edge", opacity: 0.55 },
    { label: t("path"), color: "thread", shape: "line" },
  ];
  return keys.filter((key) => key !== false);
}
