/** The page's one way to the Python engine, which runs in a worker. */

import { downloadArchive } from "./download.js";
import { launchWorker } from "./launch.js";
import { buffersOf, pack, unpack } from "./messages.js";

/** @import { CallName, Keywords, Reply } from "./calls.js" */

/**
 * A `MeiroError` from Python, or one of these codes:
 * - "load": the runtime, or a part that the call needs, did not arrive or did not start
 * - "crashed": the worker died under the call
 * - "bug": Python raised something else; the traceback is in the console
 */
export class EngineError extends Error {
  /**
   * @param {string} message
   * @param {string} code
   * @param {Record<string, string | number>} details
   */
  constructor(message, code, details = {}) {
    super(message);
    this.name = "EngineError";
    this.code = code;
    this.details = details;
  }
}

/**
 * @typedef {object} Call
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {(fraction: number) => void} [onProgress]
 * @property {object} order what begins it
 * @property {Set<string>} parts those that it has been begun again with
 */

/**
 * Events: "progress" (detail `{loaded, total}`, in bytes) while the runtime downloads; "crashed"
 * when the worker dies; then "restarted", with all of Python's state gone. If the restart fails,
 * whoever waits on `start` or on a call hears of it.
 */
class Engine extends EventTarget {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  #lastId = 0;
  /** @type {Map<string, Promise<ArrayBuffer>>} One download each, so calls keep their order. */
  #parts = new Map();
  /** @type {Set<string>} those that the running worker has been given */
  #installed = new Set();

  /** Resolves once Python is ready. After a rejection, calling it again tries again. */
  async start() {
    await this.#running();
  }

  /**
   * Calls a function of `meiro/bridge/`. Calls begin in the order made; long work lets later
   * calls in between its slices.
   * @template {CallName} Name
   * @param {Name} name
   * @param {Keywords<Name>} keywords JSON values, with a Uint8Array for bytes at any depth
   * @param {{signal?: AbortSignal, onProgress?: (fraction: number) => void}} [options]
   * @returns {Promise<Reply<Name>>}
   */
  call(name, keywords, { signal, onProgress } = {}) {
    const id = ++this.#lastId;
    /** @type {Worker | undefined} */
    let worker;
    let abort = () => {};
    const reply = new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const order = { id, name, keywords: keywords ?? {} };
      const message = pack(order);
      abort = () => {
        worker?.postMessage({ type: "cancel", id });
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort);
      this.#calls.set(id, { resolve, reject, onProgress, order, parts: new Set() });
      this.#running().then((running) => {
        if (signal?.aborted) return;
        worker = running;
        worker.postMessage({ type: "call", id, message }, buffersOf(message));
      }, reject);
    });
    return reply.finally(() => {
      this.#calls.delete(id);
      signal?.removeEventListener("abort", abort);
    });
  }

  #running() {
    this.#worker ??= this.#launch().catch((error) => {
      this.#worker = undefined;
      throw new EngineError(`The engine did not load: ${error.message}`, "load");
    });
    return this.#worker;
  }

  async #launch() {
    const { worker, death } = await launchWorker((loaded, total) => {
      this.#announce("progress", { loaded, total });
    });
    worker.onmessage = ({ data }) => data.type === "reply" && this.#receive(data.id, data.message);
    death.then((reason) => this.#restart(reason));
    return worker;
  }

  /**
   * @param {number} id
   * @param {import("./messages.js").Message} message
   */
  #receive(id, message) {
    const call = this.#calls.get(id);
    if (!call) return; // It was cancelled.
    const { result, progress, error, bug, missing } = unpack(message);
    const part = Object.hasOwn(RUNTIME.parts, missing) ? missing : "rest";
    if (missing && !call.parts.has(part)) {
      this.#beginAgainWith(part, id, call).catch(() => {
        const message = "Part of the game did not arrive. Check your connection.";
        call.reject(new EngineError(message, "load"));
      });
    } else if (bug) {
      console.error(bug);
      call.reject(new EngineError(bug.trim().split("\n").pop(), "bug"));
    } else if (error) call.reject(new EngineError(error.message, error.code, error.details));
    else if (progress === undefined) call.resolve(result);
    else call.onProgress?.(progress);
  }

  /**
   * @param {string} part what holds the module that the call could not import
   * @param {number} id
   * @param {Call} call
   */
  async #beginAgainWith(part, id, call) {
    call.parts.add(part);
    const bytecode = await this.#download(part);
    const worker = await this.#running();
    if (!this.#calls.has(id)) return; // It was cancelled, or its worker died.
    if (!this.#installed.has(part)) worker.postMessage({ type: "install", part: bytecode });
    this.#installed.add(part);
    const message = pack(call.order);
    worker.postMessage({ type: "call", id, message }, buffersOf(message));
  }

  /** @param {string} part */
  #download(part) {
    const download =
      this.#parts.get(part) ??
      downloadArchive(RUNTIME.parts[part]).catch((error) => {
        this.#parts.delete(part);
        throw error;
      });
    this.#parts.set(part, download);
    return download;
  }

  /** @param {string} reason */
  #restart(reason) {
    const error = new EngineError(`The engine stopped: ${reason}`, "crashed");
    for (const call of this.#calls.values()) call.reject(error);
    this.#worker = undefined;
    this.#installed.clear();
    this.#running().then(
      () => this.#announce("restarted"),
      () => {},
    );
    this.#announce("crashed", error);
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #announce(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

export const engine = new Engine();
