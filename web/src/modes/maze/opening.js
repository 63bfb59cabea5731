// Which maze an address opens, when the address leaves that to the page.
import { EngineError } from "../../engine/client.js";
import { dateAt } from "../../saves/days.js";
import { mazeRuns, pathStars } from "../../saves/games.js";
import { el } from "../../ui/dom.js";

/**
 * The bare address is how people come back after closing the tab, so it opens the last maze if
 * that is unfinished and can still be had.
 * @param {import("../../ui/page.js").Page} page
 * @returns {Promise<import("meiro/bridge/maze").Game>}
 */
export async function openGame(page) {
  const here = { today: dateAt(2), room: roomForBoard(page.root), passed: [...pathStars().keys()] };
  /** @param {string} vague */
  async function open(vague) {
    const address = await page.call("entry.resolve", { address: vague, ...here });
    return page.work("maze.begin", { address, today: dateAt(1) });
  }

  const latest = page.address ? undefined : mazeRuns.all()[0];
  if (!latest?.save || latest.over) return open(page.address);
  return open(latest.link).catch((error) => {
    if (error instanceof EngineError) return open("");
    throw error;
  });
}

/**
 * Lay the screen out with blanks for the head and the tools, which cannot be built before the maze.
 * @param {HTMLElement} root
 * @returns {[number, number]}
 */
function roomForBoard(root) {
  const parts = ["head", "stage", "tools"].map((name) => el("div", { class: `play-${name}` }));
  root.classList.add("play");
  root.append(...parts);
  const { width, height } = parts[1].getBoundingClientRect();
  root.replaceChildren();
  return [width, height];
}
