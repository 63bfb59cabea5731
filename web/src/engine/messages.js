/** The form in which values cross to Python and back; see meiro/bridge/dispatch.py. */

/** @typedef {Uint8Array<ArrayBuffer>[]} Message JSON, then the blobs that it refers to */

/** @typedef {import("./download.js").Runtime & {lock: string, snapshot?: ArrayBuffer}} Boot */

/**
 * What the page tells the worker.
 * @typedef {({type: "boot"} & Boot)
 *   | {type: "call", id: number, message: Message}
 *   | {type: "install", part: ArrayBuffer}
 *   | {type: "cancel", id: number}} Order
 */

/**
 * What the worker tells the page.
 * @typedef {{type: "loaded"}
 *   | {type: "ready", holdsLock: boolean, snapshot?: ArrayBuffer}
 *   | {type: "reply", id: number, message: Message}
 *   | {type: "fatal", reason: string}} Report
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * Bytes are copied, so the caller keeps its own while the copies are transferred.
 * @param {object} value
 * @returns {Message}
 */
export function pack(value) {
  /** @type {Message} */
  const blobs = [];
  const text = JSON.stringify(value, (_, item) =>
    item instanceof Uint8Array ? { $bytes: blobs.push(item.slice()) } : item,
  );
  return [encoder.encode(text), ...blobs];
}

/** @param {Message} message */
export function unpack(message) {
  const text = decoder.decode(message[0]);
  if (message.length === 1) return JSON.parse(text);
  return JSON.parse(text, (_, item) => (item?.$bytes ? message[item.$bytes] : item));
}

/**
 * Whether a reply says that there is more to do, without parsing what may be megabytes.
 * @param {Message} message
 */
export const isProgress = (message) => decoder.decode(message[0].subarray(0, 11)) === '{"progress"';

/** @param {Message} message */
export const buffersOf = (message) => message.map((part) => part.buffer);
