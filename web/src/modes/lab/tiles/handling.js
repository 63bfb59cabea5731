// Pointing at a board and editing it, by mouse, finger or keyboard.

import { button } from "../../../ui/dom.js";
import { onGestures } from "../../../ui/gestures.js";
import { onKeys } from "../../../ui/keys.js";
import { announce } from "../../../ui/messages.js";
import { onUndo } from "../frame/controls.js";
import { t } from "./words.js";

/** @typedef {import("../../../ui/gestures.js").Spot} Spot */
/** @import { Edit } from "meiro/bridge/lab/maps" */
/** @typedef {Omit<Edit, "x" | "y">} Brush */

/**
 * @typedef {object} Tools
 * @property {(spot: Spot, finger: boolean) => Brush | undefined} [grab]
 *   what a drag from here does. If nothing, it moves the camera.
 * @property {Brush} [tap] what a tap does where nothing was grabbed
 * @property {Record<string, Brush>} [keys] what these keys do at the cursor; Enter always toggles
 * @property {() => Promise<string>} [describe] more about the cursor's tile, for a screen reader
 */

/** @type {Record<string, Spot>} */
const ARROWS = {
  arrowup: { x: 0, y: -1 },
  arrowright: { x: 1, y: 0 },
  arrowdown: { x: 0, y: 1 },
  arrowleft: { x: -1, y: 0 },
};
const ZOOM = 1.6;
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": ZOOM, "=": ZOOM, "-": 1 / ZOOM, 0: 0 };
const LEAP = 5;

/**
 * @param {import("./scene.js").Scene} scene
 * @param {import("./workbench.js").Workbench} bench
 * @param {Tools} tools
 */
export function handleBoards(scene, bench, tools) {
  for (const { surface } of scene.boards) {
    Object.assign(surface.canvas, { role: "application", tabIndex: 0 });
    handlePointer(surface.canvas, scene, bench, tools);
    handleCursor(surface.canvas, scene, tools);
  }
  /** @type {Record<string, Brush>} */
  const brushes = { enter: { kind: "toggle" }, ...tools.keys };
  onKeys(scene.signal, (key) => {
    if (Object.hasOwn(brushes, key) && scene.cursor)
      bench.edit([{ ...brushes[key], ...scene.cursor }]);
    else if (Object.hasOwn(ZOOM_KEYS, key)) scene.zoom(ZOOM_KEYS[key]);
    else return false;
    return true;
  });
  onUndo(scene.signal, () => bench.undo());
}

/** @param {import("./scene.js").Scene} scene */
export function zoomButtons(scene) {
  return [
    button(t("zoomOut"), () => scene.zoom(1 / ZOOM), { icon: "minus", iconOnly: true }),
    button(t("zoomIn"), () => scene.zoom(ZOOM), { icon: "plus", iconOnly: true }),
  ];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./scene.js").Scene} scene
 * @param {import("./workbench.js").Workbench} bench
 * @param {Tools} tools
 */
function handlePointer(canvas, scene, bench, { grab, tap }) {
  /** @type {{brush: Brush, last: Spot, begun: boolean} | undefined} */
  let held;
  let finger = false;

  // A stroke begins only on leaving its first tile or on release, so that a pinch draws nothing.
  canvas.addEventListener("pointerdown", (event) => {
    finger = event.pointerType !== "mouse";
    held = undefined;
  });
  canvas.addEventListener("pointerup", () => {
    if (held && !held.begun && paints(held.brush)) bench.edit([{ ...held.brush, ...held.last }]);
    held = undefined;
  });
  canvas.addEventListener("pointermove", ({ pointerType, offsetX: x, offsetY: y }) => {
    if (pointerType !== "touch") scene.point(scene.tileAt({ x, y }));
  });
  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") scene.point(null);
  });

  onGestures(canvas, scene.signal, {
    grab(spot) {
      const [brush, last] = [grab?.(spot, finger), scene.tileAt(spot)];
      held = brush && { brush, last, begun: false };
      scene.point(last);
      return Boolean(held);
    },
    drag(spot) {
      const tile = scene.tileAt(spot);
      if (!held || (tile.x === held.last.x && tile.y === held.last.y)) return;
      const { brush, last, begun } = held;
      held = { brush, last: tile, begun: true };
      scene.point(tile);
      const edits = (paints(brush) ? scene.layout.line(last, tile) : [tile]).map((at) => ({
        ...brush,
        ...at,
      }));
      bench.edit(edits, begun);
    },
    tap: (spot) => tap && bench.edit([{ ...tap, ...scene.tileAt(spot) }]),
    pan(dx, dy) {
      scene.camera.pan(dx, dy);
      scene.redraw();
    },
    zoom: (factor, spot) => scene.zoom(factor, spot),
  });
}

/** Whether a brush marks every tile that it crosses, or carries something. @param {Brush} brush */
function paints({ kind }) {
  return kind !== "start" && kind !== "goal";
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./scene.js").Scene} scene
 * @param {Tools} tools
 */
function handleCursor(canvas, scene, { describe }) {
  const here = () => scene.cursor ?? scene.tileAt(scene.camera.toCanvas(scene.camera));

  /**
   * @param {Spot} way
   * @param {number} tiles
   */
  async function move(way, tiles) {
    const { layout, camera } = scene;
    let spot = here();
    for (let moved = 0; moved < tiles; moved++) spot = layout.beside(spot, way);
    scene.point(spot);
    camera.follow(spot, 0.7);
    camera.glide(Infinity);
    const place = scene.pointed;
    const tile = t(layout.isWall(place) ? "wallAt" : "passageAt", { tile: layout.nameOf(place) });
    announce([tile, await describe?.()].filter(Boolean).join(" "));
  }

  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && scene.point(here()));
  canvas.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(ARROWS, key)) return;
    move(ARROWS[key], event.shiftKey ? LEAP : 1);
    event.preventDefault();
  });
}
