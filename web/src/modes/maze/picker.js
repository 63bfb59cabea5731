// The drawer of pictures: twists, grids, shapes, and a shape of one's own. One tap on any opens a maze.
import "./picker.css";
import { navigate } from "../../ui/address.js";
import { isDialogOpen, openDialog } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { describeError } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { pictureShape, textShape } from "../../ui/pixels.js";
import { gridTitle, shapeTitle } from "../../ui/shape-words.js";
import { pickFile } from "../../ui/share.js";
import { twistTitle } from "../../ui/twist-words.js";
import { wasCancelled } from "../../ui/work.js";
import { t } from "./words.js";

/** @typedef {{kind: "text" | "picture", width: number, pixels: Uint8Array<ArrayBuffer>}} Drawn */

/** @type {Record<string, string>} Strokes on the icons' grid of 24 by 24. */
const GRID_PICTURES = {
  square: "M7.5 3H21v18M16.5 21H3V3M7.5 7.5V12H12V7.5h4.5M3 16.5h9V21M16.5 16.5V12H21",
  hex: "M12 2.5L7.5 5v5L3 12.6v5.2l4.5 2.6 4.5-2.6 4.5 2.6 4.5-2.6v-5.2L16.5 10V5zM7.5 10l4.5 2.6v5.2",
  triangle: "M12 3L1.5 21h21zM8.5 9H12M5 15h7l3.5-6M15.5 21L12 15M19 15l-1.2 2",
  circle:
    "M14 2.7A9.5 9.5 0 1 1 10 2.7M10 17.65A6 6 0 1 1 14 17.65M13.5 10A2.5 2.5 0 1 1 10.5 10M18 12h3.5M6 12h3.5",
  weave:
    "M5 3v10M10 3v10M5 18v3M10 18v3M3 13h11M3 18h11M19 13h2M19 18h2M14 21V10M19 21V10M14 5V3M19 5V3M10 5h11M10 10h11M3 5h2M3 10h2",
};
/** @type {Record<string, string>} Likewise. */
const TWIST_PICTURES = {
  keys: "M7.5 8a4 4 0 1 0 .01 0M11.5 12H21v4M17.5 12v3",
  ice: "M12 2.5v19M3.8 7.25l16.4 9.5M3.8 16.75l16.4-9.5M9.5 4l2.5 2.5L14.5 4M9.5 20l2.5-2.5 2.5 2.5M3.8 10.2l3.4-1-.9-3.4M20.2 13.8l-3.4 1 .9 3.4M3.8 13.8l3.4 1-.9 3.4M20.2 10.2l-3.4-1 .9-3.4",
  minotaur:
    "M8 8h8l.8 5-1.8 4v2.5L13.5 21h-3L9 19.5V17l-1.8-4zM8 8C5.5 8 4 6.5 4 3c-2 4 0 7.5 3.5 8M16 8c2.5 0 4-1.5 4-5 2 4 0 7.5-3.5 8M10 12v1M14 12v1M11 18.5h2",
};
const NO_SHAPE = "M4 4h16v16H4z";

/** @type {{mask: string, drawn: Drawn, text: string} | undefined} to lay on another grid */
let own;

/**
 * @param {import("../../ui/page.js").Page} page
 * @param {import("meiro/bridge/maze").Game} game
 */
