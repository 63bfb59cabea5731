// The lab's Diff view: A* crosses the edit graph beside the diff that its path spells out.
import "./diff.css";
import { button, el } from "../../../ui/dom.js";
import { announce } from "../../../ui/messages.js";
import { download } from "../../../ui/share.js";
import { work } from "../../../ui/work.js";
import { choices, DIE, onUndo, undoButton } from "../frame/controls.js";
import { Hold } from "../frame/hold.js";
import { openLab } from "../frame/index.js";
import { leftOff, Note, onLeaving, resumed } from "../frame/memory.js";
import { counterLabels, counts, explain, legend } from "./commentary.js";
import { Graph } from "./graph.js";
import { Listing } from "./listing.js";
import { movesAt, stepsOf } from "./run.js";
import { Texts } from "./texts.js";
import { t } from "./words.js";

const UNITS = /** @type {const} */ (["lines", "words", "chars"]);
const SWAP = "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5";

const REMEMBERED = 200;

/** @import { Pair } from "meiro/bridge/lab/diff" */

/** @type {Note<Pair>} Texts that were left before the engine had compared them. */
const draft = new Note("diff/draft");
/** @type {Note<{pair: Pair, by: string}[]>} What Undo brings back, the latest last. */
const replaced = new Note("diff/replaced");

/** @param {import("../../../ui/page.js").Page} page */
export async function mount(page) {
  const address = resumed(page, "diff");
  const goesOn = leftOff(page, "diff") !== null;
  const asked = await page.call("lab.diff.read_link", { address });
  /** @type {Hold<Pair>} */
  const hold = new Hold();
  const linked = asked.held === null ? asked : await hold.find(asked.held);
  const opened = { old: linked?.old ?? "", new: linked?.new ?? "" };
  const history = (goesOn && replaced.get()) || [];
  /** The texts that were last compared, and those that were last put in the boxes whole. */
  let [compared, given] = [opened, opened];
  /** @type {import("meiro/bridge/lab/diff").Run} */
  let run;
  /** @type {import("meiro/bridge/lab/diff").Move[]} */
  let moves = [];
  let latest = new AbortController();

  const graph = new Graph(page.signal, (index) => pick(index, true));
  const listing = new Listing((index, byKey = false) => {
    pick(index, byKey);
    if (byKey) announce(t(moves[index].kind, { item: moves[index].text }));
  });
  const texts = new Texts(
    page,
    () => compare(run.by, Infinity),
    (pair) => replace(pair, "lines"),
  );
  const takeBack = undoButton(undo);
  const units = choices(
    t("by"),
    UNITS.map((unit) => [unit, t(unit)]),
    (by) => compare(by),
  );

  const lab = await openLab(page, {
    view: "diff",
    address,
    about: t("about"),
    stage: [
      el("div", { class: "diff-stage" }, el("div", {}, graph.surface.canvas), listing.element),
    ],
    controls: [
      units.element,
      el(
        "div",
        { class: "lab-choices" },
        button(t("random"), invent, DIE),
        takeBack,
        button(t("swap"), swap, { icon: SWAP, iconOnly: true }),
        button(t("save"), save, { icon: "download", iconOnly: true }),
      ),
      ...texts.elements,
      el("p", { class: "note for-keyboard" }, t("hint")),
    ],
    counters: {},
    show(step) {
      moves = movesAt(run, step);
      pick(-1, false);
      graph.show(run, step, moves);
      listing.show(moves, run.by, step === stepsOf(run));
      lab.count(counts(run, step, moves));
      lab.explain(!linked && compared === opened ? t("notHeld") : explain(run, step, moves));
    },
  });

  /**
   * @param {number} index
   * @param {boolean} reveal
   */
  function pick(index, reveal) {
    graph.pick(moves[index]);
    listing.pick(index, reveal);
  }

  /**
   * @param {string} by
   * @param {number} [at]
   */
  async function compare(by, at) {
    latest.abort();
    latest = new AbortController();
    const signal = AbortSignal.any([page.signal, latest.signal]);
    const { pair } = texts;
    try {
      const answer = await work("lab.diff.compare", { ...pair, by }, signal);
      if (answer.held) await hold.keep(answer.held, pair);
      signal.throwIfAborted();
      [run, compared] = [answer, pair];
    } finally {
      if (!signal.aborted) units.set(run?.by ?? by);
    }
    lab.counters(counterLabels(run));
    lab.legend(legend(run));
    const [link, shareable] = [run.link, !run.held];
    const steps = stepsOf(run);
    const pace = Math.max(2.5, steps / 20); // slow enough to read a short search's sentences
    lab.load({ link, shareable, steps, pace, at: "moves" in run ? Infinity : at });
  }

  /**
   * @param {Pair} pair
   * @param {string} by
   */
  function put(pair, by) {
    given = pair;
    texts.set(pair);
    takeBack.disabled = !history.length;
    return compare(by);
  }

  /** Put in other texts, in a way that can be undone. @type {typeof put} */
  function replace(pair, by) {
    history.push({ pair: texts.pair, by: run.by });
    return put(pair, by);
  }

  async function undo() {
    const earlier = history.pop();
    if (!earlier) return;
    // What was typed since is not lost either: it comes back after all the rest.
    if (texts.pair !== given) history.unshift({ pair: texts.pair, by: run.by });
    await put(earlier.pair, earlier.by);
  }

  async function invent() {
    await replace(await page.call("lab.diff.invent", { by: run.by }), run.by);
  }

  function swap() {
    texts.set({ old: texts.pair.new, new: texts.pair.old });
    return compare(run.by);
  }

  async function save() {
    const text = await page.work("lab.diff.diff_file", { ...texts.pair, by: run.by });
    download("meiro.diff", new Blob([text], { type: "text/x-diff" }));
  }

  const unfinished = goesOn && draft.get();
  await put(opened, asked.by);
  if (unfinished) put(unfinished, asked.by); // not awaited: a refusal must leave the view open
  onLeaving(page, () => {
    draft.set(texts.pair === compared ? null : texts.pair);
    replaced.set(history.slice(-REMEMBERED));
  });
  onUndo(page.signal, undo);
}
