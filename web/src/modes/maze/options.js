// The drawer for making a particular maze, and for taking this one away.
import { downloadMaze, pickMazeFile } from "../../maze-files/index.js";
import { navigate } from "../../ui/address.js";
import { openDialog } from "../../ui/dialog.js";
import { button, checkbox, el, field, select } from "../../ui/dom.js";
import { describeFormError } from "../../ui/forms.js";
import { algorithmTitle, t as common } from "../../ui/words.js";
import { t } from "./words.js";

/**
 * @param {import("../../ui/page.js").Page} page
 * @param {import("./session.js").Session} session
 */
export function openOptions(page, session) {
  const { game } = session;
  let solution = false;

  /** @param {"svg" | "png" | "text"} format */
  async function save(format) {
    drawer.close();
    // A picture of the solution is as much help as one on the screen.
    if (solution) await session.admitSolution();
    await downloadMaze(game.link, format, { solution });
  }

  async function openFile() {
    drawer.close();
    await pickMazeFile();
  }

  const content = [
    makerForm(page, game),
    el("h3", {}, t("thisMaze")),
    checkbox(t("withSolution"), solution, (checked) => {
      solution = checked;
    }),
    el(
      "div",
      { class: "fields" },
      button("SVG", () => save("svg"), { icon: "download" }),
      button("PNG", () => save("png"), { icon: "download" }),
      button(t("text"), () => save("text"), { icon: "download" }),
      button(common("print"), () => navigate(game.printLink), { icon: "print" }),
    ),
    el("h3", {}, common("mazeFile")),
    el("p", { class: "note" }, common("mazeFileHow")),
    button(common("openFile"), openFile, { icon: "upload" }),
  ];
  const drawer = openDialog(t("options"), content, { drawer: true, signal: page.signal });
}

/**
 * @param {import("../../ui/page.js").Page} page
 * @param {import("meiro/bridge/maze").Game} game
 */
function makerForm(page, { recipe, size, menu }) {
  const number = (/** @type {number} */ value, /** @type {number} */ min, max = menu.side) =>
    el("input", { type: "number", inputmode: "numeric", value, min, max });
  const names = menu.algorithms.map((name) => /** @type {const} */ ([name, algorithmTitle(name)]));
  const controls = {
    columns: number(recipe ? size[0] : 20, 1),
    rows: number(recipe ? size[1] : 20, 1),
    algorithm: select(names, recipe?.algorithm ?? ""),
    seed: el("input", { value: recipe?.seed, placeholder: t("seedHint"), autocapitalize: "off" }),
    braid: number(recipe?.braid ?? 0, 0, 100),
  };
  const labels = {
    columns: t("columns"),
    rows: t("rows"),
    size: `${t("columns")} × ${t("rows")}`,
    seed: common("seed"),
    braid: t("braid"),
  };
  const problem = el("p", { role: "alert", class: "maze-problem" });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const values = Object.entries(controls).map(([name, control]) => [name, control.value]);
    try {
      navigate(await page.call("maze.custom_link", Object.fromEntries(values)));
    } catch (error) {
      problem.textContent = describeFormError(error, labels);
    }
  }

  const { columns, rows, algorithm, seed, braid } = controls;
  return el(
    "form",
    { class: "stack", novalidate: true, onsubmit },
    el("div", { class: "fields" }, field(t("columns"), columns), field(t("rows"), rows)),
    field(common("algorithm"), algorithm),
    field(common("seed"), seed),
    field(t("braid"), braid),
    problem,
    el("button", { class: "button primary" }, t("make")),
  );
}
