// What the panel says at each step.
import { nameOf } from "./names.js";
import { STOP_LOOKS } from "./overlay.js";
import { t } from "./words.js";

/** @typedef {import("../frame/legend.js").Key} Key */

/** The tiles that furnishing can lay, the most telling first. */
const LAID = /** @type {const} */ ([
  ["=", "laidLock"],
  ["k", "laidKey"],
  ["<", "laidUp"],
  [">", "laidDown"],
  [":", "laidChasm"],
  ['"', "laidGrass"],
  ["~", "laidWater"],
]);

/**
 * @param {import("meiro/bridge/lab/dungeon").Run} run
 * @param {import("./run.js").State} state
 */
export function explain(run, { frame }) {
  const landmark = nameOf(run.landmark);
  switch (frame?.event) {
    case undefined:
      return t(run.pattern);
    case "stop":
      return t(`${frame.role}Stop`);
    case "room":
      if (frame.kind === "landmark") return t("landmarkRoom", { landmark });
      return t(frame.role === "side" ? "sideRoom" : "room", { kind: nameOf(frame.kind) });
    case "search":
      return t("search");
    case "door":
    case "corridor":
      if (frame.closes) return t(frame.stage === "loops" ? "loop" : "closed");
      return t(frame.event, { length: frame.length });
    case "furnish":
      if (frame.kind === "landmark") return t("laidLandmark", { landmark });
      if (frame.kind === "maze") return t("laidMaze");
      return t(LAID.find(([tile]) => frame.laid.includes(tile))?.[1] ?? "laidPillars");
    case "finished":
      return t(run.needsKey ? "finishedWithKey" : "finished", { steps: run.route.length - 1 });
  }
}

/**
 * @param {import("meiro/bridge/lab/dungeon").Run} run
 * @param {import("./run.js").State["stage"]} stage
 * @returns {Key[]}
 */
export function legend(run, stage) {
  if (stage === "terrain" || stage === "map") {
    /** @type {Key[]} */
    const locked = [
      { label: t("keyKey"), color: "gold", shape: "ring" },
      { label: t("lock"), color: "gold", glyph: "☒" },
    ];
    return [
      { label: t("startKey"), color: "moss", glyph: "∧" },
      { label: t("goalKey"), color: "thread", glyph: "∨" },
      { label: t("doorKey"), color: "floor-door" },
      ...(run.pattern === "two-ways" ? [] : locked),
      { label: t("pillar"), color: "ink", shape: "dot" },
      { label: t("chasm"), color: "floor-chasm" },
      { label: t("grass"), color: "floor-grass" },
      { label: t("water"), color: "floor-water" },
      { label: t("route"), color: "thread", shape: "line" },
    ];
  }
  const stops = /** @type {const} */ (["start", "goal", "danger", "guard", "key", "vault"])
    .filter((role) => run.stops.some((stop) => stop.role === role))
    .map((role) => ({
      label: t(`${role}Key`),
      glyph: STOP_LOOKS[role][0],
      color: STOP_LOOKS[role][1],
    }));
  return [
    ...stops,
    { label: t("shortArc"), color: "thread", shape: "line" },
    { label: t("longArc"), color: "moss", shape: "line" },
    { label: t("doorKey"), color: "floor-door" },
    { label: t("searchedKey"), color: "indigo", opacity: 0.6 },
  ];
}
