import { language, strings } from "./i18n.js";

const t = strings({
  en: {
    today: "Next daily today at {time}",
    tomorrow: "Next daily tomorrow at {time}",
    midnight: "Next daily at midnight",
  },
  ja: {
    today: "次の日替わりは今日の{time}",
    tomorrow: "次の日替わりは明日の{time}",
    midnight: "次の日替わりは今夜0時",
  },
});

/**
 * @param {string} date such as 2027-01-31
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function formatDate(date, parts) {
  return new Date(date).toLocaleDateString(language(), { ...parts, timeZone: "UTC" });
}

/**
 * When the next daily comes, by the player's own clock.
 * @param {Date} turn within a day from now
 */
export function describeTurn(turn) {
  if (!turn.getHours() && !turn.getMinutes()) return t("midnight");
  const time = turn.toLocaleTimeString(language(), { hour: "numeric", minute: "2-digit" });
  return t(turn.getDate() === new Date().getDate() ? "today" : "tomorrow", { time });
}
