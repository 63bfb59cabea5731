// Build: watch a generator, or two side by side, make a maze step by step.
import "./build.css";
import { el, fill } from "../../../ui/dom.js";
import { oneAtATime } from "../../../ui/queue.js";
import { algorithmTitle, t as shared } from "../../../ui/words.js";
import { choices, menuField, numberField, seedField } from "../frame/controls.js";
import { formFields } from "../frame/forms.js";
import { openLab } from "../frame/index.js";
import { resumed } from "../frame/memory.js";
import { Source } from "../frame/source.js";
import { Lane } from "./lane.js";
import { lookOf } from "./looks.js";
import { t } from "./words.js";

/** @import { Run } from "meiro/bridge/lab/build" */

/** @typedef {import("../frame/legend.js").Key} Key */

const ENDINGS = /** @type {const} */ (["distance", "dead-ends", "plain"]);
const SECONDS = 40; // for a whole build, within these paces
const [SLOWEST, FASTEST] = [6, 400];

/** @param {import("../../../ui/page.js").Page} page */
export async function mount(page) {
  /** @type {Run} */
  let run;
  /** @type {Lane[]} */
  let lanes = [];
  let onStage = new AbortController();
  let legendShown = "";
  const address = resumed(page, "build");
  const inTurn = oneAtATime();
  const stage = el("div", { class: "build-stage" });
  const source = new Source(page.signal);

  /** One change at a time, so that each builds on the link that the last one made. */
  const changing = (/** @type {string} */ name) => (/** @type {string | null} */ value) =>
    inTurn(async () => {
      try {
        const fields = { [name]: value };
        const address = await page.call("lab.maps.with_fields", { link: run.link, fields });
        await begin(address, name === "ending" ? Infinity : undefined);
      } catch (error) {
        showOptions(); // a refused option goes back to what it was
        throw error;
      }
    });
  const algorithm = menuField(shared("algorithm"), changing("algorithm"));
  const rival = menuField(t("rival"), changing("rival"));
  const forms = await formFields(page, changing);
  const size = numberField(shared("size"), changing("size"));
  const seed = seedField(changing("seed"));
  const endingNames = ENDINGS.map((name) => /** @type {const} */ ([name, t(name)]));
  const ending = choices(t("ending"), endingNames, changing("ending"));

  /** @type {import("../frame/index.js").Lab} */
  const lab = await openLab(page, {
    view: "build",
    address,
    about: "",
    stage: [stage],
    beside: source.beside,
    controls: [
      source.control,
      el("div", { class: "fields build-menus" }, algorithm.element, rival.element),
      el("div", { class: "fields" }, ...forms.elements),
      el("div", { class: "fields" }, size.element, seed.element),
      el("div", { class: "field" }, el("span", {}, t("ending")), ending.element),
    ],
    counters: {},
    show,
  });

  /** @param {number} step */
  function show(step) {
    for (const lane of lanes) lane.show(step, run.ending);
    source.show(step);
    lab.count(Object.fromEntries(counters(lanes).map(({ name, value }) => [name, value])));
    lab.explain(lanes.map((lane) => whose(lanes, lane, lane.sentence)).join("\n"));
    const phase = lanes.map((lane) => lane.tape.done).join();
    if (phase !== legendShown) lab.legend(legend(lanes, run.ending));
    legendShown = phase;
  }

  function showOptions() {
    const names = run.forms.algorithms.map(
      (name) => /** @type {const} */ ([name, algorithmTitle(name)]),
    );
    algorithm.set(run.algorithm, names);
    rival.set(run.rival ?? "", [["", t("alone")], ...names]);
    forms.set(run.forms);
    size.set(run.size);
    seed.set(run.seed);
    ending.set(run.ending);
  }

  /**
   * @param {string} address
   * @param {number} [at]
   */
  async function begin(address, at) {
    run = await page.work("lab.build.begin", { address });
    onStage.abort();
    onStage = new AbortController();
    const signal = AbortSignal.any([page.signal, onStage.signal]);
    lanes = run.builds.map((build) => new Lane(build, signal));
    legendShown = "";
    fill(stage, ...lanes.map((lane) => lane.element));
    source.load(
      lanes.map(({ name, tape }) => ({ name, trace: tape.build.trace })),
      0,
    );
    if (!inTurn.waiting) showOptions(); // or the controls are ahead of this run
    lab.counters(Object.fromEntries(counters(lanes).map(({ name, label }) => [name, label])));
    lab.about([...new Set(lanes.map((lane) => lane.story.about))].join("\n\n"));
    const steps = Math.max(...lanes.map((lane) => lane.tape.last));
    const pace = Math.min(FASTEST, Math.max(SLOWEST, steps / SECONDS));
    lab.load({ link: run.link, steps, at, pace });
  }

  await begin(address);
}

/**
 * Some text about a lane, which says whose it is if there are two.
 * @param {Lane[]} lanes
 * @param {Lane} lane
 * @param {string} text
 */
function whose(lanes, { name }, text) {
  return lanes.length > 1 ? t("of", { name, text }) : text;
}

/** @param {Lane[]} lanes */
function counters(lanes) {
  return lanes.flatMap((lane, index) => {
    const { tape, story, texture } = lane;
    const [size, deadEnds, length] = tape.done
      ? ["–", `${texture.share}%`, texture.length]
      : [tape.size, "–", "–"];
    return [
      { name: `size${index}`, label: whose(lanes, lane, story.size), value: size },
      { name: `deadEnds${index}`, label: t("dead-ends"), value: deadEnds },
      { name: `length${index}`, label: t("solution"), value: length },
    ];
  });
}

/**
 * @param {Lane[]} lanes
 * @param {import("meiro/bridge/lab/build").Ending} ending
 * @returns {Key[]}
 */
function legend(lanes, ending) {
  /** @type {Key} */
  const route = { label: t("solution"), color: "thread", shape: "line" };
  /** @type {Record<typeof ending, Key[]>} */
  const results = {
    distance: [{ label: t("heat"), color: "heat-near", to: "heat-far" }, route],
    "dead-ends": [{ label: t("dead-ends"), color: "gold", shape: "dot" }, route],
    plain: [{ label: t("wall"), color: "ink", shape: "line" }],
  };
  const keys = lanes.flatMap(({ tape, story }) => {
    if (tape.done) return results[ending];
    const look = lookOf(tape.build.algorithm);
    const own = look.keys.map((key, index) => ({ ...key, label: story.keys[index] }));
    return look.from ? own : [...own, { label: t("rock"), color: "wash" }];
  });
  return [...new Map(keys.map((key) => [key.label, key])).values()];
}
