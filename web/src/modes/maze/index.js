// The maze and daily modes, which differ only in how their maze is chosen.
import "./maze.css";
import { steer } from "../../board/steering.js";
import { EngineError } from "../../engine/client.js";
import { dateAt } from "../../saves/days.js";
import { mazeRuns } from "../../saves/games.js";
import { el } from "../../ui/dom.js";
import { announce } from "../../ui/messages.js";
import { twistRule, twistTitle } from "../../ui/twist-words.js";
import { attachControls } from "./controls.js";
import { describeForm } from "./describe.js";
import { buildHead, buildTools } from "./panel.js";
import { Scene } from "./scene.js";
import { Session } from "./session.js";
import { t } from "./words.js";

/** @param {import("../../ui/page.js").Page} page */
export async function mount(page) {
  const game = await begin(page);
  page.setLink(game.address);

  const scene = new Scene(game, t("board", { size: describeForm(game) }), page.signal);
  const { canvas } = scene.surface;
  if (game.twist) {
    const { Puzzle } = await import("./twists/index.js");
    scene.puzzle = new Puzzle(game, game.twist, scene.walls);
    canvas.ariaLabel = `${twistTitle(game.twist.kind)}, ${describeForm(game)}. ${twistRule(game.twist.kind)}`;
  }
  canvas.dataset.fingerprint = game.fingerprint;
  canvas.setAttribute("role", "application"); // so that a screen reader passes the arrows on
  canvas.tabIndex = 0;

  const session = new Session(page, game, scene);
  const head = buildHead(session);
  const tools = await buildTools(page, session);
  await session.open();

  const wish = steer(page.signal, (wanted) => session.move(wanted), session.slants);
  if (scene.puzzle)
    tools.querySelector(".maze-race")?.after(scene.puzzle.buildTools(session, wish));
  const zoomButtons = attachControls(session, wish, page.signal);
  page.root.classList.add("play");
  page.root.append(head, el("div", { class: "play-stage" }, canvas, zoomButtons), tools);
  if (!session.state.won) announce(session.describe());
}

/**
 * The bare address is how people come back after closing the tab, so it opens the last maze if
 * that is unfinished and can still be had.
 * @param {import("../../ui/page.js").Page} page
 * @returns {Promise<import("meiro/bridge/maze").Game>}
 */
async function begin(page) {
  const open = (/** @type {string} */ address) =>
    page.work("maze.begin", { address, today: dateAt(1) });
  const latest = page.address ? undefined : mazeRuns.all()[0];
  if (!latest?.save || latest.over) return open(page.address);
  return open(latest.link).catch((error) => {
    if (error instanceof EngineError) return open("");
    throw error;
  });
}
