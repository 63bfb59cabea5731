// The bar of modes, and what applies to the whole page: theme, language and maze files.
import { listenForMazeFiles } from "../maze-files/index.js";
import { button, el, fill, part } from "../ui/dom.js";
import { language } from "../ui/i18n.js";
import { warn } from "../ui/messages.js";
import { settingChanges, themeSetting } from "../ui/settings.js";
import { onStoreTrouble } from "../ui/store.js";
import { t } from "../ui/words.js";
import { openSettings } from "./settings-drawer.js";

const TABS = /** @type {const} */ ([
  ["maze", "#/maze"],
  ["daily", "#/daily"],
  ["descent", "#/descent"],
  ["dungeon", "#/dungeon"],
  ["lab", "#/lab/build"],
  ["print", "#/print"],
]);

/** @typedef {(typeof TABS)[number][0]} Tab */

/** @type {Record<string, string | null>} The games whose bare links would start a new one. */
const gamesLeft = { maze: null, descent: null, dungeon: null, print: null };

export function startFrame() {
  const wordmark = part(".wordmark");

  function applyLanguage() {
    document.documentElement.lang = language();
    const links = TABS.map(([tab, bare]) =>
      el("a", { href: gamesLeft[tab] ?? bare, "data-tab": tab }, t(tab)),
    );
    const look = /** @type {const} */ ({ icon: "settings", kind: "quiet", iconOnly: true });
    const settings = button(t("settings"), openSettings, look);
    fill(part(".bar"), wordmark, el("nav", { "aria-label": t("modes") }, ...links), settings);
  }

  function applyTheme() {
    document.documentElement.dataset.theme = themeSetting.get();
  }

  applyLanguage();
  applyTheme();
  settingChanges.addEventListener("language", applyLanguage);
  settingChanges.addEventListener("theme", applyTheme);
  listenForMazeFiles();
  onStoreTrouble((trouble) => warn(t(trouble)));
}

/** @param {Tab | undefined} current */
export function markTab(current) {
  for (const link of part(".bar").querySelectorAll("a")) {
    if (link.dataset.tab === current) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  document.title = current ? `${t(current)} · Meiro` : "Meiro";
}

/**
 * Have a game's tab lead back to the game that was left.
 * @param {string} link
 */
export function rememberLink(link) {
  const tab = part(".bar").querySelector("[aria-current]");
  const name = tab?.getAttribute("data-tab") ?? "";
  if (!(name in gamesLeft)) return;
  gamesLeft[name] = link;
  tab?.setAttribute("href", link);
}
