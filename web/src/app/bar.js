// The bar: a link to each mode, and Settings. Links that do not fit fold into a menu.
import { button, el, fill, part } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { MODES } from "./modes.js";
import { openSettings } from "./settings-drawer.js";

/** @typedef {"today" | "maze" | "daily" | "descent" | "dungeon" | "defence" | "lab" | "print"} Tab */

/** These fold first, in this order, and then the rest from the right. */
const FIRST_TO_FOLD = ["print", "lab", "daily"];
/** The tabs that lead back to what was left, because their bare links would begin afresh. */
const RESUMING = ["maze", "descent", "dungeon", "defence", "print"];

/** @type {Map<Tab, {bare: string, link: HTMLAnchorElement}>} Each opens its first route. */
const tabs = new Map();
for (const [route, { tab }] of Object.entries(MODES)) {
  const bare = `#/${route}`;
  if (!tabs.has(tab)) tabs.set(tab, { bare, link: el("a", { href: bare, "data-tab": tab }) });
}

const opener = el("summary", {}, icon("more"));
const folded = el("div");
const menu = el("details", { class: "bar-menu" }, opener, folded);
const nav = el("nav");
const settings = button("", openSettings, { icon: "settings", kind: "quiet", iconOnly: true });

export function startBar() {
  part(".bar").append(nav, settings);
  new ResizeObserver(fold).observe(nav);
  const close = () => menu.removeAttribute("open");
  folded.addEventListener("click", close);
  addEventListener("focusin", (event) => event.composedPath().includes(menu) || close());
  addEventListener("pointerdown", (event) => event.composedPath().includes(menu) || close());
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !menu.open) return;
    event.preventDefault();
    close();
    opener.focus();
  });
}

/** Word the bar in the current language. */
export function labelBar() {
  for (const [tab, { link }] of tabs) fill(link, t(tab));
  nav.ariaLabel = t("modes");
  opener.ariaLabel = opener.title = t("more");
  settings.ariaLabel = settings.title = t("settings");
  fold();
}

function fold() {
  const links = [...tabs.values()].map(({ link }) => link);
  const first = FIRST_TO_FOLD.flatMap((tab) => links.filter((link) => link.dataset.tab === tab));
  const focused = document.activeElement;
  fill(nav, ...links);
  fill(folded);
  for (const link of new Set([...first, ...links.toReversed()])) {
    if (nav.scrollWidth <= nav.clientWidth) break;
    nav.append(menu);
    fill(folded, ...links.filter((other) => other === link || folded.contains(other)));
  }
  if (focused instanceof HTMLElement && nav.contains(focused)) focused.focus();
}

/** @param {Tab} current */
export function markTab(current) {
  for (const [tab, { link }] of tabs) link.ariaCurrent = tab === current ? "page" : null;
  document.title = `${t(current)} · Meiro`;
}

/**
 * Say where the mode on screen has got to. The bare address may turn out to be any game's.
 * @param {string} address
 */
export function rememberLink(address) {
  for (const [tab, { bare, link }] of tabs) {
    if (!address.startsWith(`${bare}?`)) continue;
    markTab(tab);
    if (RESUMING.includes(tab)) link.setAttribute("href", address);
  }
}
