/** The worker: passes the page's calls to meiro/bridge/dispatch.py, and keeps long work going. */

import "./ipad.js";
import { Interpreter } from "./interpreter.js";
import { buffersOf, isProgress, pack } from "./messages.js";

/** @typedef {import("./messages.js").Message} Message */

/** @type {Interpreter} */
let python;
/** @type {(message: Message) => Message} */
let answer;
/** @type {Set<number>} */
const unfinished = new Set();
// A message to ourselves queues behind the page's, without the 4 ms floor of a timer.
const slices = new MessageChannel();

/**
 * @param {import("./messages.js").Report} report
 * @param {Transferable[]} transfer
 */
const send = (report, transfer = []) => postMessage(report, { transfer });

/** @param {unknown} error */
const giveUp = (error) => send({ type: "fatal", reason: String(error) });

/**
 * Pyodide has no option to take its files ready-made, so its two requests are answered here.
 * From then on, nothing in the worker can fetch from the network.
 * @param {Omit<import("./download.js").Runtime, "engine">} runtime
 */
function supply({ wasm, library }) {
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const instance = WebAssembly.instantiate(wasm, withoutOpenGL(imports));
    instance.catch(giveUp); // Pyodide would only log it, and wait for ever.
    return { module: wasm, instance: await instance };
  };
}

/**
 * Pyodide asks for the address of every function of OpenGL, and Emscripten compiles a module to
 * give each one. Nothing here can call them.
 * @param {any} imports
 */
function withoutOpenGL(imports) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  const addresses = new Proxy(imports["GOT.func"], {
    get: (all, name) => (String(name).startsWith("emscripten_gl") ? nowhere : all[name]),
  });
  return { ...imports, "GOT.func": addresses };
}

/**
 * Holds the lock until this worker dies, which is how the page learns of a silent death.
 * @param {string} name
 * @returns {Promise<boolean>} whether it is held; a browser that blocks storage refuses
 */
const holdLock = (name) =>
  new Promise((resolve) => {
    const refused = () => resolve(false);
    if (!navigator.locks) refused();
    else navigator.locks.request(name, () => new Promise(() => resolve(true))).catch(refused);
  });

/** @param {ArrayBuffer[]} parts see sitebuild/parts.py */
function install(parts) {
  python.import("_parts", "install")(parts.map((part) => new Uint8Array(part)));
}

/**
 * The lab's sandbox imports this too, and so needs no second copy of Pyodide.
 * @param {Omit<import("./download.js").Runtime, "engine"> & {snapshot?: ArrayBuffer}} runtime
 * @param {ArrayBuffer[]} parts
 * @param {Record<string, string>} [env]
 */
export async function startPython(runtime, parts, env = {}) {
  supply(runtime);
  const lockFileContents = { info: PYODIDE_INFO, packages: {} };
  const config = { env, indexURL: "https://supplied.invalid/", lockFileContents };
  python = await Interpreter.start(config, runtime.snapshot);
  if (!runtime.snapshot) install(parts);
  return python;
}

/** @param {import("./messages.js").Boot} order */
async function boot(order) {
  const starting = startPython(order, [order.engine]);
  const [holdsLock] = await Promise.all([holdLock(order.lock), starting]);
  answer = python.import("meiro.bridge.dispatch", "answer");
  if (order.snapshot) return send({ type: "ready", holdsLock });
  python.run("import meiro.bridge.app, meiro.bridge.entry, meiro.bridge.maze");
  const snapshot = python.snapshot(); // before any call, so that it holds nothing of a game
  send({ type: "ready", holdsLock, snapshot }, [snapshot]);
}

/**
 * Whatever is thrown here is fatal: the heap never shrinks, so only a new worker frees memory.
 * @param {number} id
 * @param {Message} order
 */
function step(id, order) {
  const message = answer(order);
  if (isProgress(message)) {
    unfinished.add(id);
    slices.port2.postMessage(id);
  }
  send({ type: "reply", id, message }, buffersOf(message));
}

slices.port1.onmessage = ({ data: id }) => {
  if (unfinished.delete(id)) step(id, pack({ id }));
};

/** @param {MessageEvent<import("./messages.js").Order>} event */
self.onmessage = ({ data: order }) => {
  if (order.type === "boot") boot(order).catch(giveUp);
  else if (order.type === "install") install([order.part]);
  else if (order.type === "call") step(order.id, order.message);
  else if (unfinished.delete(order.id)) answer(pack({ id: order.id, cancel: true }));
};

self.addEventListener("error", (event) => {
  event.preventDefault();
  giveUp(event.message);
});

send({ type: "loaded" });
