import { EngineError, engine } from "../engine/client.js";
import { work } from "../ui/work.js";

/** @typedef {Partial<Record<"wall" | "pad" | "tileSize" | "start" | "goal", string>>} Choices */

const HEAD_BYTES = 4096;

/**
 * A file's first bytes, and how to decode it if it is a picture. A file past a limit is refused.
 * @param {Blob} file
 * @param {AbortSignal} signal
 */
export async function admit(file, signal) {
  const head = file.slice(0, HEAD_BYTES);
  const asked = { size: file.size, head: await bytesOf(head) };
  return { head, decoding: await engine.call("files.admit", asked, { signal }) };
}

/**
 * What the engine makes of a text.
 * @param {Blob} file
 * @param {Choices} choices as typed
 * @param {AbortSignal} signal
 */
export async function readText(file, choices, signal) {
  return work("files.read", { data: await bytesOf(file), choices }, signal);
}

/** @param {Blob} blob */
export async function bytesOf(blob) {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new EngineError("the file could not be opened; it may be a folder", "file-open");
  }
}
