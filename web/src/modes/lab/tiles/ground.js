// The controls that choose a map.
import { pickMazeFile } from "../../../maze-files/index.js";
import { button, el } from "../../../ui/dom.js";
import { algorithmTitle, t as shared } from "../../../ui/words.js";
import { menuField, numberField, seedField } from "../frame/controls.js";
import { formFields } from "../frame/forms.js";
import { t } from "./words.js";

/**
 * @param {import("./workbench.js").Workbench} bench
 * @param {import("../../../ui/page.js").Page} [page] if the view can work on any grid
 */
export async function groundControls(bench, page) {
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
  const forms = page && (await formFields(page, changing));
  const fields = [
    kind.element,
    algorithm.element,
    ...(forms?.elements ?? []),
    typed.size.element,
    typed.braid.element,
  ];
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
      (menu.forms?.algorithms ?? []).map((name) => [name, algorithmTitle(name)]),
    );
    forms?.set(menu.forms);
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
