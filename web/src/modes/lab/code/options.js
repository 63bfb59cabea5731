// The controls that choose a task, its problem, and which of the user's versions to work on.
import { openDialog } from "../../../ui/dialog.js";
import { button, el } from "../../../ui/dom.js";
import { language } from "../../../ui/i18n.js";
import { gridTitle } from "../../../ui/shape-words.js";
import { t as shared } from "../../../ui/words.js";
import { menuField, numberField, seedField } from "../frame/controls.js";
import { passed } from "./drafts.js";
import { t } from "./words.js";

/** @import { Run } from "meiro/bridge/lab/code" */

/** @param {(fields: Record<string, string | null>) => unknown} change null is a field's default */
export function optionControls(change) {
  const task = menuField(t("task"), (task) => change({ task, grid: null, size: null, mud: null }));
  const grid = menuField(t("grid"), (grid) => change({ grid, size: null }));
  const typed = {
    size: numberField(shared("size"), (size) => change({ size })),
    mud: numberField(t("mudShare"), (mud) => change({ mud })),
    seed: seedField((seed) => change({ seed })),
  };
  const fields = { grid, ...typed };

  /** @param {Run} run */
  function set(run) {
    const title = (/** @type {string} */ name) => t(/** @type {"mud-task"} */ (`${name}-task`));
    task.set(run.task, [
      ...run.openTasks.map((name) => /** @type {const} */ ([name, title(name)])),
      ...run.exercises.map((name, index) => {
        const label = t("exercise", { number: index + 1, title: title(name) });
        return /** @type {const} */ ([name, passed.get(name) ? `${label} ✓` : label]);
      }),
    ]);
    grid.set(
      run.options.grid,
      run.grids.map((name) => [name, gridTitle(name)]),
    );
    for (const [name, control] of Object.entries(typed)) control.set(run.options[name] ?? "");
    for (const [name, { element }] of Object.entries(fields))
      element.hidden = !(name in run.options);
  }
  const problem = el("div", { class: "fields" }, ...Object.values(fields).map((f) => f.element));
  return { task: task.element, problem, set };
}

/**
 * @param {string} starter
 * @param {import("./drafts.js").Draft[]} drafts
 * @param {(code: string) => void} onChoice
 */
export function offerVersions(starter, drafts, onChoice) {
  /** @type {(label: string, code: string) => HTMLElement} */
  const choice = (label, code) =>
    button(label, () => {
      dialog.close();
      onChoice(code);
    });
  const clock = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "medium" });
  const dialog = openDialog(t("versions"), [
    el("p", { class: "note" }, t("versionsKept")),
    choice(t("starter"), starter),
    ...drafts.map(({ code, time }) => {
      const lines = code.trimEnd().split("\n").length;
      return choice(t("version", { time: clock.format(time), lines }), code);
    }),
  ]);
}
