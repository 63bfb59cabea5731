// Fingers, the mouse and the zoom keys, on the maze's canvas.
import { button, el } from "../../ui/dom.js";
import { distance, onGestures } from "../../ui/gestures.js";
import { onKeys } from "../../ui/keys.js";
import { t } from "./words.js";

/** @typedef {import("../../ui/gestures.js").Spot} Spot */

const ZOOM_STEP = 1.5;
const SMALLEST_GRIP = 26; // pixels round the player in which a press takes hold of them
const MOST_CELLS_SHOWN_FIRST = 10_000;
const DRAG_SLACK = 0.7; // a camera that moved much under a dragging finger would drag it on

/**
 * @param {import("./session.js").Session} session
 * @param {(wish: import("../../board/steering.js").Wish) => void} wish
 * @param {AbortSignal} signal
 * @returns {HTMLElement} the zoom buttons
 */
export function attachControls(session, wish, signal) {
  const { scene } = session;
  const { camera, minimap, surface } = scene;
  let onMinimap = false;
  surface.canvas.dataset.board = "";

  function showButtons() {
    buttons.hidden = camera.showsAll && (camera.fitsToPlay || scene.review !== null);
  }

  /** @param {() => void} change */
  function moveCamera(change) {
    change();
    showButtons();
    scene.redraw();
  }

  /** @param {number} factor */
  function zoomOnPlayer(factor) {
    const player = camera.toCanvas(scene.thread.end);
    const middle = { x: camera.width / 2, y: camera.height / 2 };
    const inView =
      Math.abs(player.x - middle.x) < middle.x && Math.abs(player.y - middle.y) < middle.y;
    moveCamera(() => camera.zoom(factor, inView ? player : middle));
  }

  function toggleOverview() {
    moveCamera(() => camera.toggleOverview());
    camera.centre(scene.thread.end);
  }

  /** @param {Spot} spot */
  function drag(spot) {
    if (onMinimap) moveCamera(() => camera.centre(minimap.toMap(spot)));
    else wish({ kind: "trace", ...camera.toMap(spot) });
  }

  onGestures(surface.canvas, signal, {
    grab(spot) {
      onMinimap = !camera.showsAll && minimap.toMap(spot).inside;
      if (onMinimap) drag(spot);
      const grip = Math.max(SMALLEST_GRIP, 1.3 * camera.scale);
      const isOnBall = distance(spot, camera.toCanvas(scene.thread.end)) < grip;
      return onMinimap || (isOnBall && !scene.puzzle?.look.byTurns);
    },
    drag,
    slanting: session.slants,
    tap: drag,
    swipe: (_, angle) => wish({ kind: "run", angle }),
    pan: (dx, dy) => moveCamera(() => camera.pan(dx, dy)),
    zoom: (factor, spot) => moveCamera(() => camera.zoom(factor, spot)),
  });

  onKeys(signal, (key) => {
    if (key === "+" || key === "=") zoomOnPlayer(ZOOM_STEP);
    else if (key === "-") zoomOnPlayer(1 / ZOOM_STEP);
    else if (key === "0") toggleOverview();
    else return false;
    return true;
  });

  const buttons = el(
    "div",
    { class: "maze-zoom", hidden: true },
    button(t("zoomOut"), () => zoomOnPlayer(1 / ZOOM_STEP), {
      icon: "minus",
      iconOnly: true,
      key: "-",
    }),
    button(t("zoomIn"), () => zoomOnPlayer(ZOOM_STEP), { icon: "plus", iconOnly: true, key: "+" }),
    button(t("overview"), toggleOverview, { icon: "fit", iconOnly: true, key: "0" }),
  );
  // A shape too wide to play whole, such as a name on a phone, is seen whole until the first move.
  const { form, map } = session.game;
  const isSmallShape = "joins" in map && map.joins.length <= MOST_CELLS_SHOWN_FIRST;
  let introducing = isSmallShape && Boolean(form.shape || form.mask) && !session.state.steps;
  if (introducing) camera.showOverview();
  session.addEventListener("change", () => {
    if (!introducing || !session.state.steps) return;
    introducing = false;
    camera.leaveOverview();
    camera.centre(scene.thread.end);
  });
  session.addEventListener("change", showButtons);
  session.addEventListener("won", showButtons);
  const observer = new ResizeObserver(showButtons);
  observer.observe(surface.canvas);
  signal.addEventListener("abort", () => observer.disconnect());
  return buttons;
}

/**
 * How much of the view the player may roam before the camera follows.
 * @param {import("../../board/steering.js").Wish} wish
 */
export function slackFor(wish) {
  return wish.kind === "trace" ? DRAG_SLACK : undefined;
}
