// A picture as the browser decodes it: upright, and with nothing transparent.
import { EngineError } from "../../engine/client.js";

/** @import { Decoding } from "meiro/bridge/files" */
/** @typedef {OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D} Context */

const STRIP_PIXELS = 1_000_000; // read at a time, because iOS leaves a large canvas blank
const GLANCE = 499; // pixels a side, of the copy that decides what shows through
const PALE = 170; // ink no darker than this was made for a dark page

export class Photo {
  #source;
  #backdrop;

  /**
   * @param {Blob} file
   * @param {Decoding} decoding
   * @param {AbortSignal} signal frees the pixels
   */
  static async decode(file, { kind, mostPixels, svgSide }, signal) {
    const source = await (kind === "SVG" ? drawing(file, signal) : bitmap(file, signal)).catch(
      () => {
        signal.throwIfAborted();
        throw kind === "HEIC" || kind === "TIFF" || kind === "PPM"
          ? new EngineError(
              `this browser cannot open ${kind}: save it as JPEG or PNG`,
              "file-picture-kind",
              { kind },
            )
          : new EngineError(`the ${kind} image is damaged or cut short`, "file-image", { kind });
      },
    );
    const [width, height] = [source.width || svgSide, source.height || svgSide];
    const zoom = kind === "SVG" ? Math.ceil(svgSide / Math.max(width, height)) : 1;
    const scale = Math.min(zoom, Math.sqrt(mostPixels / (width * height)));
    return new Photo(source, Math.ceil(width * scale), Math.ceil(height * scale));
  }

  /**
   * @param {ImageBitmap | HTMLImageElement} source
   * @param {number} width
   * @param {number} height
   */
  constructor(source, width, height) {
    this.#source = source;
    this.#backdrop = backdropFor(source);
    this.width = width;
    this.height = height;
  }

  /**
   * One unit of the context is one pixel of the photo.
   * @param {Context} context
   */
  paint(context) {
    context.imageSmoothingQuality = "high";
    context.fillStyle = this.#backdrop;
    context.fillRect(0, 0, this.width, this.height);
    context.drawImage(this.#source, 0, 0, this.width, this.height);
  }

  /** RGBA, made afresh: the engine takes the buffer that it is given. */
  pixels() {
    const { width, height } = this;
    const strip = Math.min(height, 4096, Math.ceil(STRIP_PIXELS / width));
    const context = contextOf(width, strip);
    const pixels = new Uint8Array(4 * width * height);
    for (let top = 0; top < height; top += strip) {
      context.setTransform(1, 0, 0, 1, 0, -top);
      this.paint(context);
      const { data } = context.getImageData(0, 0, width, Math.min(strip, height - top));
      pixels.set(data, 4 * width * top);
    }
    return pixels;
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
export function contextOf(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  return /** @type {OffscreenCanvasRenderingContext2D} */ (context);
}

/**
 * @param {Blob} file
 * @param {AbortSignal} signal
 */
async function bitmap(file, signal) {
  const decoded = await createImageBitmap(file, { colorSpaceConversion: "none" });
  signal.addEventListener("abort", () => decoded.close());
  return decoded;
}

/**
 * As an image, and never as a document, an SVG runs no script and fetches nothing.
 * @param {Blob} file
 * @param {AbortSignal} signal
 */
async function drawing(file, signal) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(image.src));
  await image.decode();
  return image;
}

/**
 * White, unless all that is drawn is pale.
 * @param {ImageBitmap | HTMLImageElement} source
 */
function backdropFor(source) {
  const context = contextOf(GLANCE, GLANCE);
  context.imageSmoothingEnabled = false;
  context.drawImage(source, 0, 0, GLANCE, GLANCE);
  const { data } = context.getImageData(0, 0, GLANCE, GLANCE);
  let [drawn, dark] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] <= 64) continue;
    drawn += 1;
    if (0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2] < PALE) dark += 1;
  }
  return 50 * dark < drawn ? "black" : "white";
}
