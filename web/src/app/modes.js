import * as maze from "../modes/maze/index.js";

/** @typedef {{mount: (page: import("../ui/page.js").Page) => Promise<void>}} Mode */

/**
 * Every route, in the order of the bar. All but the first screen are fetched when they are opened.
 * @type {Record<string, {tab: import("./bar.js").Tab, load: () => Promise<Mode>}>}
 */
export const MODES = {
  today: { tab: "today", load: () => import("../modes/today/index.js") },
  maze: { tab: "maze", load: async () => maze },
  daily: { tab: "daily", load: async () => maze },
  path: { tab: "maze", load: async () => maze },
  descent: { tab: "descent", load: () => import("../modes/descent/index.js") },
  dungeon: { tab: "dungeon", load: () => import("../modes/crawl/index.js") },
  defence: { tab: "defence", load: () => import("../modes/defence/index.js") },
  "lab/build": { tab: "lab", load: () => import("../modes/lab/build/index.js") },
  "lab/search": { tab: "lab", load: () => import("../modes/lab/search/index.js") },
  "lab/check": { tab: "lab", load: () => import("../modes/lab/check/index.js") },
  "lab/dungeon": { tab: "lab", load: () => import("../modes/lab/dungeon/index.js") },
  "lab/diff": { tab: "lab", load: () => import("../modes/lab/diff/index.js") },
  "lab/code": { tab: "lab", load: () => import("../modes/lab/code/index.js") },
  print: { tab: "print", load: () => import("../modes/print/index.js") },
};
