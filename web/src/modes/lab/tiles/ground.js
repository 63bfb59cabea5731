// The controls that choose a map.
import { pickMazeFile } from "../../../maze-files/index.js";
import { button, el } from "../../../ui/dom.js";
import { algorithmTitle, t as shared } from "../../../ui/words.js";
import { menuField, numberField, seedField } from "../frame/controls.js";
import { t } from "./words.js";

/** @param {import("./workbench.js").Workbench} bench */
export function groundControls(bench) {
  /** @type {import("meiro/bridge/lab/maps").GroundRun} */
  let shown;
  const changing = (/** @type {string} */ name) => (/** @type {string | null} */ value) =>
    bench.change({ [name]: value }).catch((error) => {
      set(shown); // a refused option goes back to what it was
      throw error;
    });
  const kind = menuField(t("ground"), changing("ground"));
  const algorithm = menuField(shared("algorithm"), changing("algorithm"));
  const typed = {
    size: numberField(shared("size"), changing("size")),
    braid: numberField(t("braid"), changing("braid")),
    seed: seedField(changing("seed")),
  };
  const fields = [kind, algorithm, typed.size, typed.braid].map((each) => each.element);
  const openFile = button(shared("openFile"), pickMazeFile, { icon: "upload" });

  /** @param {import("meiro/bridge/lab/maps").GroundRun} run */
  function set(run) {
    shown = run;
    const { ground, menu } = run;
    const kinds = ground.ground ? menu.grounds : ["own", ...menu.grounds];
    kind.set(
      String(ground.ground ?? "own"),
      kinds.map((name) => [name, t(/** @type {"own"} */ (name))]),
    );
    algorithm.set(
      String(ground.algorithm),
      menu.algorithms.map((name) => [name, algorithmTitle(name)]),
    );
    for (const [name, control] of Object.entries(typed)) control.set(String(ground[name] ?? ""));
    for (const [name, { element }] of Object.entries({ algorithm, ...typed })) {
      element.hidden = ground[name] === null;
    }
  }
  return {
    elements: [el("div", { class: "fields" }, ...fields), typed.seed.element, openFile],
    set,
  };
}
