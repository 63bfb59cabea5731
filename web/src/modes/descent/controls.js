// Keys, fingers and the mouse: the same as in the maze, without its camera.
import { steer } from "../../board/steering.js";
import { distance, onGestures } from "../../ui/gestures.js";

/** @typedef {import("../../ui/gestures.js").Spot} Spot */

const SMALLEST_GRIP = 26; // pixels round the player in which a press takes hold of them

/**
 * @param {import("./session.js").Session} session
 * @param {import("./scene.js").Scene} scene
 * @param {AbortSignal} signal
 */
export function attachControls(session, scene, signal) {
  const { surface } = scene;
  surface.canvas.dataset.board = "";
  const wish = steer(signal, (wanted) => session.act(wanted));
  const trace = (/** @type {Spot} */ spot) => wish({ kind: "trace", ...scene.toMap(spot) });

  onGestures(surface.canvas, signal, {
    grab(spot) {
      const grip = Math.max(SMALLEST_GRIP / scene.scale, 1.3);
      scene.dragging = distance(scene.toMap(spot), scene.thread.end) < grip;
      return scene.dragging;
    },
    drag: trace,
    tap: trace,
    swipe: (_, angle) => wish({ kind: "run", angle }),
  });

  function letGo() {
    scene.dragging = false;
    surface.redraw();
  }

  for (const type of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(type, letGo, { signal });
  }
}
