// The end of a run.

import { dailyMazes } from "../../saves/games.js";
import { commandButton, waysOn } from "../../ui/commands.js";
import { el } from "../../ui/dom.js";
import { clockTime, sentences } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { starsText, stripText } from "../../ui/marks.js";
import { tell } from "../../ui/messages.js";
import { share } from "../../ui/share.js";
import { t as common } from "../../ui/words.js";
import { aidsNote, describeAids, t } from "./words.js";

/**
 * @param {import("./session.js").Session} session
 * @param {import("meiro/bridge/maze_review").Review} review
 * @param {{next: () => unknown, label?: string}} way on from here
 */
export function resultCard(session, review, { next, label }) {
  const { state, game } = session;
  const { puzzle } = session.scene;
  const stars = el(
    "div",
    { class: "maze-stars", role: "img", "aria-label": t("stars", { count: review.stars }) },
    ...[1, 2, 3].map((star) =>
      el("span", { class: star <= review.stars && "earned" }, icon("star")),
    ),
  );
  const title = t(state.steps === game.par && !state.aids.length ? "perfect" : "solved");
  const news = [
    puzzle?.describeResult(review.race) ?? describeRace(review.race),
    session.ending?.isNewBest === true && t("newBest"),
    state.aids.length > 0 && t("youUsed", { aids: describeAids(state.aids) }),
    !puzzle && describeDetours(review.detours),
  ];
  // A ghost would show the way, so the daily result to paste goes without one.
  const shareResult = game.day ? () => shareMaze(game) : undefined;
  const challenge = session.rival ? t("sendBack") : game.day ? t("sendGhost") : common("share");
  return el(
    "section",
    { class: "play-result" },
    el("div", { class: "maze-verdict" }, el("h2", {}, title), stars),
    el("p", {}, sentences(...news)),
    el(
      "p",
      { class: "note maze-legend" },
      el("span", { class: "maze-legend-thread" }, t("yourThread")),
      el("span", { class: "maze-legend-route" }, t("bestRoute")),
    ),
    el("p", { class: "note maze-rule" }, puzzle?.starRule ?? t("starRule")),
    el(
      "div",
      { class: label ? "play-onward maze-inviting" : "play-onward" },
      ...waysOn({ next, label, retry: () => session.restart(), share: shareResult }),
      commandButton("share", () => shareRun(session, review), { label: challenge }),
    ),
  );
}

/** @param {import("meiro/bridge/maze_review").Race | null} race */
function describeRace(race) {
  if (!race) return "";
  const { byHelp, byTime } = race;
  if (byHelp && byHelp * byTime <= 0) return t(byHelp > 0 ? "beatByHelp" : "lostByHelp");
  const seconds = (Math.abs(byTime) / 1000).toFixed(1);
  return byTime ? t(byTime > 0 ? "beat" : "lostTo", { seconds }) : t("tied");
}

/** @param {import("meiro/bridge/maze_review").Detour[]} detours */
function describeDetours(detours) {
  if (!detours.length) return "";
  const steps = detours.reduce((sum, detour) => sum + detour.steps, 0);
  const lost = detours.reduce((sum, detour) => sum + detour.milliseconds, 0);
  return t("detours", { count: detours.length, steps, seconds: (lost / 1000).toFixed(1) });
}

/**
 * @param {import("./session.js").Session} session
 * @param {import("meiro/bridge/maze_review").Review} review
 */
async function shareRun({ game, state, scene }, { challenge }) {
  if (!game.shareable) return shareMaze(game);
  const time = clockTime(state.milliseconds, true);
  const words = scene.puzzle?.challenge ?? t("challenge", { time, aids: aidsNote(state.aids) });
  await share(challenge ?? game.link, words);
  if (!challenge) tell(t("runTooLong"));
}

/**
 * The maze alone, with the day's result if it has one.
 * @param {import("meiro/bridge/maze").Game} game
 */
export function shareMaze({ link, shareable, day }) {
  if (!shareable) return tell(common("tooBig"));
  const result = day && dailyMazes.get(day);
  if (!day || !result) return share(link);
  const text = t("dailyResult", {
    date: day.date,
    stars: starsText(result.stars),
    time: clockTime(result.milliseconds, true),
    steps: result.steps,
    par: result.par,
    aids: aidsNote(result.aids),
    strip: stripText(result.strip),
  });
  return share(link, text);
}
