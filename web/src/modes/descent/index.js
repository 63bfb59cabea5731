// The Descent: a maze with no bottom, and a flood behind you.
import "./descent.css";
import { el } from "../../ui/dom.js";
import { attachControls } from "./controls.js";
import { narrate } from "./narration.js";
import { buildHead, buildPlate, buildTools } from "./panel.js";
import { Scene } from "./scene.js";
import { Session } from "./session.js";
import { soundRun } from "./sounds.js";

/** @param {import("../../ui/page.js").Page} page */
export async function mount(page) {
  const game = await page.call("descent.begin", { address: page.address });
  page.setLink(game.link);

  const session = new Session(page, game);
  const scene = new Scene(session, page.signal);
  const { canvas } = scene.surface;
  canvas.dataset.fingerprint = game.fingerprint;
  canvas.setAttribute("role", "application"); // so that a screen reader passes the arrows on
  canvas.tabIndex = 0;
  session.addEventListener("frame", () => {
    canvas.dataset.player = session.frame.thread.at(-1)?.join(",");
  });
  narrate(session);
  soundRun(session);

  const stage = el("div", { class: "play-stage" }, canvas, buildPlate(session));
  const parts = [buildHead(session), stage, buildTools(session)];
  await session.open();
  attachControls(session, scene, page.signal);
  page.root.classList.add("play", "descent");
  page.root.append(...parts);
}
