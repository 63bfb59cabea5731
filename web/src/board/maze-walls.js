import { StrokeWalls } from "./stroke-walls.js";
import { TileWalls } from "./tile-walls.js";

/**
 * The source of walls for whatever `maze_map` has sent.
 * @param {import("meiro/bridge/maps").TileMap | import("meiro/bridge/stroke_maps").StrokeMap} map
 */
export function wallsOf(map) {
  return "figures" in map ? new StrokeWalls(map) : new TileWalls(map);
}
