import { EngineError, engine } from "../engine/client.js";
import { work } from "../ui/work.js";

/** @import { Reading } from "meiro/bridge/files" */
/** @typedef {Partial<Record<"wall" | "pad" | "tileSize" | "start" | "goal", string>>} Choices */

const HEAD_BYTES = 4096;
const STRIP = 256; // rows decoded at a time, because iOS leaves a large canvas blank

/**
 * What the engine makes of a file.
 * @param {Blob} file
 * @param {Choices} [choices] as typed
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reading>}
 */
export async function readMazeFile(file, choices = {}, signal = undefined) {
  const head = await bytesOf(file.slice(0, HEAD_BYTES));
  const isImage = await engine.call("files.admit", { size: file.size, head }, { signal });
  const image = isImage ? await decode(file) : null;
  return work("files.read", { data: await bytesOf(file), choices, image }, signal);
}

/** @param {Blob} blob */
async function bytesOf(blob) {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new EngineError("the file could not be opened; it may be a folder", "file-open");
  }
}

/**
 * An image's RGBA pixels as they look on white.
 * @param {Blob} file
 */
async function decode(file) {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => {
    throw new EngineError("the PNG image is damaged or cut short", "file-png");
  });
  const { width, height } = bitmap;
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, STRIP).getContext("2d", { willReadFrequently: true })
  );
  const pixels = new Uint8Array(4 * width * height);
  context.fillStyle = "white";
  for (let top = 0; top < height; top += STRIP) {
    context.fillRect(0, 0, width, STRIP);
    context.drawImage(bitmap, 0, -top);
    const { data } = context.getImageData(0, 0, width, Math.min(STRIP, height - top));
    pixels.set(data, 4 * width * top);
  }
  bitmap.close();
  return { width, pixels };
}
