// The daily maze's week and streak.
import { dateAt, nextTurn } from "../../saves/days.js";
import { dailyMazes, mazeStreaks } from "../../saves/games.js";
import { navigate } from "../../ui/address.js";
import { describeTurn, formatDate } from "../../ui/dates.js";
import { button, el, fill } from "../../ui/dom.js";
import { clockTime } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { warn } from "../../ui/messages.js";
import { t } from "./words.js";

const MIDNIGHT_WATCH_MS = 5000;

/**
 * @param {import("../../ui/page.js").Page} page
 * @param {import("../../saves/days.js").Day} day
 */
export async function dailyCalendar(page, { version, date }) {
  const element = el("div", { class: "maze-calendar" });
  let today = dateAt(version);
  let todaysLink = "";

  async function refresh() {
    // A day has its star whichever version's maze was solved, and this version's comes last.
    const all = dailyMazes.all();
    const own = all.filter((day) => day.version === version);
    const results = new Map([...all, ...own].map((day) => [day.date, day.result]));
    const { current: streak } = await mazeStreaks(page);
    const calendar = await page.call("daily.calendar", { version, date, today });
    const { week, earlier, later } = calendar;
    todaysLink = calendar.today;
    const result = dailyMazes.get({ version, date });
    const standing = [
      t("streak", { count: streak }),
      result &&
        t(result.onTheDay ? "dailySolved" : "dailyLate", {
          time: clockTime(result.milliseconds, true),
        }),
    ];
    const onward = turnButton(t("later"), "forward", later);
    const next = el("small", { class: "maze-next-day" }, describeTurn(nextTurn(version)));
    const summary = el("p", {}, standing.filter(Boolean).join(" · "), next);
    const days = week.map((day) => dayLink(day, date, results.get(day.date)));
    fill(
      element,
      el("div", {}, turnButton(t("earlier"), "back", earlier), summary, onward),
      el("nav", { "aria-label": t("week") }, ...days),
    );
  }

  const watch = setInterval(() => {
    if (today === dateAt(version)) return;
    today = dateAt(version);
    const action = button(t("playToday"), () => navigate(todaysLink));
    refresh().then(() => warn(t("newDay"), { signal: page.signal, action }));
  }, MIDNIGHT_WATCH_MS);
  page.signal.addEventListener("abort", () => clearInterval(watch));
  await refresh();
  return { element, refresh };
}

/**
 * @param {string} label
 * @param {string} shape
 * @param {string | null} link
 */
export function turnButton(label, shape, link) {
  const look = /** @type {const} */ ({ icon: shape, kind: "quiet", iconOnly: true });
  return Object.assign(
    button(label, () => link && navigate(link), look),
    { disabled: !link },
  );
}

/**
 * @param {import("meiro/bridge/daily").Day} day
 * @param {string} current
 * @param {import("meiro/bridge/maze_review").DailyResult} [result]
 */
function dayLink({ date, link }, current, result) {
  const name = formatDate(date, { weekday: "long", month: "long", day: "numeric" });
  const attributes = {
    class: result && !result.onTheDay && "late",
    href: link ?? undefined,
    role: link ? undefined : "link",
    "aria-disabled": link ? undefined : "true",
    "aria-current": date === current && "date",
  };
  const seen = { "aria-hidden": "true" };
  return el(
    "a",
    attributes,
    el("small", seen, formatDate(date, { weekday: "narrow" })),
    result ? icon("star") : el("span", seen, new Date(date).getUTCDate()),
    el(
      "span",
      { class: "unseen" },
      result ? t(result.onTheDay ? "daySolved" : "dayLate", { day: name }) : name,
    ),
  );
}
