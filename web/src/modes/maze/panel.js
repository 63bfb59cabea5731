// The head and the tools beside the maze.

import { keyHelp, slantLetters } from "../../board/steering.js";
import { navigate } from "../../ui/address.js";
import { commandButton, onCommands } from "../../ui/commands.js";
import { button, el, figures, fill } from "../../ui/dom.js";
import { focusGame, suggest } from "../../ui/focus.js";
import { clockTime } from "../../ui/i18n.js";
import { onKeys } from "../../ui/keys.js";
import { announce } from "../../ui/messages.js";
import { levelTitle } from "../../ui/words.js";
import { dailyCalendar } from "./calendar.js";
import { describeMaze } from "./describe.js";
import { openMenu } from "./menu.js";
import { pathChapter, wayOnward } from "./path.js";
import { resultCard, shareMaze } from "./result.js";
import { aidsNote, t } from "./words.js";

/** @typedef {import("./session.js").Session} Session */

const VARIETY_ICON =
  "M3.5 3.5h7v7h-7zM17.25 3l4.25 7.5H13zM7 13.5a3.75 3.75 0 1 0 .01 0M17.25 13l3.6 2.1v4.2l-3.6 2.1-3.6-2.1v-4.2z";

/** @param {Session} session */
export function buildHead(session) {
  const { game } = session;
  const { element, values } = figures({
    time: t("time"),
    steps: t(game.twist ? "moves" : "steps"),
    par: t("par"),
  });
  fill(values.par, game.par);

  function showTime() {
    const time = clockTime(session.stopwatch.elapsed, session.state.won);
    if (values.time.textContent !== time) fill(values.time, time);
  }

  session.addEventListener("tick", showTime);
  session.addEventListener("won", showTime);
  session.addEventListener("change", () => {
    showTime();
    fill(values.steps, session.state.steps);
  });
  const [title, about] = describeMaze(game);
  const note = el("p", { class: "note", title: about }, about);
  const heading = el("div", { class: "play-title" }, el("h1", {}, title), note);
  return el("div", { class: "play-head" }, heading, element);
}

/**
 * @param {import("../../ui/page.js").Page} page
 * @param {Session} session
 */
export async function buildTools(page, session) {
  const { game, scene } = session;
  const next = async () => navigate(await page.work("maze.next_link"));
  const hint = async () => {
    const advice = await session.hint();
    if (advice) announce(advice);
  };

  const solution = button(t("solution"), () => session.toggleSolution(), {
    icon: "route",
    key: "O",
  });
  const lantern = button(t("lantern"), () => session.toggleLantern(), {
    icon: "lantern",
    key: "T",
  });
  const hintButton = button(t("hint"), hint, { icon: "hint", key: "I" });
  const restart = () => session.restart();
  const menu = () => openMenu(page, session);
  const toolbar = el(
    "div",
    { class: "toolbar" },
    hintButton,
    solution,
    !scene.puzzle && lantern,
    commandButton("restart", restart),
    commandButton("share", () => shareMaze(game)),
    commandButton("menu", menu),
  );
  const way = await wayOnward(session);
  const chapter = game.stage ? await pathChapter(page, game.stage) : null;
  const calendar = game.day ? await dailyCalendar(page, game.day) : chapter;
  const race = el("p", { class: "note maze-race" });
  const touchHelp = el("p", { class: "note for-touch maze-touch-help" }, t("touchHelp"));
  const slants = session.slants && t("keysSlanting", { keys: slantLetters() });
  const help = [touchHelp, keyHelp(t("goalHelp"), slants || t("keysAlso"))];
  const playing = el(
    "div",
    { class: "maze-playing" },
    race,
    toolbar,
    ...(scene.puzzle ? [scene.puzzle.buildKeyHelp(slants)] : help),
  );
  const result = el("div", { class: "maze-outcome" });
  const onward = calendar?.element ?? levelRow(page, game, next);

  function update() {
    solution.setAttribute("aria-pressed", String(scene.solution.length > 0));
    lantern.setAttribute("aria-pressed", String(scene.darkness !== null));
    const ghost = session.rival ?? session.best;
    const values = ghost && {
      time: clockTime(ghost.milliseconds, true),
      aids: aidsNote(ghost.aids),
    };
    const toBeat = ghost && scene.puzzle?.describeGhost(ghost, ghost === session.rival);
    const news = toBeat ?? (values ? t(session.rival ? "racing" : "racingBest", values) : "");
    if (race.textContent !== news) fill(race, news);
    if (session.state.won || !playing.hidden) return;
    const hadFocus = result.contains(document.activeElement);
    playing.hidden = false;
    fill(result);
    if (hadFocus) focusGame();
  }

  session.addEventListener("change", update);
  session.addEventListener("won", () => {
    if (!scene.review) return;
    const card = resultCard(session, scene.review, way ?? { next });
    card.querySelector(".play-onward")?.append(commandButton("menu", menu, { iconOnly: true }));
    playing.hidden = true;
    fill(result, card);
    suggest(card.querySelector("button"));
    announce(
      [...card.querySelectorAll("h2, p:not(.note)")].map((part) => part.textContent).join(". "),
    );
    calendar?.refresh();
  });

  /** @type {Record<string, HTMLElement>} */
  const shortcuts = { i: hintButton, o: solution, t: lantern };
  onKeys(page.signal, (key, event) => {
    if (event.repeat || playing.hidden || !Object.hasOwn(shortcuts, key)) return false;
    shortcuts[key].click();
    return true;
  });
  // The key does what the button on screen says.
  const goOn = () => (way && (game.stage || session.state.won) ? way.next() : next());
  onCommands(page.signal, { next: goOn, restart, menu });
  return el("div", { class: "play-tools maze-tools" }, result, onward, playing);
}

/**
 * @param {import("../../ui/page.js").Page} page
 * @param {import("meiro/bridge/maze").Game} game
 * @param {() => unknown} next
 */
function levelRow(page, game, next) {
  const levels = game.levels.map((level) => {
    const open = async () => navigate(await page.work("maze.level_link", { level }));
    const choice = button(levelTitle(level), open);
    choice.setAttribute("aria-current", String(level === game.level));
    return choice;
  });
  const pick = async () => (await import("./picker.js")).openPicker(page, game);
  return el(
    "div",
    { class: "maze-levels" },
    el("div", { role: "group", "aria-label": t("difficulty") }, ...levels),
    button(t("variety"), pick, { icon: VARIETY_ICON }),
    commandButton("next", next, { label: t("newMaze") }),
  );
}
