import { Camera } from "../board/camera.js";
import { takePen } from "../board/ink.js";
import { wallsOf } from "../board/maze-walls.js";
import { drawBall, drawFlag } from "../board/pieces.js";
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
  const walls = wallsOf(map);
  const layer = new WallLayer(walls, "ink");
  const surface = new Surface({
    label: t("preview"),
    signal,
    onChange: () => camera.resize(surface.width, surface.height),
    draw() {
      const radius = Math.max(0.4, 0.3 * walls.passageWidth, SMALLEST_MARK / camera.scale);
      layer.draw(surface, camera);
      const pen = takePen(surface, camera, camera.range);
      for (const [x, y] of goals) drawFlag(pen, { x, y }, radius);
      drawBall(pen, { x: start[0], y: start[1] }, radius);
    },
  });
  return el("div", { class: "file-preview" }, surface.canvas);
}
