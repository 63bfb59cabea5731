// What the panel says about a run: its legend, its counters and a sentence on each step.
import { MOVE_COLORS } from "./graph.js";
import { stepsOf, tally } from "./run.js";
import { t } from "./words.js";

/** @import { Run, Move } from "meiro/bridge/lab/diff" */
/** @typedef {import("../frame/legend.js").Key} Key */

const LONGEST_QUOTE = 14;

/**
 * @param {Run} run
 * @returns {Key[]}
 */
export function legend(run) {
  /** @type {Key[]} */
  const path = [
    { label: t("keyEqual"), color: MOVE_COLORS.equal, glyph: "↘" },
    { label: t("keyDelete"), color: MOVE_COLORS.delete, glyph: "→" },
    { label: t("keyInsert"), color: MOVE_COLORS.insert, glyph: "↓" },
  ];
  if ("overview" in run) {
    const { streak } = run.overview;
    return [
      ...path,
      { label: t(streak > 1 ? "keyStreak" : "keyMatch", { streak }), color: "rule" },
    ];
  }
  return [
    ...path,
    { label: t("keyMatch"), color: "edge", shape: "diagonal" },
    { label: t("searched"), color: "indigo", shape: "dot" },
    { label: t("frontier"), color: "indigo", shape: "ring" },
    { label: t("keyCurrent"), color: "gold", shape: "dot" },
  ];
}

/** @param {Run} run */
export function counterLabels(run) {
  const changes = { removed: t("removed"), added: t("added") };
  if ("moves" in run) return { kept: t("kept"), ...changes };
  return { searched: t("searched"), frontier: t("frontier"), ...changes };
}

/**
 * @param {Run} run
 * @param {number} step
 * @param {Move[]} moves
 * @returns {Record<string, number>}
 */
export function counts(run, step, moves) {
  const { kept, ...changes } = tally(moves);
  if ("moves" in run) return { kept, ...changes };
  return { searched: step, frontier: (run.expansions[step - 1]?.found ?? 1) - step, ...changes };
}

/**
 * @param {Run} run
 * @param {number} step
 * @param {Move[]} moves
 */
export function explain(run, step, moves) {
  const { removed, added, width, height } = run;
  if (step === stepsOf(run)) {
    if (!removed && !added) return t(run.identical ? "identical" : "onlySpacing");
    if ("moves" in run) return t("doneLarge", { removed, added });
    return t("done", { removed, added, step, nodes: (width + 1) * (height + 1) });
  }
  if ("moves" in run) return t("large");
  const move = moves.at(-1);
  if (!move) return t("start", { h: run.expansions[0].h });
  const { kind, x, y } = move;
  const { parent, g, h } = run.expansions[step - 1];
  const letters = [...(kind === "delete" ? run.names.old[x] : run.names.new[y])];
  const item = letters.slice(0, LONGEST_QUOTE).join("") + (letters[LONGEST_QUOTE] ? "…" : "");
  const way = t(parent === step - 2 ? "onward" : "jump");
  return t("step", { way, move: t(kind, { item }), g, h, f: g + h });
}
