// Defence: `#/defence`.
import "./defence.css";
import { el } from "../../ui/dom.js";
import { attachControls } from "./controls.js";
import { narrate } from "./narration.js";
import { buildHead, buildTools } from "./panel.js";
import { Scene } from "./scene.js";
import { openSession } from "./session.js";

/** @param {import("../../ui/page.js").Page} page */
export async function mount(page) {
  const session = await openSession(page);
  page.setLink(session.identity.address);
  const scene = new Scene(session);
  const { canvas } = scene.surface;
  canvas.dataset.board = "";
  canvas.setAttribute("role", "application"); // so that a screen reader passes the arrows on
  canvas.tabIndex = 0;
  const stage = el("div", { class: "play-stage" }, canvas);
  page.root.classList.add("play", "defence");
  page.root.append(buildHead(session), stage, buildTools(session, narrate(session)));
  attachControls(session, scene);
  session.say("opened");
}
