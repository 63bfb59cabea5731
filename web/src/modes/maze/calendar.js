// The daily maze's week and streak.
import { navigate } from "../../ui/address.js";
import { button, el, fill } from "../../ui/dom.js";
import { clockTime, language, utcDate } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { warn } from "../../ui/messages.js";
import { dailyResults } from "./records.js";
import { t } from "./words.js";

const MIDNIGHT_WATCH_MS = 5000;

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function formatDate(date, parts) {
  return new Date(date).toLocaleDateString(language(), { ...parts, timeZone: "UTC" });
}

/**
 * @param {import("../../ui/page.js").Page} page
 * @param {string} date
 */
export async function dailyCalendar(page, date) {
  const element = el("div", { class: "maze-calendar" });
  let today = utcDate();

  async function refresh() {
    const results = new Map(dailyResults.all());
    const solved = [...results].filter(([, result]) => result.onTheDay).map(([day]) => day);
    const { streak, week, earlier, later } = await page.call("daily.calendar", {
      date,
      today,
      solved_on_the_day: solved,
    });
    const result = results.get(date);
    const standing = [
      t("streak", { count: streak }),
      result && t("dailySolved", { time: clockTime(result.milliseconds, true) }),
    ];
    const onward = turnButton(t("later"), "forward", later);
    const summary = el("p", {}, standing.filter(Boolean).join(" · "));
    const days = week.map((day) => dayLink(day, date, results.has(day.date)));
    fill(
      element,
      el("div", {}, turnButton(t("earlier"), "back", earlier), summary, onward),
      el("nav", { "aria-label": t("week") }, ...days),
    );
  }

  const watch = setInterval(() => {
    if (today === utcDate()) return;
    today = utcDate();
    const action = button(t("playToday"), () => navigate("#/daily"));
    warn(t("newDay"), { signal: page.signal, action });
    refresh();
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
function turnButton(label, shape, link) {
  const look = /** @type {const} */ ({ icon: shape, kind: "quiet", iconOnly: true });
  return Object.assign(
    button(label, () => link && navigate(link), look),
    { disabled: !link },
  );
}

/**
 * @param {import("meiro/bridge/daily").Day} day
 * @param {string} current
 * @param {boolean} solved
 */
function dayLink({ date, link }, current, solved) {
  const name = formatDate(date, { weekday: "long", month: "long", day: "numeric" });
  const attributes = {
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
    solved ? icon("star") : el("span", seen, new Date(date).getUTCDate()),
    el("span", { class: "unseen" }, solved ? t("daySolved", { day: name }) : name),
  );
}
