// What the lab remembers for as long as the browser's tab is open: across its views and a reload.
// Another tab has a lab of its own, and neither can write over the other's.

const PREFIX = "meiro-lab/1/"; // with the version of the notes' format

/** @type {Map<string, any>} This copy lasts until a reload, even if the browser will keep none. */
const notes = new Map();

/** @template Value */
export class Note {
  /** @param {string} name */
  constructor(name) {
    this.key = PREFIX + name;
  }

  /** @returns {Value | null} */
  get() {
    try {
      if (!notes.has(this.key)) return JSON.parse(sessionStorage.getItem(this.key) ?? "null");
    } catch {} // storage is blocked
    return notes.get(this.key) ?? null;
  }

  /** @param {Value | null} value */
  set(value) {
    notes.set(this.key, value);
    try {
      sessionStorage.removeItem(this.key); // an older note must not stand in for one too large
      sessionStorage.setItem(this.key, JSON.stringify(value));
    } catch {} // storage is blocked or full
  }
}

/**
 * A view's latest link, and the last few that the address bar held, which may lag behind it.
 * @param {string} view
 * @returns {Note<{link: string, addresses: string[]}>}
 */
export function latestOf(view) {
  return new Note(view);
}

/**
 * Whether a view was opened by its tab or from a menu, with no problem named.
 * @param {import("../../../ui/page.js").Page} page
 * @param {string} view
 */
export function isBare(page, view) {
  return page.address === `#/lab/${view}`;
}

/**
 * The link that a view left off at, if the page's address asks to go on from there.
 * @param {import("../../../ui/page.js").Page} page
 * @param {string} view
 */
export function leftOff(page, view) {
  const note = latestOf(view);
  const { link = null, addresses = [] } = note.get() ?? {};
  // A reload fetches the address that it set out with, though the old page may yet write another.
  const meant =
    !notes.has(note.key) && wasReloadedAt(page.address) ? addresses : addresses.slice(-1);
  return isBare(page, view) || meant.includes(page.address) ? link : null;
}

/** @param {string} address */
function wasReloadedAt(address) {
  const loads = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return loads.some(({ type, name }) => type === "reload" && name.endsWith(address));
}

/**
 * The link for a view to open.
 * @param {import("../../../ui/page.js").Page} page
 * @param {string} view
 */
export function resumed(page, view) {
  const link = leftOff(page, view);
  if (link) forgetOnFailure(page, latestOf(view));
  return link ?? page.address;
}

/**
 * A note that stops a view from opening would otherwise stop it every time.
 * @param {import("../../../ui/page.js").Page} page
 * @param {Note<any>} note
 */
export function forgetOnFailure(page, note) {
  const check = () => document.body.dataset.state === "error" && note.set(null);
  page.signal.addEventListener("abort", () => queueMicrotask(check));
}

/**
 * @param {import("../../../ui/page.js").Page} page
 * @param {() => void} act as the view is left, or the page is reloaded
 */
export function onLeaving({ signal }, act) {
  signal.addEventListener("abort", act);
  addEventListener("pagehide", act, { signal });
}
