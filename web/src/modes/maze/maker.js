// The form for making a particular maze. It offers only what serves the grid that is chosen.
import { navigate } from "../../ui/address.js";
import { el, field, fill, select, titled } from "../../ui/dom.js";
import { describeFormError } from "../../ui/forms.js";
import { gridTitle, shapeTitle } from "../../ui/shape-words.js";
import { algorithmTitle, t as common } from "../../ui/words.js";
import { t } from "./words.js";

const OWN = "own"; // in the list of shapes, the mask that this maze has

/**
 * @param {import("../../ui/page.js").Page} page
 * @param {import("meiro/bridge/maze").Game} game
 */
export async function makerForm(page, { recipe, size, form }) {
  const [menu, { shapes }] = await Promise.all([
    page.call("maze_links.menu"),
    page.call("shapes.menu"),
  ]);
  const number = (/** @type {number} */ value, /** @type {number} */ min, max = menu.side) =>
    el("input", { type: "number", inputmode: "numeric", value, min, max });
  const columns = number(recipe ? size[0] : 20, 1);
  const rows = number(recipe ? size[1] : 20, 1);
  const namesOf = (/** @type {{name: string}[]} */ table) => table.map(({ name }) => name);
  const shapeOptions = [
    ...titled([""], () => t("noShape")),
    ...titled(form.mask ? [OWN] : [], () => t("ownShape")),
    ...titled(namesOf(shapes), shapeTitle),
  ];
  const endsTitle = (/** @type {string} */ name) => t(/** @type {"corners"} */ (name));
  const grid = select(titled(namesOf(menu.grids), gridTitle), form.grid, onGrid);
  const shape = select(shapeOptions, form.mask ? OWN : form.shape, onShape);
  const ends = select(titled(menu.ends, endsTitle), form.ends);
  const algorithm = select([], "");
  const seed = el("input", {
    value: recipe?.seed,
    placeholder: t("seedHint"),
    autocapitalize: "off",
  });
  const braid = number(recipe?.braid ?? 0, 0, 100);
  const sizes = el("div", { class: "fields" });
  const problem = el("p", { role: "alert", class: "maze-problem" });
  const row = () => menu.grids[grid.selectedIndex];
  const offer = () => (shape.value && row().shaped) || row().whole;

  function onGrid() {
    if (shape.value === OWN || !row().shaped) shape.value = "";
    [columns.value, rows.value] = row().size.map(String);
    onShape();
  }

  function onShape() {
    ends.value = offer().ends;
    if (shape.value === OWN) {
      grid.value = form.grid;
      [columns.value, rows.value] = size.map(String);
    }
    arrange(algorithm.value);
  }

  /** @param {string} wanted the algorithm to keep, if it can serve */
  function arrange(wanted) {
    fill(algorithm, ...select(titled(offer().algorithms, algorithmTitle), "").options);
    algorithm.value = offer().algorithms.includes(wanted) ? wanted : offer().algorithm;
    shape.disabled = !row().shaped;
    columns.disabled = rows.disabled = shape.value === OWN; // a mask has one size
    if (row().hasRings) fill(sizes, field(t("rings"), columns));
    else fill(sizes, field(t("columns"), columns), field(t("rows"), rows));
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const values = Object.entries({ grid, shape, algorithm, ends, seed, braid });
    const fields = Object.fromEntries(values.map(([name, control]) => [name, control.value]));
    if (fields.shape === OWN) Object.assign(fields, { shape: "", mask: form.mask });
    const { hasRings } = row();
    try {
      const sides = { columns: columns.value, rows: (hasRings ? columns : rows).value };
      navigate(await page.call("maze_links.custom", { ...sides, fields }));
    } catch (error) {
      problem.textContent = describeFormError(error, {
        columns: t(hasRings ? "rings" : "columns"),
        rows: t("rows"),
        size: hasRings ? t("rings") : `${t("columns")} × ${t("rows")}`,
        seed: common("seed"),
        braid: t("braid"),
      });
    }
  }

  arrange(recipe?.algorithm ?? "");
  return el(
    "form",
    { class: "stack", novalidate: true, onsubmit },
    el("div", { class: "fields" }, field(t("grid"), grid), field(t("shape"), shape)),
    sizes,
    field(common("algorithm"), algorithm),
    field(t("ends"), ends),
    field(common("seed"), seed),
    field(t("braid"), braid),
    problem,
    el("button", { class: "button primary" }, t("make")),
  );
}
