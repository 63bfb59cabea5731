/** The form in which values cross to Python and back; see meiro/bridge/dispatch.py. */

/** @typedef {{text: string, blobs: Uint8Array<ArrayBuffer>[]}} Message */

/**
 * @typedef {{type: "boot", wasm: WebAssembly.Module, library: Blob, engine: Blob, lock: string}
 *   | {type: "call", id: number, name: string, message: Message}
 *   | {type: "cancel", id: number}} Order
 */

/**
 * @typedef {{type: "loaded"}
 *   | {type: "ready"}
 *   | {type: "reply", id: number, message: Message}
 *   | {type: "bug", id: number, reason: string}
 *   | {type: "fatal", id?: number, reason: string}} Report
 */

/**
 * Bytes are copied, so the caller keeps its own while the copies are transferred.
 * @param {object} value
 * @returns {Message}
 */
export function pack(value) {
  /** @type {Message["blobs"]} */
  const blobs = [];
  const text = JSON.stringify(value, (_, item) =>
    item instanceof Uint8Array ? { $bytes: blobs.push(item.slice()) - 1 } : item,
  );
  return { text, blobs };
}

/** @param {Message} message */
export function unpack({ text, blobs }) {
  if (blobs.length === 0) return JSON.parse(text);
  return JSON.parse(text, (_, item) => (item?.$bytes === undefined ? item : blobs[item.$bytes]));
}

/** @param {Message} message */
export const buffersOf = (message) => message.blobs.map((blob) => blob.buffer);
