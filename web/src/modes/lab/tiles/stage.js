import "./tiles.css";
import { el } from "../../../ui/dom.js";
import { zoomButtons } from "./handling.js";

/**
 * A scene's boards under a bar of tools.
 * @param {import("./scene.js").Scene} scene
 * @param {import("./workbench.js").Workbench} bench
 * @param {HTMLElement} lead what the view puts first in the bar
 */
export function tileStage(scene, bench, lead) {
  return el(
    "div",
    { class: "tiles-stage" },
    el("div", { class: "tiles-bar" }, lead, bench.undoButton, ...zoomButtons(scene)),
    el("div", { class: "tiles-boards" }, ...scene.boards.map((board) => board.element)),
  );
}
