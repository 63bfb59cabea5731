// Dungeon: a floor's stages, from the cycle through rooms and corridors to the finished map.
import "./dungeon.css";
import { el, field, fill, select } from "../../../ui/dom.js";
import { t as shared } from "../../../ui/words.js";
import { work } from "../../../ui/work.js";
import { choices, numberField, seedField } from "../frame/controls.js";
import { openLab } from "../frame/index.js";
import { resumed } from "../frame/memory.js";
import { explain, legend } from "./commentary.js";
import { nameOf } from "./names.js";
import { Picture } from "./picture.js";
import { STAGES, stateAt } from "./run.js";
import { t } from "./words.js";

const COUNTERS = /** @type {const} */ (["rooms", "loops", "corridors", "expanded"]);

/** @param {import("../../../ui/page.js").Page} page */
export async function mount(page) {
  const address = resumed(page, "dungeon");
  let run = await page.work("lab.dungeon.begin", { address });
  let latest = new AbortController();

  const picture = new Picture(page.signal);
  const stages = choices(
    t("stages"),
    STAGES.map((stage) => [stage, t(stage)]),
    (stage) => lab.seek(run.frames.findLastIndex((frame) => frame.stage === stage) + 1),
  );
  const depth = select([], "", (value) => change({ depth: Number(value) }));
  const size = numberField(shared("size"), (text) => change({ size: text }));
  const seed = seedField((text) => change({ seed: text }));
  const play = el("a", { class: "button" }, t("play"));
  const text = el("pre", { tabindex: 0, role: "img", "aria-label": t("picture") });

  /** @type {import("../frame/index.js").Lab} */
  const lab = await openLab(page, {
    view: "dungeon",
    address,
    about: "",
    stage: [
      el(
        "div",
        { class: "floor-stage" },
        stages.element,
        el("div", { class: "floor-canvas" }, picture.surface.canvas),
      ),
    ],
    controls: [
      el("div", { class: "fields" }, field(t("depth"), depth), size.element),
      seed.element,
      play,
      el("details", { class: "floor-text" }, el("summary", {}, t("asText")), text),
    ],
    counters: Object.fromEntries(COUNTERS.map((name) => [name, t(`${name}Count`)])),
    show(step) {
      const state = stateAt(run, step);
      const { stops: _, ...counts } = state.counts;
      picture.show(run, state);
      stages.set(state.stage);
      text.textContent = `${state.rows.join("\n")}\n`;
      lab.count(counts);
      lab.explain(explain(run, state));
      lab.legend(legend(run, state.stage));
    },
  });

  function showOptions() {
    const { options, themes } = run;
    const depths = new Set([...themes.map((_, index) => index + 1), options.depth]);
    const items = [...depths].map((value) =>
      el("option", { value }, `${value} · ${nameOf(themes[value - 1] ?? run.theme)}`),
    );
    fill(depth, ...items).value = String(options.depth);
    size.set(options.size);
    seed.set(options.seed);
    play.hidden = !run.play;
    play.href = run.play ?? "";
  }

  /** @param {number} [at] */
  function load(at) {
    const steps = run.frames.length;
    lab.about(t("about", { draft: run.discarded + 1 }));
    lab.load({ link: run.link, steps, at, pace: Math.max(2.5, steps / 45) });
  }

  /**
   * Someone who has reached the finished map is browsing floors, and gets the next one finished.
   * @param {{size?: string, seed?: string | null, depth?: number}} changes
   */
  async function change(changes) {
    latest.abort();
    latest = new AbortController();
    const signal = AbortSignal.any([page.signal, latest.signal]);
    try {
      const answer = await work("lab.dungeon.lay_out", { ...run.options, ...changes }, signal);
      signal.throwIfAborted();
      run = answer;
    } finally {
      if (!signal.aborted) showOptions();
    }
    load(lab.step === lab.steps ? Number.POSITIVE_INFINITY : undefined);
  }

  showOptions();
  load();
}
