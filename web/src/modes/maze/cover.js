// What lies over a maze that is played against others, until its clock starts.
import "./cover.css";
import { pathStars } from "../../saves/games.js";
import { button, el, fill } from "../../ui/dom.js";
import { focusGame } from "../../ui/focus.js";
import { clockTime, strings } from "../../ui/i18n.js";
import { onKeys } from "../../ui/keys.js";
import { kindTitle } from "../../ui/kind-words.js";
import { announce } from "../../ui/messages.js";
import { kindOf } from "./describe.js";

const t = strings({
  en: {
    challenge: "A challenge",
    start: "Start",
    goOn: "Go on",
    starts: "The clock starts when you uncover the maze.",
    stands: "The clock stands at {time}.",
    covered: "The maze is covered. Press an arrow key to start the clock.",
    lesson: "New to this? Try a tiny one",
  },
  ja: {
    challenge: "挑戦状",
    start: "スタート",
    goOn: "続ける",
    starts: "迷路を開くと、計時が始まります。",
    stands: "タイムは{time}で止まっています。",
    covered: "迷路は伏せてあります。矢印キーで計時が始まります。",
    lesson: "初めての方は、小さな迷路で練習",
  },
});

/**
 * Taps and swipes pass through it to the board, where any wish uncovers the maze.
 * @param {import("./session.js").Session} session
 */
export async function buildCover(session) {
  const { page, game } = session;
  if (!session.isContest) return null;
  const kind = kindOf(game);
  const { chapters } = await page.call("path.contents", { passed: [] });
  const first = chapters.flat().find((stage) => stage.kind === kind);
  const lesson = game.twist && first && !pathStars().has(first.number) && first;
  const card = el("div");
  const cover = el("div", { class: "maze-cover", hidden: true }, card);

  function update() {
    if (cover.hidden !== session.isCovered) return;
    if (cover.contains(document.activeElement)) focusGame();
    cover.hidden = !session.isCovered;
    if (cover.hidden) return;
    const { elapsed } = session.stopwatch;
    fill(
      card,
      el("h2", {}, session.rival ? t("challenge") : kindTitle(kind)),
      el("p", { class: "note" }, elapsed ? t("stands", { time: clockTime(elapsed) }) : t("starts")),
      button(t(elapsed ? "goOn" : "start"), () => session.uncover(), { kind: "primary" }),
      lesson && !elapsed && el("a", { href: lesson.link }, t("lesson")),
    );
    announce(t("covered"));
  }

  onKeys(page.signal, (key, event) => {
    if (!session.isCovered || event.repeat || !["enter", " "].includes(key)) return false;
    session.uncover();
    return true;
  });
  session.addEventListener("change", update);
  update();
  return cover;
}
