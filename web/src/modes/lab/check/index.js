// Check: flood the passages, then the walls, and see the verdict change as walls are toggled.

import { el } from "../../../ui/dom.js";
import { sentences } from "../../../ui/i18n.js";
import { choices } from "../frame/controls.js";
import { openLab } from "../frame/index.js";
import { withIntegers } from "../frame/integers.js";
import { Board } from "../tiles/board.js";
import { groundControls } from "../tiles/ground.js";
import { handleBoards } from "../tiles/handling.js";
import { Scene } from "../tiles/scene.js";
import { tileStage } from "../tiles/stage.js";
import { t as tiles } from "../tiles/words.js";
import { Workbench } from "../tiles/workbench.js";
import { checkPicture } from "./picture.js";
import { t } from "./words.js";

/** @import * as sent from "meiro/bridge/lab/check" */
/** @import { WithIntegers } from "../frame/integers.js" */
/** @typedef {Omit<sent.Run, "floods"> & {floods: WithIntegers<sent.Floods> | null}} Run */

const LOOKS = /** @type {const} */ (["colour", "digits"]);
const COUNTERS = /** @type {const} */ ([
  "dryPassages",
  "regions",
  "deadEnds",
  "dryWalls",
  "wallRegions",
  "loops",
]);

/** @param {import("../../../ui/page.js").Page} page */
export async function mount(page) {
  /** @type {Run} */
  let run;
  const scene = new Scene(page.signal);
  const bench = new Workbench(page, scene, { name: "check", pinned: false, load, showOptions });
  const address = await bench.address();
  const board = new Board(scene, t("board"), () => checkPicture(run, lab.step, scene.camera.scale));
  board.readout.textContent = t("hint");
  const lookNames = LOOKS.map((name) => /** @type {const} */ ([name, t(name)]));
  const looks = choices(t("look"), lookNames, (look) => bench.change({ look }, () => lab.step));
  const ground = await groundControls(bench);

  /** @type {import("../frame/index.js").Lab} */
  const lab = await openLab(page, {
    view: "check",
    address,
    about: t("about"),
    stage: [tileStage(scene, bench, looks.element)],
    controls: [...ground.elements, el("p", { class: "note for-keyboard" }, tiles("keys"))],
    counters: Object.fromEntries(COUNTERS.map((name) => [name, t(name)])),
    show(step) {
      const [title, explanation] = commentary(run, step);
      board.title.textContent = title;
      lab.explain(explanation);
      lab.count(counts(run, step));
      scene.redraw();
    },
  });

  /**
   * @param {sent.Run} answer
   * @param {number} [at]
   */
  function load(answer, at) {
    run = { ...answer, floods: answer.floods && withIntegers(answer.floods) };
    lab.legend(legend(run));
    const steps = lastStep(run);
    lab.load({
      link: run.link,
      shareable: !run.held,
      steps,
      at,
      pace: Math.max(8, steps / 10),
    });
  }

  function showOptions() {
    looks.set(run.look);
    ground.set(run);
  }

  await bench.start(address);
  handleBoards(scene, bench, { tap: { kind: "toggle" } });
}

/** @param {Run} run */
function lastStep({ floods }) {
  return floods ? floods.flooded.length - 1 : 0;
}

/**
 * A title for the board, and a sentence for the panel.
 * @param {Run} run
 * @param {number} step
 */
function commentary(run, step) {
  const { floods, fault } = run;
  if (floods && step < lastStep(run)) {
    if (step > floods.passageSteps) return [t("wallsTitle"), t("walls")];
    return step ? [t("passagesTitle"), t("passages")] : ["", t("ready")];
  }
  const verdict = fault
    ? t(/** @type {"loop"} */ (fault.kind), { tile: fault.at.join(",") })
    : t("perfect");
  const title = t(fault ? "faultyTitle" : "perfectTitle");
  return [title, floods ? verdict : sentences(verdict, tiles("tooLarge"))];
}

/**
 * @param {Run} run
 * @param {number} step
 * @returns {Record<(typeof COUNTERS)[number], string | number>}
 */
function counts(run, step) {
  const { floods, report, map } = run;
  const known = (/** @type {number} */ value) => (step < lastStep(run) ? "–" : value);
  const totals = {
    regions: known(report.passage_regions),
    wallRegions: known(report.wall_regions),
    loops: known(report.loops),
    deadEnds: known(report.dead_ends),
  };
  if (!floods) return { dryPassages: "–", dryWalls: "–", ...totals };
  const wetPassages = floods.flooded[Math.min(step, floods.passageSteps)];
  return {
    dryPassages: floods.passages - wetPassages,
    dryWalls: map.tiles.length - floods.passages - (floods.flooded[step] - wetPassages),
    ...totals,
  };
}

/**
 * @param {Run} run
 * @returns {import("../frame/legend.js").Key[]}
 */
function legend({ look }) {
  /** @type {import("../frame/legend.js").Key} */
  const fault = { label: t("faultKey"), color: "thread", shape: "ring" };
  if (look === "digits") {
    return [
      { label: t("passage"), color: "faint", glyph: "0" },
      { label: tiles("wall"), color: "ink", glyph: "1" },
      { label: t("wetPassage"), color: "indigo", glyph: "2" },
      { label: t("wetWall"), color: "moss", glyph: "3" },
      fault,
    ];
  }
  return [
    { label: t("wetPassage"), color: "indigo", opacity: 0.35 },
    { label: t("wetWall"), color: "moss", opacity: 0.5 },
    { label: t("sealedKey"), color: "thread", glyph: "╱" },
    { label: t("loopKey"), color: "thread", shape: "line" },
    fault,
  ];
}
