// `#/today`: the way to every game, every unfinished run and every result.
import "./today.css";
import { pickMazeFile } from "../../maze-files/index.js";
import { dateAt, nextTurn } from "../../saves/days.js";
import { offerUndo } from "../../saves/keeper.js";
import { describeTurn, formatDate } from "../../ui/dates.js";
import { button, el, fill } from "../../ui/dom.js";
import { starsText } from "../../ui/marks.js";
import { oneAtATime } from "../../ui/queue.js";
import { GAMES, TOOLS } from "./games.js";
import { gather } from "./gather.js";
import { pathSection, statistics } from "./summary.js";
import { dotted, t } from "./words.js";

/** @import { Named, NamedRun } from "./gather.js" */

const LISTED = 10;
const MIDNIGHT_WATCH_MS = 5000;

/** @param {import("../../ui/page.js").Page} page */
export async function mount(page) {
  const { signal } = page;
  const sheet = el("div", { class: "today" });
  const inTurn = oneAtATime();
  const refresh = () => inTurn(show);
  const days = () => `${dateAt(1)} ${dateAt(2)}`;
  let shownOn = days();

  async function show() {
    shownOn = days();
    const { unfinished, abandoned, results } = await gather(page);
    const cards = await Promise.all(GAMES.map((game) => card(page, game, unfinished, results)));
    const [numbers, path] = [await statistics(page, results), await pathSection(page)];
    const opened = [...sheet.querySelectorAll("details[open]")].map(({ id }) => id);
    const hadFocus = sheet.contains(document.activeElement);
    const date = formatDate(dateAt(2), { weekday: "long", month: "long", day: "numeric" });
    const heading = el("h2", { tabindex: -1 }, t("unfinished"));
    const takenBack = abandoned.map((run) => row(run, restoreButton(run)));
    fill(
      sheet,
      el(
        "div",
        { class: "today-head" },
        el("h1", {}, t("title")),
        el("p", { class: "note" }, dotted(date, describeTurn(nextTurn(2)))),
      ),
      numbers,
      el(
        "nav",
        { class: "today-games", "aria-label": t("dailies") },
        ...cards.filter((_, index) => GAMES[index].daily),
      ),
      path,
      el(
        "nav",
        { class: "today-games", "aria-label": t("games") },
        ...cards.filter((_, index) => !GAMES[index].daily),
      ),
      el(
        "section",
        { class: "today-unfinished" },
        heading,
        ...list(
          "unfinished",
          unfinished.map((run) => row(run, removeButton(run))),
          t("noneUnfinished"),
        ),
        folded("abandoned", t("abandoned", { count: abandoned.length }), takenBack),
      ),
      el(
        "section",
        { class: "today-results" },
        el("h2", {}, t("results")),
        ...list(
          "results",
          results.map((result) => row(result)),
          t("noResults"),
        ),
      ),
      el(
        "section",
        { class: "today-tools" },
        el("h2", {}, t("more")),
        el(
          "p",
          {},
          button(t("solvePicture"), pickMazeFile),
          ...TOOLS.map(([name, href]) => el("a", { class: "button", href }, t(name))),
        ),
      ),
    );
    for (const details of sheet.querySelectorAll("details")) {
      details.open = opened.includes(details.id);
    }
    if (hadFocus) heading.focus({ preventScroll: true });
  }

  /** @param {NamedRun} run */
  function removeButton({ runs, id, name, detail }) {
    const remove = () => {
      runs.restart(id);
      offerUndo(t("removed"), () => restore(runs, id));
      refresh();
    };
    const label = t("remove", { name: dotted(name, detail) });
    return button(label, remove, { icon: "close", kind: "quiet", iconOnly: true });
  }

  /** @param {NamedRun} run */
  function restoreButton({ runs, id, name, detail }) {
    const label = t("restore", { name: dotted(name, detail) });
    return button(label, () => restore(runs, id), {
      icon: "restart",
      kind: "quiet",
      iconOnly: true,
    });
  }

  /**
   * @param {NamedRun["runs"]} runs
   * @param {string} id
   */
  function restore(runs, id) {
    runs.undo(id);
    refresh();
  }

  await show();
  page.root.append(sheet);
  // Another tab may have played meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  const watch = setInterval(() => shownOn === days() || refresh(), MIDNIGHT_WATCH_MS);
  signal.addEventListener("abort", () => clearInterval(watch));
}

/**
 * @param {import("../../ui/page.js").Page} page
 * @param {import("./games.js").Game} game
 * @param {Named[]} unfinished
 * @param {Named[]} results
 */
async function card(page, game, unfinished, results) {
  const own = results.filter((result) => result.game === game);
  const played = [...own, ...unfinished].find((line) => line.game === game && line.isToday);
  const isOver = own.some((line) => line === played);
  const state = played ? dotted(!isOver && t("begun"), played.text) : t("notPlayed");
  const news = dotted(await game.standing?.(own, page), Boolean(game.daily) && state);
  const turn = isOver && game.daily === 1 && describeTurn(nextTurn(1));
  return el(
    "a",
    { class: game.daily ? "today-card daily" : "today-card", href: game.link },
    emblem(game),
    el(
      "div",
      {},
      el("h2", {}, game.title()),
      el("p", { class: "note" }, game.about()),
      news && el("p", { class: "today-standing" }, news, " ", stars(played)),
      turn && el("p", { class: "note" }, turn),
    ),
  );
}

/** @param {import("./games.js").Game} game */
function emblem({ emblem: paths }) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", "today-emblem");
  svg.setAttribute("viewBox", "-2 -2 54 54");
  svg.setAttribute("aria-hidden", "true");
  for (const path of paths) {
    svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  }
  return svg;
}

/** @param {Named} [line] */
function stars(line) {
  return !!line?.stars && el("span", { class: "today-stars" }, starsText(line.stars));
}

/**
 * @param {Named} line
 * @param {HTMLElement} [action]
 */
function row(line, action) {
  const { link, game, name, detail, text } = line;
  const title = el("span", {}, el("b", {}, name), " ", el("span", { class: "note" }, detail));
  const words = el("div", {}, title, " ", el("span", {}, stars(line), text));
  return el("li", {}, el("a", { href: link }, emblem(game), words), action);
}

/**
 * The latest rows, with the rest folded away.
 * @param {string} name
 * @param {HTMLElement[]} rows
 * @param {string} whenEmpty
 */
function list(name, rows, whenEmpty) {
  if (!rows.length) return [el("p", { class: "note today-empty" }, whenEmpty)];
  const older = rows.slice(LISTED);
  return [
    el("ul", {}, ...rows.slice(0, LISTED)),
    folded(name, t("older", { count: older.length }), older),
  ];
}

/**
 * @param {string} name
 * @param {string} summary
 * @param {HTMLElement[]} rows
 */
function folded(name, summary, rows) {
  if (!rows.length) return null;
  return el("details", { id: `today-${name}` }, el("summary", {}, summary), el("ul", {}, ...rows));
}
