// The crawl: `#/dungeon`.
import "./crawl.css";
import { navigate } from "../../ui/address.js";
import { button, el } from "../../ui/dom.js";
import { announce } from "../../ui/messages.js";
import { Controls } from "./controls.js";
import { openEnding } from "./dialogs.js";
import { situation, teacher } from "./guide.js";
import { Panel } from "./panel.js";
import { newsIn, wordsFor } from "./reports.js";
import { openRun } from "./run.js";
import { Stage } from "./stage.js";
import { t } from "./words.js";

/** @import { Frame } from "meiro/bridge/crawl" */

const LAST_LOOK_MS = 700; // at the final blow, before the ending covers it

/** @param {import("../../ui/page.js").Page} page */
export async function mount(page) {
  const run = await openRun(page);
  page.setLink(run.dungeon.link);
  const stage = new Stage(run.rules, run.frame, page.signal);
  const controls = new Controls(run, stage, (note) => panel.explain(note));
  /** @type {Panel} */
  const panel = new Panel(run, controls);
  const nextLesson = teacher(run.rules, run.taught);
  page.root.classList.add("play", "crawl", "lantern-lit");
  const offer = otherRun(run);
  const scene = el("div", { class: "play-stage" }, stage.canvas, offer);
  page.root.append(panel.head, scene, panel.tools);

  /** @param {Frame} frame */
  function show(frame) {
    if (frame.turn) offer?.remove();
    stage.show(frame);
    panel.update();
    const words = newsIn(frame).map(wordsFor);
    const lesson = nextLesson(frame);
    if (lesson) panel.teach(lesson.note);
    if (lesson?.fresh) words.push(lesson.note.title, lesson.note.text);
    if (words.length || !frame.more) announce([...words, situation(frame)].join(" "));
    if (frame.outcome === "playing") return;
    page.setState(frame.outcome);
    setTimeout(() => {
      if (!page.signal.aborted && !document.querySelector("dialog[open]")) openEnding(run);
    }, LAST_LOOK_MS);
  }

  run.onFrame = show;
  show(run.frame);
}

/**
 * The way back to the latest run that was left unfinished in another dungeon.
 * @param {import("./run.js").Run} run
 */
function otherRun({ others }) {
  if (!others.length) return null;
  const [{ link, save }] = others;
  const offer = button(t("continue", { depth: save.depth }), () => navigate(link), {
    icon: "play",
  });
  offer.classList.add("crawl-continue");
  return offer;
}
