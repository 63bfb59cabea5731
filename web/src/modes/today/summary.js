// The top of Today: the player's figures, the day's results to paste, and the path.
import { dateAt } from "../../saves/days.js";
import { dailyMazes, mazeStreaks, pathStars } from "../../saves/games.js";
import { button, el, figures, fill } from "../../ui/dom.js";
import { kindTitle } from "../../ui/kind-words.js";
import { MOST_STARS, starsText } from "../../ui/marks.js";
import { share } from "../../ui/share.js";
import { describeStars, stageLink } from "../../ui/stages.js";
import { GAMES } from "./games.js";
import { t } from "./words.js";

/** @import { Page } from "../../ui/page.js" */
/** @import { Named } from "./gather.js" */

/**
 * @param {Page} page
 * @param {Named[]} results
 */
export async function statistics(page, results) {
  const { current, longest } = await mazeStreaks(page);
  const dailies = dailyMazes.all();
  const { element, values } = figures({
    streak: t("streakNow"),
    longest: t("streakLongest"),
    dailies: t("dailiesSolved"),
    perfect: starsText(MOST_STARS),
  });
  fill(values.streak, current);
  fill(values.longest, longest);
  fill(values.dailies, dailies.length);
  fill(values.perfect, dailies.filter(({ result }) => result.stars === MOST_STARS).length);

  const lines = GAMES.flatMap((game) => {
    const line = results.find((result) => result.game === game && result.isToday);
    return line ? [`${game.title()}: ${game.brief?.(line) ?? line.text}`] : [];
  });
  const text = [`Meiro ${dateAt(2)}`, ...lines, current > 0 && t("streak", { count: current })];
  const paste = () => share("#/today", text.filter(Boolean).join("\n"));
  element.hidden = !dailies.length; // A row of noughts is no welcome.
  return el(
    "div",
    { class: "today-statistics", hidden: element.hidden && !lines.length },
    element,
    lines.length > 0 && button(t("shareDay"), paste, { icon: "share", kind: "primary" }),
  );
}

/** @param {Page} page */
export async function pathSection(page) {
  const stars = pathStars();
  const { chapters, next } = await page.call("path.contents", { passed: [...stars.keys()] });
  const stages = chapters.flat();
  const coming = next && stages[next - 1];
  const rows = chapters.map((chapter) =>
    el("div", { class: "stages" }, ...chapter.map((stage) => stageLink(stage, stars, next))),
  );
  const label = coming && t("nextStage", { number: coming.number, kind: kindTitle(coming.kind) });
  return el(
    "section",
    { class: "today-path" },
    el(
      "div",
      {},
      el("h2", {}, t("path")),
      el("p", { class: "note" }, stars.size ? describeStars(stars, stages.length) : t("pathAbout")),
    ),
    coming && el("a", { class: "button", href: coming.link }, label),
    el(
      "details",
      { id: "today-stages" },
      el("summary", {}, t("stagesPassed", { count: stars.size, all: stages.length })),
      el("nav", { "aria-label": t("path") }, ...rows),
    ),
  );
}
