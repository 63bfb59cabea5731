// The menus of grids and shapes.
import { gridTitle, shapeTitle } from "../../../ui/shape-words.js";
import { menuField } from "./controls.js";
import { t } from "./words.js";

/**
 * @param {import("../../../ui/page.js").Page} page
 * @param {(name: string) => (value: string | null) => unknown} changing
 */
export async function formFields(page, changing) {
  const shapes = await page.call("lab.maps.shapes");
  const grid = menuField(t("grid"), changing("grid"));
  const shape = menuField(t("shape"), (name) => changing("shape")(name || null));

  /** @param {import("meiro/bridge/lab/recipes").Forms | null} forms */
  function set(forms) {
    grid.element.hidden = !forms;
    shape.element.hidden = !forms?.takesShape;
    if (!forms) return;
    grid.set(
      forms.grid,
      forms.grids.map((name) => [name, gridTitle(name)]),
    );
    /** @type {[string, string][]} */
    const options = [["", t("noShape")]];
    if (forms.shape === null) options.push(["own", t("ownShape")]);
    for (const name of shapes) options.push([name, shapeTitle(name)]);
    shape.set(forms.shape ?? "own", options);
  }
  return { elements: [grid.element, shape.element], set };
}
