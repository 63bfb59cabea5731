// Texts and pictures as pixels for the engine, which has no fonts and decodes no images.

/**
 * @param {number} width
 * @param {number} height
 */
function blankContext(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
}

/** @param {CanvasRenderingContext2D} context */
function rgbaOf(context) {
  const { width, height } = context.canvas;
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}

/**
 * One line of text in the browser's fonts, with a byte for each pixel: 1 for ink.
 * @param {string} text
 * @param {object} type
 * @param {number} type.em in pixels
 * @param {number} type.height in ems, and so is the baseline
 * @param {number} type.baseline
 * @param {string} type.weight as in CSS
 * @param {string} type.family
 */
export function textPixels(text, { em, height, baseline, weight, family }) {
  const font = `${weight} ${em}px ${family}`;
  const ruler = Object.assign(blankContext(1, 1), { font });
  const context = blankContext(ruler.measureText(text).width, height * em);
  context.font = font;
  context.fillText(text, 0, baseline * em);
  const rgba = rgbaOf(context);
  const pixels = new Uint8Array(rgba.length / 4).map((_, at) => rgba[4 * at + 3] >> 7);
  return { width: context.canvas.width, pixels };
}

/**
 * A text as `shapes.fit` takes it.
 * @param {string} text
 * @param {import("meiro/bridge/shapes").Menu} menu
 */
export function textShape(text, { textEm: em, textHeight: height, textBaseline: baseline }) {
  const family = 'Verdana, "DejaVu Sans", sans-serif';
  // The spaces make room for letters that overhang.
  const drawn = textPixels(` ${text} `, { em, height, baseline, weight: "bold", family });
  return { kind: /** @type {const} */ ("text"), ...drawn };
}

/**
 * A picture's file as `shapes.fit` takes it, or null if the browser cannot show it.
 * @param {Blob} file
 * @param {import("meiro/bridge/shapes").Menu} menu
 */
export async function pictureShape(file, { pictureSide }) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return null;
  const scale = Math.min(1, pictureSide / Math.max(image.width, image.height));
  const context = blankContext(image.width * scale, image.height * scale);
  const { width, height } = context.canvas;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  image.close();
  return { kind: /** @type {const} */ ("picture"), width, pixels: rgbaOf(context) };
}
