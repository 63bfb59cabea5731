import * as maze from "../modes/maze/index.js";

/**
 * What a mode is given.
 * @typedef {object} Page
 * @property {HTMLElement} root an empty element to fill; it takes all the room under the bar
 * @property {string} address the link that was opened, to hand to the engine unread
 * @property {AbortSignal} signal aborts when the mode is left: tie every listener and timer to it
 * @property {(link: string) => void} setLink put the complete link in the address bar
 * @property {(state: "ready" | "won" | "lost") => void} setState
 * @property {(name: string, args?: Record<string, unknown>) => Promise<any>} call
 *   a quick engine call, which rejects with an AbortError if the mode has been left
 * @property {(name: string, args?: Record<string, unknown>) => Promise<any>} work
 *   the same for a call that may be long, with a progress bar and a way to cancel
 */

/** @typedef {{mount: (page: Page) => Promise<void>}} Mode */

/**
 * Every route. All but the first screen are fetched when they are opened.
 * @type {Record<string, {tab: import("./frame.js").Tab, load: () => Promise<Mode>}>}
 */
export const MODES = {
  maze: { tab: "maze", load: async () => maze },
  daily: { tab: "daily", load: async () => maze },
  descent: { tab: "descent", load: () => import("../modes/descent/index.js") },
  dungeon: { tab: "dungeon", load: () => import("../modes/crawl/index.js") },
  print: { tab: "print", load: () => import("../modes/print/index.js") },
  "lab/build": { tab: "lab", load: () => import("../modes/lab/build/index.js") },
  "lab/search": { tab: "lab", load: () => import("../modes/lab/search/index.js") },
  "lab/check": { tab: "lab", load: () => import("../modes/lab/check/index.js") },
  "lab/dungeon": { tab: "lab", load: () => import("../modes/lab/dungeon/index.js") },
  "lab/diff": { tab: "lab", load: () => import("../modes/lab/diff/index.js") },
};
