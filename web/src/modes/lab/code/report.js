// What came of a run: the verdict, and what the program printed. All of it is set as text.
import { button, el, fill } from "../../../ui/dom.js";
import { sentences } from "../../../ui/i18n.js";
import { t } from "./words.js";

/** @import { Run } from "meiro/bridge/lab/code" */
/** @import { Fault } from "./picture.js" */
/** @import { Outcome, Printed } from "./runner.js" */

export class Report {
  #verdict = el("div", { class: "code-verdict", role: "status" });
  #output = el("pre", { tabindex: 0, role: "group", "aria-label": t("output"), hidden: true });
  #cut = el("p", { class: "note", role: "status", hidden: true });
  #frame = 0;
  #actions;
  element = el("div", { class: "code-report" }, this.#verdict, this.#output, this.#cut);

  /** @param {{goToLine: (line: number) => void, showFault: (fault: Fault) => void}} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  /**
   * @param {"idle" | "running" | "stopped" | "right" | "wrong"} state
   * @param {...import("../../../ui/dom.js").Child} children
   */
  say(state, ...children) {
    fill(this.#verdict, ...children).dataset.verdict = state;
  }

  /** @param {Printed} printed */
  print({ text, isCut } = { text: "", isCut: false }) {
    cancelAnimationFrame(this.#frame); // It may come a letter at a time.
    this.#frame = requestAnimationFrame(() => {
      Object.assign(this.#output, { textContent: text, hidden: !text });
      this.#output.scrollTop = this.#output.scrollHeight;
      Object.assign(this.#cut, { textContent: t("cut", { count: text.length }), hidden: !isCut });
    });
  }

  /**
   * @param {Run} run
   * @param {Outcome} outcome
   * @param {HTMLElement | undefined} onward offered after a pass
   */
  judge({ trials, numbers }, { film, trial, printed }, onward) {
    this.print(printed);
    const { faults, figures, ends } = film;
    if (!faults.length) {
      const summary = t(ends.length ? "cheapest" : "perfect", figures);
      const words = sentences(trials > 1 && t("passed", { trials }), summary);
      return this.say("right", el("div", {}, el("p", {}, words), onward));
    }
    const which =
      trial > 0 && el("p", { class: "note" }, t("whichTrial", { trial: trial + 1, trials }));
    this.say("wrong", which, ...faults.map((fault) => this.#row(fault, numbers)));
  }

  /**
   * @param {Fault} fault
   * @param {Run["numbers"]} numbers
   */
  #row(fault, numbers) {
    const { kind, line, step, cells, values } = fault;
    return el(
      "div",
      { "data-fault": kind },
      el("p", {}, t(`${kind}-fault`, { ...numbers, ...values, step: step ?? 0 })),
      line > 0 && button(t("line", { line }), () => this.#actions.goToLine(line)),
      cells.length > 0 && button(t("showMe"), () => this.#actions.showFault(fault)),
    );
  }
}
