// Search: edit a map, and watch one or two searches cross it.

import { button, checkbox, el } from "../../../ui/dom.js";
import { distance } from "../../../ui/gestures.js";
import { sentences } from "../../../ui/i18n.js";
import { download } from "../../../ui/share.js";
import { choices, menuField } from "../frame/controls.js";
import { openLab } from "../frame/index.js";
import { Board } from "../tiles/board.js";
import { groundControls } from "../tiles/ground.js";
import { handleBoards } from "../tiles/handling.js";
import { Scene } from "../tiles/scene.js";
import { tileStage } from "../tiles/stage.js";
import { t as tiles } from "../tiles/words.js";
import { Workbench, withIntegers } from "../tiles/workbench.js";
import { about, counters, explanation, legend } from "./commentary.js";
import { searchPicture, stepsOf } from "./picture.js";
import { Readouts } from "./readout.js";
import { t, wordsFor } from "./words.js";

/** @import * as sent from "meiro/bridge/lab/search" */
/** @typedef {Omit<sent.Run, "lanes"> & {lanes: import("./picture.js").Lane[]}} Run */

const TOOLS = /** @type {const} */ (["wall", "open", "look"]);
const PICTURES = /** @type {const} */ ({ png: "image/png", svg: "image/svg+xml" });
/** How near, in pixels, a press must be to pick up the start or a goal when tiles are small. */
const REACH = { mouse: 7, finger: 18 };

/** @param {import("../../../ui/page.js").Page} page */
export async function mount(page) {
  /** @type {Run} */
  let run;
  /** @type {(typeof TOOLS)[number]} */
  let tool = "wall";

  const scene = new Scene(page.signal);
  const bench = new Workbench(page, scene, { begin: "lab.search.begin", pinned: true, load });
  const boards = [t("board"), t("rivalBoard")].map((label, lane) => {
    return new Board(scene, label, () =>
      searchPicture(run, run.lanes.at(lane) ?? run.lanes[0], lab.step),
    );
  });
  const readouts = new Readouts(page, scene, () => lab.step);
  const toolNames = TOOLS.map((name) => /** @type {const} */ ([name, t(name)]));
  const tools = choices(t("tool"), toolNames, (chosen) => {
    tool = chosen;
  });
  const options = optionControls(bench);
  const ground = groundControls(bench);
  const keys = el("p", { class: "note for-keyboard" }, sentences(tiles("keys"), t("keys")));

  /** @type {import("../frame/index.js").Lab} */
  const lab = await openLab(page, {
    view: "search",
    about: t("about"),
    stage: [tileStage(scene, bench, tools.element)],
    controls: [...options.elements, ...ground.elements, pictureButtons(page), keys],
    counters: {},
    show(step) {
      lab.count(Object.fromEntries(counters(run, step).map(({ name, value }) => [name, value])));
      lab.explain(explanation(run, step));
      readouts.refresh();
      scene.redraw();
    },
  });

  /**
   * @param {sent.Run} answer
   * @param {number} [at]
   */
  function load(answer, at) {
    if (!answer.animated && !run) {
      tool = "look"; // on a huge map, a first drag is meant to pan
      tools.set(tool);
    }
    const lanes = answer.lanes.map((lane) => ({
      ...lane,
      steps: lane.steps && withIntegers(lane.steps),
    }));
    run = { ...answer, lanes };
    boards.forEach(({ element, title }, lane) => {
      element.hidden = lane >= run.lanes.length;
      title.textContent = run.lanes[lane]?.steps ? wordsFor(run.lanes[lane].name).name : "";
    });
    options.set(run);
    ground.set(run);
    lab.counters(Object.fromEntries(counters(run, 0).map(({ name, label }) => [name, label])));
    lab.legend(legend(run));
    lab.about(about(run));
    const steps = Math.max(...run.lanes.map(stepsOf));
    lab.load({
      link: run.link,
      shareable: run.shareable,
      steps,
      at,
      pace: Math.max(12, steps / 12),
    });
  }

  await bench.start();
  handleBoards(scene, bench, {
    grab: (spot, finger) =>
      endNear(run, scene, spot, finger) ?? (tool === "look" ? undefined : { kind: tool }),
    keys: { s: { kind: "start" }, g: { kind: "goal" } },
    describe: async () => (await readouts.scores()).join(", "),
  });
}

/**
 * The start or goal that a press picks up, if any.
 * @param {Run} run
 * @param {Scene} scene
 * @param {import("../../../ui/gestures.js").Spot} spot
 * @param {boolean} finger
 * @returns {import("../tiles/handling.js").Brush | undefined}
 */
function endNear({ start, goals }, { camera }, spot, finger) {
  const gaps = [start, ...goals].map(([x, y]) => distance(camera.toCanvas({ x, y }), spot));
  const least = Math.min(...gaps);
  if (least > Math.max(0.6 * camera.scale, finger ? REACH.finger : REACH.mouse)) return;
  const index = gaps.indexOf(least) - 1;
  return index < 0 ? { kind: "start" } : { kind: "goal", index };
}

/** @param {Workbench} bench */
function optionControls(bench) {
  const search = menuField(t("search"), (search) => bench.change({ search }));
  const rival = menuField(t("rival"), (name) => bench.change({ rival: name || null }));
  const diagonal = checkbox(t("diagonal"), false, (on) => bench.change({ diagonal: Number(on) }));
  const menus = el("div", { class: "fields" }, search.element, rival.element);

  /** @param {Run} run */
  function set({ options, searches, animated }) {
    const names = searches.map((name) => /** @type {const} */ ([name, wordsFor(name).name]));
    search.set(options.search, names);
    rival.set(options.rival ?? "", [["", t("nobody")], ...names]);
    /** @type {HTMLInputElement} */ (diagonal.control).checked = Boolean(options.diagonal);
    menus.hidden = !animated;
  }
  return { elements: [menus, diagonal], set };
}

/** @param {import("../../../ui/page.js").Page} page */
function pictureButtons(page) {
  const buttons = Object.entries(PICTURES).map(([format, type]) => {
    async function save() {
      const bytes = await page.work("lab.search.picture", { format });
      download(`meiro-search.${format}`, new Blob([bytes], { type }));
    }
    return button(t(/** @type {keyof typeof PICTURES} */ (format)), save, { icon: "download" });
  });
  return el("div", { class: "fields" }, ...buttons);
}
