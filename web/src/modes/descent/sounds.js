import { feel } from "../../ui/sound.js";

const EARSHOT = 6; // cells; each surge is heard once the water is this near

/** @param {import("./session.js").Session} session */
export function soundRun(session) {
  let before = session.frame;
  session.addEventListener("frame", (event) => {
    const cause = /** @type {CustomEvent} */ (event).detail;
    const [was, { wound, added, drowned, gap, lastSurge }] = [before, session.frame];
    before = session.frame;
    if (cause === "begin" || was.drowned) return;
    if (drowned) return feel("lose");
    if (lastSurge !== was.lastSurge && gap <= EARSHOT) feel("water");
    if (added.length || wound) feel(added.length ? "step" : "rewind");
    else if (cause === "run" || cause === "step") feel("bump");
  });
}
