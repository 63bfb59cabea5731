// What a screen reader hears during a run.
import { announce } from "../../ui/messages.js";
import { describeWays } from "../../ui/words.js";
import { t } from "./words.js";

const WARNING_GAPS = [8, 3]; // cells; the water is announced as it comes this near

/** @param {import("./session.js").Session} session */
export function narrate(session) {
  let before = session.frame;
  session.addEventListener("frame", (event) => {
    const cause = /** @type {CustomEvent} */ (event).detail;
    const { depth, gap, ways, wound, added, drowned } = session.frame;
    const moved = wound + added.length > 0;
    const pressed = cause !== "wait" && cause !== "trace";
    const news = [
      cause === "begin" && t(session.phase === "paused" ? "pausedSays" : "waitingHow"),
      pressed && !moved && cause !== "begin" && t("blocked"),
      (moved || pressed) && ways.length > 0 && describeWays(ways),
      depth !== before.depth && t("depthSays", { depth }),
      WARNING_GAPS.some((near) => gap <= near && before.gap > near) && t("floodSays", { gap }),
    ].filter(Boolean);
    if (news.length && !drowned) announce(news.join(" "));
    before = session.frame;
  });
  session.addEventListener("phase", () => session.phase === "paused" && announce(t("pausedSays")));
}
