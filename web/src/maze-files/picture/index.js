// A picture in the file dialog: the photo with what was read over it, and the ways to correct that.
import { button, el, fill } from "../../ui/dom.js";
import { download } from "../../ui/share.js";
import { t as common } from "../../ui/words.js";
import { work } from "../../ui/work.js";
import { bytesOf } from "../reading.js";
import { Easel } from "./easel.js";
import { drawEnds, drawRoute } from "./overlay.js";
import { contextOf, Photo } from "./photo.js";
import { CropTool, EndsTool } from "./tools.js";
import { t } from "./words.js";

/** @import { Decoding } from "meiro/bridge/files" */
/** @import { Place } from "./overlay.js" */

const SAVED_SIDES = [1000, 4000]; // pixels: the least and the most along a saved picture

export class PicturePanel {
  #photo;
  #head;
  #easel;
  #readAgain;
  /** @type {Place[] | undefined} */
  #taps;
  #prompt = el("p", { role: "status", class: "file-prompt" });
  #buttons = el("div", { class: "file-tools" });

  /**
   * @param {Blob} file
   * @param {{head: Blob, decoding: Decoding}} admitted
   * @param {AbortSignal} signal
   * @param {() => void} readAgain
   */
  static async open(file, { head, decoding }, signal, readAgain) {
    return new PicturePanel(await Photo.decode(file, decoding, signal), head, signal, readAgain);
  }

  /**
   * @param {Photo} photo
   * @param {Blob} head
   * @param {AbortSignal} signal
   * @param {() => void} readAgain
   */
  constructor(photo, head, signal, readAgain) {
    this.#photo = photo;
    this.#head = head;
    this.#readAgain = readAgain;
    this.#easel = new Easel(photo, signal, () => this.#showPrompt());
    this.element = el(
      "div",
      { class: "file-picture" },
      this.#easel.element,
      this.#prompt,
      this.#buttons,
    );
    this.#show();
  }

  /**
   * Read the picture as it is now cropped. Gives the maze, if it has a square grid.
   * @param {import("../reading.js").Choices} choices
   * @param {AbortSignal} signal
   */
  async read(choices, signal) {
    const easel = this.#easel;
    const taps = /** @type {[number, number][] | undefined} */ (this.#taps);
    const image = { width: this.#photo.width, pixels: this.#photo.pixels() };
    const asked = { head: await bytesOf(this.#head), image, choices, crop: [...easel.crop], taps };
    try {
      easel.picture = await work("pictures.read", asked, signal);
    } catch (error) {
      if (signal.aborted) throw error;
      this.#taps = undefined;
      if (Object(error).code === "file-off-maze") this.#chooseEnds();
      else easel.picture = undefined;
      this.#show();
      throw error;
    }
    easel.showsRoute ||= !easel.picture.maze;
    if (!easel.picture.ends.length && !easel.tool) this.#chooseEnds();
    this.#show();
    return easel.picture.maze;
  }

  /** Ends that were typed take the place of ends that were tapped. */
  forgetTaps() {
    this.#taps = undefined;
  }

  #chooseEnds() {
    const tool = new EndsTool(this.#easel.crop, () => {
      this.#taps = tool.taps;
      this.#finish();
    });
    this.#take(tool);
  }

  #crop() {
    const easel = this.#easel;
    const tool = new CropTool(easel.crop, [0, 0, this.#photo.width, this.#photo.height], () => {
      easel.crop = tool.crop;
      easel.picture = this.#taps = undefined;
      this.#finish();
    });
    this.#take(tool);
  }

  #finish() {
    this.#take(undefined);
    this.#readAgain();
  }

  /** @param {Easel["tool"]} tool */
  #take(tool) {
    this.#easel.tool = tool;
    this.#show();
    this.#easel.canvas.focus();
  }

  #show() {
    const { picture, tool, showsRoute } = this.#easel;
    const hasRoute = Boolean(picture?.route.length);
    const toggleRoute = () => {
      this.#easel.showsRoute = !showsRoute;
      this.#show();
      /** @type {HTMLElement} */ (this.#buttons.children[2]).focus();
    };
    const buttons = tool
      ? [
          button(common("cancel"), () => this.#take(undefined)),
          tool instanceof CropTool && button(t("readPart"), tool.onDone, { kind: "primary" }),
        ]
      : [
          button(t("crop"), () => this.#crop()),
          picture && button(t("chooseEnds"), () => this.#chooseEnds()),
          hasRoute &&
            picture?.maze &&
            button(t(showsRoute ? "hideRoute" : "showRoute"), toggleRoute),
          hasRoute && showsRoute && button(t("save"), () => this.#save()),
        ];
    fill(this.#buttons, ...buttons);
    this.#showPrompt();
  }

  #showPrompt() {
    const { picture, tool } = this.#easel;
    const keys =
      tool && el("span", { class: "note" }, t(tool instanceof CropTool ? "cropKeys" : "tapKeys"));
    const words = tool ? t(tool.prompt) : picture && summary(picture);
    if (this.#prompt.firstChild?.textContent !== words) fill(this.#prompt, words, keys);
    this.#easel.redraw();
  }

  async #save() {
    const { picture } = this.#easel;
    if (!picture) return;
    const { width, height } = this.#photo;
    const side = Math.max(width, height);
    const scale = Math.min(Math.ceil(SAVED_SIDES[0] / side), SAVED_SIDES[1] / side);
    const offscreen = contextOf(Math.ceil(width * scale), Math.ceil(height * scale));
    const context = /** @type {CanvasRenderingContext2D} */ (/** @type {unknown} */ (offscreen));
    context.scale(scale, scale);
    context.imageSmoothingEnabled = scale < 3;
    this.#photo.paint(context);
    drawRoute(context, picture, scale);
    drawEnds(context, picture.ends, Math.max(0.45 * picture.passage, 6 / scale));
    download("meiro-route.png", await offscreen.canvas.convertToBlob());
  }
}

/** @param {import("meiro/bridge/pictures").Picture} picture */
function summary({ maze, walls, ends, route, unused }) {
  const outcome = route.length ? "traced" : ends.length ? "untraced" : "noEnds";
  const found = maze ? walls.length > 0 && t("wallsShown") : t(outcome);
  return [found, unused.length > 0 && t("unused", { count: unused.length })]
    .filter(Boolean)
    .join(" ");
}
