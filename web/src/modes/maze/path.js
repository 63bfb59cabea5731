// The path: the chapter that a stage is in, its stars, and the way on.
import { notePathStars, pathStars } from "../../saves/games.js";
import { navigate } from "../../ui/address.js";
import { el, fill } from "../../ui/dom.js";
import { kindTitle } from "../../ui/kind-words.js";
import { describeStars, stageLink } from "../../ui/stages.js";
import { turnButton } from "./calendar.js";
import { t } from "./words.js";

/** @import { Page } from "../../ui/page.js" */

/**
 * @param {Page} page
 * @param {number} current
 */
export async function pathChapter(page, current) {
  const { chapters } = await page.call("path.contents", { passed: [] });
  const element = el("div", { class: "maze-calendar maze-path" });
  const index = chapters.findIndex((stages) => stages.some(({ number }) => number === current));

  function refresh() {
    const stars = pathStars();
    const [earlier, later] = [index - 1, index + 1].map((at) => chapters[at]?.[0].link ?? null);
    const links = chapters[index].map((stage) => stageLink(stage, stars, current));
    fill(
      element,
      el(
        "div",
        {},
        turnButton(t("earlierStages"), "back", earlier),
        el("p", {}, describeStars(stars, chapters.flat().length)),
        turnButton(t("laterStages"), "forward", later),
      ),
      el("nav", { class: "stages", "aria-label": t("path") }, ...links),
    );
  }

  refresh();
  return { element, refresh };
}

/**
 * A stage keeps its stars. It and the first screen lead along the path; past its end lies Today.
 * @param {import("./session.js").Session} session
 * @returns {Promise<{next: () => void, label?: string} | null>} null for any other maze
 */
export async function wayOnward(session) {
  const { page, game, scene } = session;
  if (!game.stage && !game.isWelcome) return null;
  const passed = [...pathStars().keys()];
  const after = game.stage;
  const { chapters, next } = await page.call("path.contents", { passed, after });
  const stages = chapters.flat();
  if (after) {
    session.addEventListener("won", () => scene.review && notePathStars(after, scene.review.stars));
    const link =
      stages[after]?.link ?? (next && next !== after ? stages[next - 1].link : "#/today");
    return { next: () => navigate(link) };
  }
  // Whoever has won the first screen has no need of a lesson in squares.
  const novelty = stages.find(({ isLesson, number }) => isLesson && number > 1);
  const stage = passed.length ? next && stages[next - 1] : novelty;
  if (!stage) return { next: () => navigate("#/daily"), label: t("nextIs", { what: t("daily") }) };
  return { next: () => navigate(stage.link), label: t("nextIs", { what: kindTitle(stage.kind) }) };
}
