// The lab's Diff view: A* crosses the edit graph beside the diff that its path spells out.
import "./diff.css";
import { button, el } from "../../../ui/dom.js";
import { announce, warn } from "../../../ui/messages.js";
import { download } from "../../../ui/share.js";
import { work } from "../../../ui/work.js";
import { choices, DICE } from "../frame/controls.js";
import { openLab } from "../frame/index.js";
import { counterLabels, counts, explain, legend } from "./commentary.js";
import { Graph } from "./graph.js";
import { Listing } from "./listing.js";
import { movesAt, stepsOf } from "./run.js";
import { Texts } from "./texts.js";
import { t } from "./words.js";

const UNITS = /** @type {const} */ (["lines", "words", "chars"]);
const SWAP = "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5";

/**
 * Texts too long for a link, which must outlive a change of language or of view.
 * @type {import("meiro/bridge/lab/diff").Pair | undefined}
 */
let held;

/** @param {import("../../../ui/page.js").Page} page */
export async function mount(page) {
  const asked = await page.call("lab.diff.read_link", { address: page.address });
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
  const texts = new Texts(page, (source) =>
    source === "file" ? compare("lines") : compare(run.by, Infinity),
  );
  const units = choices(
    t("by"),
    UNITS.map((unit) => [unit, t(unit)]),
    (by) => compare(by),
  );

  const lab = await openLab(page, {
    view: "diff",
    about: t("about"),
    stage: [
      el("div", { class: "diff-stage" }, el("div", {}, graph.surface.canvas), listing.element),
    ],
    controls: [
      units.element,
      el(
        "div",
        { class: "lab-choices" },
        button(t("random"), invent, { icon: DICE }),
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
      lab.explain(explain(run, step, moves));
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
    const pair = { ...texts.pair };
    try {
      const answer = await work("lab.diff.compare", { ...pair, by }, signal);
      signal.throwIfAborted();
      run = answer;
    } finally {
      if (!signal.aborted) units.set(run?.by ?? by);
    }
    if (!run.shareable) held = pair;
    lab.counters(counterLabels(run));
    lab.legend(legend(run));
    const { link, shareable } = run;
    const steps = stepsOf(run);
    const pace = Math.max(2.5, steps / 20); // slow enough to read a short search's sentences
    lab.load({ link, shareable, steps, pace, at: "moves" in run ? Infinity : at });
  }

  async function invent() {
    texts.set(await page.call("lab.diff.invent", { by: run.by }));
    await compare(run.by);
  }

  function swap() {
    texts.set({ old: texts.pair.new, new: texts.pair.old });
    return compare(run.by);
  }

  async function save() {
    const text = await page.work("lab.diff.diff_file", { ...texts.pair, by: run.by });
    download("meiro.diff", new Blob([text], { type: "text/x-diff" }));
  }

  texts.set(asked.held && held ? held : asked);
  if (asked.held && !held) warn(t("notHeld"), { signal: page.signal });
  await compare(asked.by);
}
