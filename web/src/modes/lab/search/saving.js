// The buttons that save the searches' picture, and the map alone.
import { button, el } from "../../../ui/dom.js";
import { download } from "../../../ui/share.js";
import { titleOf } from "./commentary.js";
import { stepsOf } from "./picture.js";
import { cost, t } from "./words.js";

const SHARPNESS = 2;
const LARGEST_SIDE = 4096; // iOS leaves a larger canvas blank

/**
 * @param {import("../../../ui/page.js").Page} page
 * @param {() => import("./index.js").Run} runNow
 */
export function saveButtons(page, runNow) {
  async function picture() {
    const { lanes, mud } = runNow();
    const measure = t(mud.size ? "cost" : "length").toLowerCase();
    const captions = lanes.map((lane) => {
      const [visited, length] = [stepsOf(lane), cost(lane.length)];
      return t("caption", { name: titleOf(lane), visited, measure, length });
    });
    const bytes = await page.work("lab.search.picture", { captions });
    return new Blob([bytes], { type: "image/svg+xml" });
  }

  async function map() {
    const bytes = await page.work("lab.search.map_file", { format: "png" });
    return new Blob([bytes], { type: "image/png" });
  }

  /** @type {(label: string, name: string, make: () => Promise<Blob>) => HTMLElement} */
  const saving = (label, name, make) =>
    button(label, async () => download(name, await make()), { icon: "download" });
  const png = async () => (runNow().animated ? rasterised(await picture()) : map());
  return {
    pictureButtons: el(
      "div",
      { class: "fields" },
      saving(t("png"), "meiro-search.png", png),
      saving(t("svg"), "meiro-search.svg", picture),
    ),
    mapButton: saving(t("mapFile"), "meiro-map.png", map),
  };
}

/**
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
async function rasterised(svg) {
  const image = el("img", { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(SHARPNESS, LARGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const canvas = el("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}
