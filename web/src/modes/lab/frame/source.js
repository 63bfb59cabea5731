// The source of the algorithm that is running, with the lines of the current step lit.
import "./source.css";
import { checkbox, el, fill } from "../../../ui/dom.js";
import { setting } from "../../../ui/settings.js";
import { withIntegers } from "./integers.js";
import { t } from "./words.js";

/** @import { Passage, Trace } from "meiro/bridge/lab/tracing" */
/** @typedef {Record<string, {path: string, first: number, text: string}>} Listings */

/** A screen with room for the code beside the picture. On any other it goes in the panel. */
const ROOMY = matchMedia("(min-width: 1100px) and (min-height: 560px) and (min-aspect-ratio: 6/5)");
const WANTED = setting("lab-code", ["if-roomy", "yes", "no"]);
/** A comment or a string, and a keyword. */
const TOKENS =
  /(#.*|""".*"""|"[^"]*")|\b(and|continue|break|def|elif|else|for|from|if|in|is|lambda|not|or|return|while|yield)\b/;

/** @type {Listings | undefined} */
let listings;

export class Source {
  beside = el("div", { class: "lab-beside" });
  #element = el("div", { class: "lab-source" });
  #shown = WANTED.get() === "if-roomy" ? ROOMY.matches : WANTED.get() === "yes";
  /** @type {Pane[]} */
  #panes = [];
  #step = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const toggle = checkbox(t("showCode"), this.#shown, (on) => {
      WANTED.set(on ? "yes" : "no");
      this.#shown = on;
      return this.#arrange().then(() => on && this.#element.scrollIntoView({ block: "nearest" }));
    });
    /** The switch, for the panel. */
    this.control = el("div", {}, toggle);
    ROOMY.addEventListener("change", () => this.#arrange(), { signal });
  }

  /**
   * @param {{name: string, trace: Trace}[]} algorithms
   * @param {0 | 1} first the step that their traces begin at
   */
  load(algorithms, first) {
    const before = this.#panes;
    this.#panes = algorithms.map((_, lane) => before[lane] ?? new Pane());
    for (const [lane, { name, trace }] of algorithms.entries()) {
      this.#panes[lane].load(name, trace, first);
    }
    if (before.length !== algorithms.length) {
      fill(this.#element, ...this.#panes.map((pane) => pane.element));
    }
    this.control.hidden = !algorithms.length;
    this.#arrange();
  }

  /** @param {number} step */
  show(step) {
    this.#step = step;
    if (!listings || !this.#element.isConnected) return;
    for (const pane of this.#panes) pane.show(listings, step);
  }

  async #arrange() {
    if (!this.#shown || !this.#panes.length) return this.#element.remove();
    const home = ROOMY.matches ? this.beside : this.control;
    if (this.#element.parentElement !== home) home.append(this.#element);
    try {
      listings ??= await (await fetch(RUNTIME.listings)).json();
    } catch {
      for (const pane of this.#panes) fill(pane.heading, t("noCode"));
    }
    this.show(this.#step);
  }
}

class Pane {
  heading = el("p", { class: "source-name" });
  #lines = el("div", { class: "source-lines", tabindex: 0, role: "group", translate: "no" });
  element = el("div", { class: "source-pane" }, this.heading, this.#lines);
  #name = "";
  #source = "";
  /** @type {(step: number) => {source: string, passage?: Passage}} */
  #at = () => ({ source: "" });

  /**
   * @param {string} name
   * @param {Trace} trace
   * @param {number} first
   */
  load(name, trace, first) {
    const { passages, taken } = withIntegers(trace);
    this.#name = this.#lines.ariaLabel = t("codeOf", { name });
    this.#at = (step) => {
      const nearest = taken[Math.max(0, Math.min(step - first, taken.length - 1))];
      return { source: passages[nearest].source, passage: passages[taken[step - first]] };
    };
  }

  /**
   * @param {Listings} listings
   * @param {number} step
   */
  show(listings, step) {
    const { source, passage } = this.#at(step);
    const { path, first, text } = listings[source];
    const heading = `${this.#name} · ${path}`;
    if (this.heading.textContent !== heading) fill(this.heading, heading);
    if (source !== this.#source) fill(this.#lines, ...text.split("\n").map(numberedFrom(first)));
    this.#source = source;
    const times = new Map(passage?.ran);
    const rows = /** @type {HTMLElement[]} */ ([...this.#lines.children]);
    rows.forEach((row, offset) => {
      const count = times.get(first + offset) ?? 0;
      row.classList.toggle("ran", count > 0);
      row.dataset.times = count > 1 ? `×${count}` : "";
      row.ariaCurrent = first + offset === passage?.line ? "step" : null;
    });
    if (passage) this.#reveal(rows[passage.line - first]);
  }

  /** Scroll as little as will do, and only this pane. @param {HTMLElement} row */
  #reveal({ offsetTop, offsetHeight }) {
    const { scrollTop, clientHeight } = this.#lines;
    const lowest = offsetTop + offsetHeight + 8 - clientHeight;
    this.#lines.scrollTop = Math.min(offsetTop - clientHeight / 4, Math.max(lowest, scrollTop));
  }
}

/** @param {number} first @returns {(line: string, offset: number) => HTMLElement} */
function numberedFrom(first) {
  return (line, offset) => {
    const pieces = line.trimStart().split(TOKENS);
    const marked = pieces.map(
      (text, at) => text && (at % 3 ? el(at % 3 > 1 ? "b" : "i", {}, text) : text),
    );
    const row = el("div", { "data-line": first + offset }, el("code", {}, ...marked));
    row.style.setProperty("--depth", String(Math.max(0, line.search(/\S/)) / 4));
    return row;
  };
}
