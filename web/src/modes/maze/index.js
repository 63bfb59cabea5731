// The maze and daily modes, which differ only in how their maze is chosen.
import "./maze.css";
import { steer } from "../../board/steering.js";
import { el } from "../../shell/dom.js";
import { announce } from "../../shell/messages.js";
import { describeWays } from "../../shell/words.js";
import { attachControls } from "./controls.js";
import { buildHead, buildTools } from "./panel.js";
import { unfinishedRuns } from "./records.js";
import { Scene } from "./scene.js";
import { Session, utcDate } from "./session.js";
import { t } from "./words.js";

/** @param {import("../../shell/modes.js").Page} page */
export async function mount(page) {
  // The bare address is how people come back after closing the tab.
  const address = page.address || (unfinishedRuns.all()[0]?.[1].link ?? "");
  /** @type {import("./types.js").Game} */
  const game = await page.work("maze.begin", { address, today: utcDate() });
  page.setLink(game.address);

  const scene = new Scene(game, t("board", { size: game.size.join("×") }), page.signal);
  const { canvas } = scene.surface;
  canvas.dataset.fingerprint = game.fingerprint;
  canvas.setAttribute("role", "application"); // so that a screen reader passes the arrows on
  canvas.tabIndex = 0;

  const session = new Session(page, game, scene);
  const head = buildHead(session);
  const tools = await buildTools(page, session);
  await session.open();

  const wish = steer(page.signal, (wanted) => session.move(wanted));
  const zoomButtons = attachControls(scene, wish, page.signal);
  page.root.classList.add("play");
  page.root.append(head, el("div", { class: "play-stage" }, canvas, zoomButtons), tools);
  if (!session.state.won) announce(describeWays(session.state.ways));
}