export async function openPicker(page, { form, level, twist, isWelcome }) {
  const [{ grids, twists }, menu] = await Promise.all([
    page.call("maze_links.menu"),
    page.call("shapes.menu"),
  ]);
  if (isDialogOpen()) return; // a second tap came while the menus were on their way
  const cuttable = grids.filter((row) => row.shaped).map(({ name }) => name);
  const grid = cuttable.includes(form.grid) ? form.grid : cuttable[0];
  const current = own?.mask === form.mask ? own : undefined;
  const problem = el("p", { role: "alert", class: "maze-problem" });

  /** @param {() => Promise<string>} makeLink */
  async function open(makeLink) {
    problem.textContent = "";
    try {
      navigate(await makeLink());
    } catch (error) {
      if (page.signal.aborted || wasCancelled(error)) return;
      say(describeError(error));
    }
  }

  /** @param {string} words */
  function say(words) {
    problem.textContent = words.charAt(0).toUpperCase() + words.slice(1);
    problem.scrollIntoView({ block: "nearest" });
  }

  const kept = twists.find(({ name, anyGrid }) => anyGrid && name === twist?.kind)?.name ?? "";

  /** @param {string} twist A twist needs a level, and a first-timer a gentle one. */
  const levelFor = (twist) => level ?? (twist || isWelcome ? "easy" : "");

  /** @type {(grid: string, shape: string, twist?: string) => Promise<void>} */
  const openNamed = (grid, shape, twist = kept) =>
    open(() => page.call("maze_links.chosen", { grid, shape, twist, level: levelFor(twist) }));

  /** @type {(grid: string, drawn: Drawn, text?: string) => Promise<void>} */
  const openOwn = (grid, drawn, text = "") =>
    open(async () => {
      const fitted = await page.work("shapes.fit", { ...drawn, grid });
      own = { mask: fitted.mask, drawn, text };
      return page.call("maze_links.chosen", { grid, ...fitted });
    });

  /** @param {string} name */
  function openGrid(name) {
    if (!cuttable.includes(name)) return openNamed(name, "");
    return current ? openOwn(name, current.drawn, current.text) : openNamed(name, form.shape);
  }

  /** @param {Blob | undefined} file */
  async function openPicture(file) {
    if (!file) return;
    const drawn = await pictureShape(file, menu);
    if (drawn) await openOwn(grid, drawn);
    else say(t("notAPicture"));
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const letters = [...new Intl.Segmenter().segment(words.value.trim())].length;
    if (letters > menu.textLength) say(t("textTooLong", { high: menu.textLength }));
    else openOwn(grid, textShape(words.value.trim(), menu), words.value);
  }

  const words = el("input", {
    value: current?.text,
    placeholder: t("nameHint"),
    "aria-label": t("nameLabel"),
    autocomplete: "off",
    enterkeyhint: "go",
  });
  const gridChoices = grids.map(({ name }) => {
    const picture = icon(GRID_PICTURES[name] ?? NO_SHAPE);
    return choice(gridTitle(name), picture, name === form.grid, () => openGrid(name), true);
  });
  const shapeChoices = [
    choice(t("noShape"), icon(NO_SHAPE), !form.shape && !form.mask, () => openNamed(form.grid, "")),
    ...menu.shapes.map((shape) =>
      choice(shapeTitle(shape.name), silhouette(shape), shape.name === form.shape, () =>
        openNamed(grid, shape.name),
      ),
    ),
  ];
  const twistChoices = [{ name: "", anyGrid: true }, ...twists].map(({ name, anyGrid }) => {
    const title = name ? twistTitle(name) : t("noTwist");
    const picture = icon(TWIST_PICTURES[name] ?? GRID_PICTURES.square);
    const go = () => (anyGrid ? openNamed(form.grid, form.shape, name) : openNamed("", "", name));
    return choice(title, picture, name === (twist?.kind ?? ""), go, true);
  });
  const pick = async () => openPicture(await pickFile("image/*"));
  const drawer = openDialog(
    t("variety"),
    [
      group("twist", twistChoices),
      group("grid", gridChoices),
      group("shape", shapeChoices),
      el("h3", {}, t("makeOwn")),
      el(
        "form",
        { class: "picker-name", onsubmit },
        words,
        el("button", { class: "button primary" }, t("makeName")),
      ),
      problem,
      button(t("pickPicture"), pick, { icon: "upload" }),
      el(
        "p",
        { class: "note" },
        el("span", { class: "for-keyboard" }, t("pictureDrop")),
        t("pictureHow"),
      ),
    ],
    { drawer: true, signal: page.signal },
  );
  /** @type {(event: Event, file: File | undefined) => void} */
  const take = (event, file) => {
    if (!file) return;
    event.preventDefault(); // or it would be read as a picture of a maze
    openPicture(file);
  };
  drawer.addEventListener("drop", (event) => take(event, event.dataTransfer?.files[0]));
  drawer.addEventListener("paste", (event) => take(event, event.clipboardData?.files[0]));
}

/**
 * @param {"twist" | "grid" | "shape"} kind
 * @param {HTMLElement[]} choices
 */
function group(kind, choices) {
  const pictures = el("div", { class: `picker-${kind}s` }, ...choices);
  return el("fieldset", { class: "picker-group" }, el("legend", {}, t(kind)), pictures);
}

/**
 * @param {string} title
 * @param {Element} picture
 * @param {boolean} isCurrent
 * @param {() => unknown} onclick
 * @param {boolean} [captioned]
 */
function choice(title, picture, isCurrent, onclick, captioned = false) {
  const named = captioned ? {} : { title, "aria-label": title };
  const attributes = { type: "button", class: "button picker-choice", onclick, ...named };
  const caption = captioned && el("span", {}, title);
  return el("button", { ...attributes, "aria-current": String(isCurrent) }, picture, caption);
}

/** @param {import("meiro/bridge/shapes").Icon} shape */
function silhouette({ box, ink, holes }) {
  const svg = icon("");
  const path = /** @type {Element} */ (svg.firstChild);
  svg.setAttribute("viewBox", box.join(" "));
  svg.setAttribute("class", "picker-silhouette");
  svg.replaceChildren(
    ...[...ink, ...holes].map((outline, at) => {
      const part = /** @type {Element} */ (path.cloneNode());
      part.setAttribute("d", outline);
      part.classList.toggle("hole", at >= ink.length);
      return part;
    }),
  );
  return svg;
}
