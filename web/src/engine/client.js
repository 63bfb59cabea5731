/** The page's one way to the Python engine, which runs in a worker. */

import { launchWorker } from "./launch.js";
import { buffersOf, pack, unpack } from "./messages.js";

/**
 * A `MeiroError` from Python, or one of these codes:
 * - "load": the runtime did not arrive or did not start
 * - "crashed": the worker died under the call
 * - "memory": this very call has killed the worker twice, so it is not tried again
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
 * @property {string} signature
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {(fraction: number) => void} [onProgress]
 */

/**
 * Events: "progress" (detail `{loaded, total}`, in bytes) while the runtime downloads; "crashed"
 * when the worker dies; then "restarted", with all of Python's state gone, or else "failed"
 * (detail: the EngineError), after which `start` may be tried again.
 */
class Engine extends EventTarget {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  #lastId = 0;
  /**
   * Restoring a game repeats the calls that made it, so without this count a maze too big for
   * the device would crash and restart for ever.
   * @type {Map<string, number>}
   */
  #crashesBySignature = new Map();

  /** Resolves once Python is ready. After a rejection, calling it again tries again. */
  async start() {
    await this.#running();
  }

  /**
   * Calls a function of `meiro/bridge/`. Calls begin in the order made; long work lets later
   * calls in between its slices.
   * @param {string} name "module.function"
   * @param {object} [keywords] JSON values, with a Uint8Array for bytes at any depth
   * @param {{signal?: AbortSignal, onProgress?: (fraction: number) => void}} [options]
   * @returns {Promise<any>}
   */
  call(name, keywords = {}, { signal, onProgress } = {}) {
    const id = ++this.#lastId;
    /** @type {Worker | undefined} */
    let worker;
    let abort = () => {};
    const reply = new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const message = pack(keywords);
      const signature = `${name} ${message.text} ${message.blobs.map((blob) => blob.length)}`;
      if ((this.#crashesBySignature.get(signature) ?? 0) >= 2) {
        throw new EngineError("This needs more memory than the browser will give.", "memory");
      }
      abort = () => {
        worker?.postMessage({ type: "cancel", id });
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort);
      this.#calls.set(id, { signature, resolve, reject, onProgress });
      this.#running().then((running) => {
        if (signal?.aborted) return;
        worker = running;
        worker.postMessage({ type: "call", id, name, message }, buffersOf(message));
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
    const lock = `meiro worker ${crypto.getRandomValues(new Uint32Array(2))}`;
    const worker = await launchWorker(lock, (loaded, total) => {
      this.#announce("progress", { loaded, total });
    });
    let isAlive = true;
    /** @param {string} reason */
    const bury = (reason) => {
      if (!isAlive) return;
      isAlive = false;
      worker.onmessage = null;
      worker.terminate();
      this.#restart(reason);
    };
    worker.onmessage = ({ data }) => this.#receive(data, bury);
    worker.onerror = (event) => {
      event.preventDefault();
      bury(event.message);
    };
    // A worker that the browser kills sends no event, but its lock comes free.
    navigator.locks?.request(lock, () => bury("the worker was stopped")).catch(() => {});
    return worker;
  }

  /**
   * @param {import("./messages.js").Report} report
   * @param {(reason: string) => void} bury
   */
  #receive(report, bury) {
    const call = "id" in report && report.id ? this.#calls.get(report.id) : undefined;
    if (report.type === "fatal") {
      const crashes = this.#crashesBySignature;
      if (call) crashes.set(call.signature, (crashes.get(call.signature) ?? 0) + 1);
      bury(report.reason);
    } else if (report.type === "bug") {
      console.error(report.reason);
      call?.reject(new EngineError(report.reason.trim().split("\n").pop() ?? "", "bug"));
    } else if (report.type === "reply" && call) {
      const { result, progress, error } = unpack(report.message);
      if (error) call.reject(new EngineError(error.message, error.code, error.details));
      else if (progress === undefined) call.resolve(result);
      else call.onProgress?.(progress);
    }
  }

  /** @param {string} reason */
  #restart(reason) {
    const error = new EngineError(`The engine stopped: ${reason}`, "crashed");
    for (const call of this.#calls.values()) call.reject(error);
    this.#worker = undefined;
    this.#running().then(
      () => this.#announce("restarted"),
      (failure) => this.#announce("failed", failure),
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
