// The maze, the daily and the path, which differ only in how their maze is chosen.
import "./maze.css";
import { steer } from "../../board/steering.js";
import { el } from "../../ui/dom.js";
import { announce } from "../../ui/messages.js";
import { twistRule, twistTitle } from "../../ui/twist-words.js";
import { attachControls } from "./controls.js";
import { buildCover } from "./cover.js";
import { describeForm } from "./describe.js";
import { openGame } from "./opening.js";
import { buildHead, buildTools } from "./panel.js";
import { Scene } from "./scene.js";
import { Session } from "./session.js";
import { t } from "./words.js";

/** @param {import("../../ui/page.js").Page} page */
export async function mount(page) {
  const game = await openGame(page);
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
  const cover = await buildCover(session);
  page.root.append(head, el("div", { class: "play-stage" }, canvas, zoomButtons, cover), tools);
  if (!session.state.won && !session.isCovered) announce(session.describe());
}
