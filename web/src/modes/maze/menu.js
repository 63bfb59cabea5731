// The drawer for taking this maze away, bringing another in, and making a particular one.
import { downloadMaze, pickMazeFile } from "../../maze-files/index.js";
import { navigate } from "../../ui/address.js";
import { isDialogOpen, openDialog } from "../../ui/dialog.js";
import { button, checkbox, el } from "../../ui/dom.js";
import { t as common } from "../../ui/words.js";
import { describeRecipe } from "./describe.js";
import { makerForm } from "./maker.js";
import { t } from "./words.js";

/**
 * @param {import("../../ui/page.js").Page} page
 * @param {import("./session.js").Session} session
 */
export async function openMenu(page, session) {
  const { game } = session;
  let solution = false;

  /** @param {"svg" | "png" | "json" | "text"} format */
  async function save(format) {
    drawer.close();
    session.uncover();
    // A picture of the solution is as much help as one on the screen.
    if (solution) await session.admitSolution();
    await downloadMaze(game.link, format, { solution });
  }

  async function openFile() {
    drawer.close();
    await pickMazeFile();
  }

  const content = [
    el("h3", {}, t("thisMaze")),
    game.recipe && el("p", { class: "note maze-recipe" }, describeRecipe(game)),
    checkbox(t("withSolution"), solution, (checked) => {
      solution = checked;
    }),
    el(
      "div",
      { class: "fields" },
      button("SVG", () => save("svg"), { icon: "download" }),
      button("PNG", () => save("png"), { icon: "download" }),
      button("JSON", () => save("json"), { icon: "download" }),
      "tiles" in game.map && button(t("text"), () => save("text"), { icon: "download" }),
      button(common("print"), () => navigate(game.printLink), { icon: "print" }),
    ),
    el("h3", {}, common("mazeFile")),
    el("p", { class: "note" }, common("mazeFileHow")),
    button(common("openFile"), openFile, { icon: "upload" }),
    el("h3", {}, t("madeToMeasure")),
    await makerForm(page, game),
  ];
  if (isDialogOpen()) return; // a second tap came while the form was on its way
  const drawer = openDialog(common("menu"), content, { drawer: true, signal: page.signal });
}
