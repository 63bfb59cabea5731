// Search: edit a map, and watch one or two searches cross it.

import "./search.css";
import { el } from "../../../ui/dom.js";
import { distance } from "../../../ui/gestures.js";
import { sentences } from "../../../ui/i18n.js";
import { choices } from "../frame/controls.js";
import { openLab } from "../frame/index.js";
import { withIntegers } from "../frame/integers.js";
import { Source } from "../frame/source.js";
import { Board } from "../tiles/board.js";
import { groundControls } from "../tiles/ground.js";
import { handleBoards } from "../tiles/handling.js";
import { Scene } from "../tiles/scene.js";
import { tileStage } from "../tiles/stage.js";
import { t as tiles } from "../tiles/words.js";
import { Workbench } from "../tiles/workbench.js";
import { about, counters, explanation, legend, titleOf } from "./commentary.js";
import { optionControls } from "./options.js";
import { searchPicture, stepsOf } from "./picture.js";
import { Readouts } from "./readout.js";
import { saveButtons } from "./saving.js";
import { t, wordsFor } from "./words.js";

/** @import * as sent from "meiro/bridge/lab/search" */
/** @typedef {Omit<sent.Run, "lanes" | "mud"> & {lanes: import("./picture.js").Lane[], mud: Set<number>}} Run */

const TOOLS = /** @type {const} */ (["wall", "mud", "open", "look"]);
/** How near, in pixels, a press with Look must be to pick up the start or a goal. */
const REACH = { mouse: 7, finger: 18 };
const TOUCH_SCREEN = matchMedia("(pointer: coarse)");

/** @param {import("../../../ui/page.js").Page} page */
export async function mount(page) {
  /** @type {Run} */
  let run;
  /** @type {(typeof TOOLS)[number]} */
  let tool = "wall";

  const scene = new Scene(page.signal);
  const bench = new Workbench(page, scene, { name: "search", pinned: true, load, showOptions });
  const address = await bench.address();
  const boards = [t("board"), t("rivalBoard")].map((label, lane) => {
    return new Board(scene, label, () => {
      const queue = readouts.queues[lane] ?? [];
      return searchPicture(run, scene.layout, run.lanes.at(lane) ?? run.lanes[0], queue, lab.step);
    });
  });
  const readouts = new Readouts(page, scene, () => lab.step);
  const source = new Source(page.signal);
  const toolNames = TOOLS.map((name) => /** @type {const} */ ([name, t(name)]));
  const tools = choices(t("tool"), toolNames, (chosen) => {
    take(chosen);
    scene.point(null);
    return readouts.refresh();
  });
  const options = optionControls(bench, () => lab.step);
  const ground = await groundControls(bench, page);
  const keys = el("p", { class: "note for-keyboard" });
  const saving = saveButtons(page, () => run);

  /** @type {import("../frame/index.js").Lab} */
  const lab = await openLab(page, {
    view: "search",
    address,
    about: t("about"),
    stage: [tileStage(scene, bench, tools.element)],
    beside: source.beside,
    controls: [
      readouts.element,
      source.control,
      ...options.elements,
      ...ground.elements,
      saving.pictureButtons,
      saving.mapButton,
      keys,
    ],
    counters: {},
    show(step) {
      lab.count(Object.fromEntries(counters(run, step).map(({ name, value }) => [name, value])));
      lab.explain(explanation(run, step));
      readouts.refresh();
      source.show(step);
      scene.redraw();
    },
  });

  /** @param {typeof tool} chosen */
  function take(chosen) {
    tool = chosen;
    tools.set(tool);
    readouts.hint = t(!TOUCH_SCREEN.matches ? "point" : tool === "look" ? "tap" : "tapWithLook");
  }

  /**
   * @param {sent.Run} answer
   * @param {number} [at]
   */
  function load(answer, at) {
    // A finger has no way to point but a tap, and on a huge map a first drag is meant to pan.
    if (!run) take(TOUCH_SCREEN.matches || !answer.animated ? "look" : "wall");
    const onTiles = "tiles" in answer.map;
    const offered = TOOLS.filter((name) =>
      name === "mud" ? answer.animated : name !== "wall" || onTiles,
    );
    tools.offer(offered);
    if (!offered.includes(tool)) take("look");
    keys.textContent = sentences(tiles(onTiles ? "keys" : "keysOnCells"), t("keys"));
    saving.mapButton.hidden = !onTiles;
    const lanes = answer.lanes.map((lane) => ({
      ...lane,
      steps: lane.steps && withIntegers(lane.steps),
    }));
    run = { ...answer, lanes, mud: new Set(answer.mud) };
    readouts.queues = [];
    boards.forEach(({ element, title }, lane) => {
      element.hidden = lane >= run.lanes.length;
      title.textContent = run.lanes[lane]?.steps ? titleOf(run.lanes[lane]) : "";
    });
    const traced = lanes.flatMap((lane) =>
      lane.steps?.trace ? [{ name: wordsFor(lane.name).name, trace: lane.steps.trace }] : [],
    );
    source.load(traced, 1);
    lab.counters(Object.fromEntries(counters(run, 0).map(({ name, label }) => [name, label])));
    lab.legend(legend(run));
    lab.about(about(run));
    const steps = Math.max(...run.lanes.map(stepsOf));
    lab.load({
      link: run.link,
      shareable: !run.held,
      steps,
      at,
      pace: Math.max(12, steps / 12),
    });
  }

  function showOptions() {
    options.set(run);
    ground.set(run);
  }

  await bench.start(address);
  handleBoards(scene, bench, {
    grab(spot, finger) {
      if (tool === "look") return endNear(run, scene, spot, REACH[finger ? "finger" : "mouse"]);
      return endNear(run, scene, spot, 0) ?? { kind: tool };
    },
    keys: { s: { kind: "start" }, g: { kind: "goal" }, m: { kind: "mud" } },
    describe: async () => (await readouts.scores()).join(", "),
  });
}

/**
 * The start or goal that a press picks up, if any.
 * @param {Run} run
 * @param {Scene} scene
 * @param {import("../../../ui/gestures.js").Spot} spot
 * @param {number} reach in pixels; a press on its own tile always does
 * @returns {import("../tiles/handling.js").Brush | undefined}
 */
function endNear({ start, goals }, { camera, layout }, spot, reach) {
  const gaps = [start, ...goals].map(([x, y]) => distance(camera.toCanvas({ x, y }), spot));
  const least = Math.min(...gaps);
  if (least > Math.max(0.6 * layout.span * camera.scale, reach)) return;
  const index = gaps.indexOf(least) - 1;
  return index < 0 ? { kind: "start" } : { kind: "goal", index };
}
