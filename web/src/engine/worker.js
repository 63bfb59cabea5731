/** The worker: passes the page's calls to meiro/bridge/dispatch.py, and keeps long work going. */

import { buffersOf } from "./messages.js";
import { startPython } from "./python.js";

/** @typedef {import("./messages.js").Message} Message */

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {Record<"begin" | "resume" | "cancel", (...values: unknown[]) => any>} */
let dispatch;

/** @type {Set<number>} */
const unfinished = new Set();
// A message to ourselves queues behind the page's, without the 4 ms floor of a timer.
const slices = new MessageChannel();

/**
 * @param {import("./messages.js").Report} report
 * @param {Transferable[]} transfer
 */
const send = (report, transfer = []) => postMessage(report, { transfer });

/**
 * Holds the lock until this worker dies, which is how the page learns of a silent death.
 * @param {string} name
 */
const holdLock = (name) =>
  new Promise((held) => {
    if (!navigator.locks) return held(false);
    navigator.locks.request(name, () => new Promise(() => held(true))).catch(held);
  });

/** @param {import("./download.js").Runtime & {lock: string}} order */
async function boot(order) {
  try {
    [pyodide] = await Promise.all([startPython(order), holdLock(order.lock)]);
    const module = pyodide.pyimport("meiro.bridge.dispatch");
    dispatch = { begin: module.begin, resume: module.resume, cancel: module.cancel };
    send({ type: "ready" });
  } catch (error) {
    send({ type: "fatal", reason: String(error) });
  }
}

/**
 * @param {number} id
 * @param {() => import("pyodide/ffi").PyProxy} step
 */
function answer(id, step) {
  unfinished.delete(id);
  try {
    const reply = step();
    // toJs copies. A view from getBuffer would empty the next time the heap grows.
    const [text, blobs] = reply.toJs({ create_pyproxies: false });
    reply.destroy();
    const message = { text, blobs };
    send({ type: "reply", id, message }, buffersOf(message));
    if (text.startsWith('{"progress"')) {
      unfinished.add(id);
      slices.port2.postMessage(id);
    }
  } catch (error) {
    // The heap never shrinks, so only a new worker gives the memory back.
    const survived = error instanceof pyodide.ffi.PythonError && error.type !== "MemoryError";
    send({ type: survived ? "bug" : "fatal", id, reason: String(error) });
  }
}

/** @param {{id: number, name: string, message: Message}} order */
function begin({ id, name, message }) {
  answer(id, () => {
    const blobs = pyodide.toPy(message.blobs);
    try {
      return dispatch.begin(id, name, message.text, blobs);
    } finally {
      blobs.destroy();
    }
  });
}

slices.port1.onmessage = ({ data: id }) => {
  if (unfinished.has(id)) answer(id, () => dispatch.resume(id));
};

/** @param {MessageEvent<import("./messages.js").Order>} event */
self.onmessage = ({ data: order }) => {
  if (order.type === "boot") boot(order);
  else if (order.type === "call") begin(order);
  else if (unfinished.delete(order.id)) dispatch.cancel(order.id);
};

send({ type: "loaded" });
