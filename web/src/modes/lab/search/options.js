// The controls that choose the searches.
import { checkbox, el } from "../../../ui/dom.js";
import { menuField } from "../frame/controls.js";
import { t, wordsFor } from "./words.js";

const WEIGHTS = [0, 50, 100, 150, 200, 300, 500]; // percent
const LABELS = ["f", "g", "h"].map((name) => /** @type {const} */ ([name, name]));

/**
 * @param {import("../tiles/workbench.js").Workbench} bench
 * @param {() => number} stepNow
 */
export function optionControls(bench, stepNow) {
  const search = menuField(t("search"), (search) => bench.change({ search }));
  const rival = menuField(t("rival"), (name) => bench.change({ rival: name || null }));
  const weight = menuField(t("weight"), (weight) => bench.change({ weight }));
  const label = menuField(t("label"), (label) => bench.change({ label }, stepNow));
  const diagonal = checkbox(t("diagonal"), false, (on) => bench.change({ diagonal: Number(on) }));
  const fields = [search, rival, weight, label].map((each) => each.element);
  const menus = el("div", { class: "fields" }, ...fields);

  /** @param {import("./index.js").Run} run */
  function set({ options, searches, weighable, animated, map }) {
    const names = searches.map((name) => /** @type {const} */ ([name, wordsFor(name).name]));
    const percent = options.weight ?? 100;
    const weights = [...new Set([...WEIGHTS, percent])].sort((a, b) => a - b);
    search.set(options.search, names);
    rival.set(options.rival ?? "", [["", t("nobody")], ...names]);
    weight.set(
      String(percent),
      weights.map((each) => [String(each), `×${each / 100}`]),
    );
    weight.element.hidden = !weighable;
    label.set(options.label ?? "f", [...LABELS, ["none", t("none")]]);
    /** @type {HTMLInputElement} */ (diagonal.control).checked = Boolean(options.diagonal);
    diagonal.hidden = !("tiles" in map);
    menus.hidden = !animated;
  }
  return { elements: [menus, diagonal], set };
}
