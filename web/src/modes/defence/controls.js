// Pointing and building. A finger sees a move while it is down, and makes it when it lifts.

import { navigate } from "../../ui/address.js";
import { onCommands } from "../../ui/commands.js";
import { onGestures } from "../../ui/gestures.js";
import { directionOf, onKeys } from "../../ui/keys.js";
import { clamp } from "../../ui/numbers.js";
import { openGuide } from "./guide.js";
import { fastSetting } from "./projector.js";
import { TOOLS } from "./session.js";

/** @import { Session } from "./session.js" */

const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/**
 * @param {Session} session
 * @param {import("./scene.js").Scene} scene
 */
export function attachControls(session, scene) {
  const { signal } = session.page;
  const { canvas } = scene.surface;
  let hovers = false;
  let pressedToBuild = false; // and not during a wave that has ended since
  /** @param {PointerEvent} event */
  function hover({ pointerType, offsetX: x, offsetY: y, type }) {
    hovers = pointerType === "mouse";
    if (hovers) session.point(type === "pointerleave" ? undefined : scene.tileAt({ x, y }));
  }
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerleave"])) {
    canvas.addEventListener(type, hover, { signal });
  }
  onGestures(canvas, signal, {
    grab(spot) {
      pressedToBuild = session.isBuilding;
      session.point(scene.tileAt(spot));
      return true;
    },
    drag: (spot) => session.point(scene.tileAt(spot)),
    drop(spot) {
      const tile = spot && scene.tileAt(spot);
      if (tile && pressedToBuild) session.play(tile, hovers);
      else session.point(undefined);
    },
  });
  onKeys(signal, (key, { repeat }) => {
    if (session.projector) return !repeat && duringWave(session, key);
    return session.isBuilding && whileBuilding(session, key, repeat);
  });
  onCommands(signal, {
    next: () => navigate("#/defence"),
    restart: () => session.startOver(),
    undo: () => session.isBuilding && session.undo(),
    menu: () => openGuide(session),
  });
}

/**
 * @param {Session} session
 * @param {string} key
 */
function duringWave(session, key) {
  if (key === "f") fastSetting.set(!fastSetting.get());
  else if (key === "g") session.projector?.skip();
  else if (key === "escape") session.stopWatching();
  else return false;
  return true;
}

/**
 * @param {Session} session
 * @param {string} key
 * @param {boolean} repeat
 */
function whileBuilding(session, key, repeat) {
  const { cursor, ground } = session;
  const direction = directionOf(key);
  const tool = TOOLS[Number(key) - 1];
  const [x, y] = ground.stops[0];
  if (direction && cursor) {
    const [dx, dy] = STEPS[direction];
    session.point({
      x: clamp(cursor.x + dx, 0, ground.width - 1),
      y: clamp(cursor.y + dy, 0, ground.height - 1),
    });
  } else if (direction) session.point({ x, y });
  else if (key === "]" || key === "[") followRoute(session, key === "]" ? 1 : -1);
  else if (tool) session.choose(tool);
  else if (key === "escape") session.point(undefined);
  else if (repeat) return false;
  else if (key === "g") session.fight();
  else if (key !== "enter" && key !== " ") return false;
  else if (cursor) session.play(cursor, true);
  else session.point({ x, y });
  return true;
}

/** @type {WeakMap<Session, number>} The route may cross itself, so a tile does not say how far. */
const stepsFollowed = new WeakMap();

/**
 * Point at the next tile of the route, or the one before: how it is read without seeing it.
 * @param {Session} session
 * @param {number} way
 */
function followRoute(session, way) {
  const { route } = session.own.plan;
  const here = `${session.cursor?.x},${session.cursor?.y}`;
  let step = stepsFollowed.get(session) ?? 0;
  if (String(route[step]) !== here) step = route.map(String).indexOf(here);
  step = clamp(step + way, 0, route.length - 1);
  stepsFollowed.set(session, step);
  session.point({ x: route[step][0], y: route[step][1] });
}
