import { Camera } from "../board/camera.js";
import { drawBall, drawFlag } from "../board/thread.js";
import { WallLayer } from "../board/wall-layer.js";
import { el } from "../ui/dom.js";
import { Surface } from "../ui/surface.js";
import { t } from "./words.js";

const SMALLEST_MARK = 6; // CSS pixels

/**
 * The whole map with its start and goals. The route is left out: it may be about to be played.
 * @param {import("meiro/bridge/files").Reading} reading
 * @param {AbortSignal} signal
 */
export function preview({ map, start, goals }, signal) {
  const camera = new Camera(map);
  camera.showOverview();
  const walls = new WallLayer(map);
  const surface = new Surface({
    label: t("preview"),
    signal,
    onChange: () => camera.resize(surface.width, surface.height),
    draw(context) {
      const color = (/** @type {string} */ name) => surface.color(name);
      const radius = Math.max(map.lattice ? 0.6 : 0.4, SMALLEST_MARK / camera.scale);
      walls.draw(surface, camera, color("ink"));
      camera.aim(context);
      for (const [x, y] of goals) drawFlag(context, { x, y }, radius, color);
      drawBall(context, { x: start[0], y: start[1] }, radius, color);
    },
  });
  return el("div", { class: "file-preview" }, surface.canvas);
}
