// What the lab's views share: their tabs, layout, transport, legend, counters and link.
// A view supplies a picture that can show any step, and the frame decides which step that is.
//
//   const address = resumed(page, "build");
//   const lab = await openLab(page, {
//     view: "build",
//     address,
//     about: t("about"),
//     stage: [surface.canvas],
//     controls: [el("div", { class: "fields" }, field(…), seed.element)],
//     counters: { opened: t("opened") },
//     show(step) {
//       lab.count({ opened: … });
//       lab.explain(t("digging"));
//       surface.redraw(); // which draws `lab.step`
//     },
//   });
//   const run = await page.work("lab.build.begin", { address });
//   lab.legend([{ label: t("wall"), color: "ink", shape: "line" }]);
//   lab.load({ link: run.link, steps: run.steps }); // and again whenever an option changes
//
// The link's `step` and `speed` belong to the frame: a view neither reads nor writes them.
// The frame takes Space, ←, →, Home, End, [, ] and N, unless a view has prevented their default.
import "./frame.css";
import { commandButton, onCommands } from "../../../ui/commands.js";
import { el, figures, fill } from "../../../ui/dom.js";
import { language } from "../../../ui/i18n.js";
import { announce, withdrawComplaint } from "../../../ui/messages.js";
import { wantsMotion } from "../../../ui/settings.js";
import { DIE } from "./controls.js";
import { legendItem } from "./legend.js";
import { LinkKeeper } from "./link-keeper.js";
import { Playback } from "./playback.js";
import { transport } from "./transport.js";
import { t } from "./words.js";

const VIEWS = /** @type {const} */ (["build", "search", "check", "dungeon", "diff", "code"]);

/** @typedef {import("../../../ui/dom.js").Child} Child */

/**
 * @typedef {object} View
 * @property {(typeof VIEWS)[number]} view
 * @property {string} [address] the link that it opens, if that is not the page's; see `resumed`
 * @property {string} about a few plain sentences on the idea; `lab.about(text)` changes them
 * @property {Child[]} stage fills a positioned box that is always on screen
 * @property {Child} [beside] shares the stage's place
 * @property {Child[]} controls the view's options and actions, down the panel
 * @property {Record<string, string>} counters labels by name; `lab.counters(labels)` changes them
 * @property {(step: number) => void} show the state after `step` steps, from 0 to `lab.steps`.
 *   Steps come in any order, and the first comes during `load`.
 */

/**
 * @typedef {object} Problem
 * @property {string} link from the engine, complete but for `step` and `speed`
 * @property {number} steps
 * @property {number} [at] wait at this step (Infinity is the last) instead of playing from 0
 * @property {number} [pace] steps a second at 1×; by default the whole takes about 20 seconds
 * @property {boolean} [shareable] false if the link cannot hold the problem
 */

/**
 * @param {import("../../../ui/page.js").Page} page
 * @param {View} view
 */
export async function openLab(page, view) {
  const address = view.address ?? page.address;
  return new Lab(page, view, await page.call("lab.link_fields.playback", { address }));
}

export class Lab {
  #playback;
  #keeper;
  /** The step that the link asked for, until the first problem is loaded. */
  #asked;
  #about = el("p", { class: "lab-about" });
  #explanation = el("p", { class: "lab-explanation" });
  #counters = el("div", { class: "lab-counters" });
  #legend = el("ul", { class: "lab-legend", "aria-label": t("legend") });
  /** @type {Record<string, HTMLElement>} */
  #values = {};

  /**
   * @param {import("../../../ui/page.js").Page} page
   * @param {View} view
   * @param {{step: number | null, speed: number}} asked
   */
  constructor(page, { view, about, stage, beside, controls, counters, show }, asked) {
    this.#asked = asked.step ?? undefined;
    const playback = new Playback(page.signal, asked.speed, show);
    this.#playback = playback;
    this.#keeper = new LinkKeeper(page, playback, view);
    playback.addEventListener("rest", () => {
      const { step, steps } = playback;
      announce(`${t("position", { step, steps })} ${this.#explanation.textContent}`);
    });

    const here = {
      "aria-current": "page",
      onclick: (/** @type {Event} */ e) => e.preventDefault(),
    };
    const tabs = VIEWS.map((name) =>
      el("a", { href: `#/lab/${name}`, ...(name === view && here) }, t(name)),
    );
    const panel = el(
      "div",
      { class: "lab-panel" },
      el("h1", {}, t(`${view}Title`)),
      this.#explanation,
      this.#counters,
      this.#legend,
      el("div", { class: "lab-controls stack" }, ...controls),
      this.#about,
      commandButton("share", () => this.#keeper.share()),
      el("p", { class: "note for-keyboard" }, t("keys")),
    );
    page.root.classList.add("lab");
    page.root.dataset.view = view;
    fill(
      page.root,
      el("nav", { class: "lab-tabs", "aria-label": t("views") }, ...tabs),
      el("div", { class: "lab-show" }, el("div", { class: "lab-stage" }, ...stage), beside),
      transport(playback, page.signal),
      panel,
    );
    const roll = () => {
      const die = panel.querySelector(`[data-shortcut=${DIE.key}]`);
      if (die instanceof HTMLElement && !die.closest("[hidden]")) die.click();
    };
    onCommands(page.signal, { next: roll });
    this.about(about);
    this.counters(counters);
  }

  get step() {
    return this.#playback.step;
  }

  get steps() {
    return this.#playback.steps;
  }

  /**
   * Put a problem on stage. It plays, unless the link or `at` names a step, or motion is unwanted.
   * @param {Problem} problem
   */
  load({ link, steps, at, pace = Math.max(4, steps / 20), shareable = true }) {
    const step = this.#asked ?? at ?? (wantsMotion() ? undefined : steps);
    this.#asked = undefined;
    withdrawComplaint();
    this.#playback.load(steps, pace, step);
    this.#keeper.keep(link, shareable);
  }

  /**
   * Change the link and nothing else, for an option that leaves the steps as they are.
   * @param {string} link
   */
  relink(link) {
    this.#keeper.keep(link);
  }

  /** @param {number} step where to stop; Infinity is the last */
  seek(step) {
    this.#playback.seek(step);
  }

  /** @param {string} text */
  about(text) {
    this.#about.textContent = text;
  }

  /** @param {string} text a sentence or two on what is happening at this step */
  explain(text) {
    if (this.#explanation.textContent !== text) this.#explanation.textContent = text;
  }

  /** @param {Record<string, string>} labels */
  counters(labels) {
    const { element, values } = figures(labels);
    this.#values = values;
    fill(this.#counters, element);
  }

  /** @param {Record<string, string | number>} values by name; those left out stay as they are */
  count(values) {
    for (const [name, value] of Object.entries(values)) {
      this.#values[name].textContent = value.toLocaleString(language());
    }
  }

  /** @param {import("./legend.js").Key[]} keys */
  legend(keys) {
    fill(this.#legend, ...keys.map(legendItem));
  }
}
