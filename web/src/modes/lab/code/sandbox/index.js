// Where a user's program runs: a Python of its own, in a worker, in a sandboxed frame.
//
// The frame has no origin, so saves, caches and the page are closed to it, and its policy allows no
// request. All that comes back is printed text and one list of byte strings, for the engine to judge.
import { downloadArchive, downloadFile } from "../../../../engine/download.js";
import { el } from "../../../../ui/dom.js";

/** @import { Message } from "../../../../engine/messages.js" */
/** @import { Supplies } from "./guest.js" */

const BOOT_MS = 120_000; // far beyond the slowest phone
const MOST_PARTS = 16;

/** "load": its files did not arrive. "start": Python did not start. "died": under a program. */
export class SandboxError extends Error {
  /** @param {"load" | "start" | "died"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @type {Promise<Supplies> | undefined} */
let supplies;

async function download() {
  const [script, wasm, library, ...parts] = await Promise.all([
    downloadFile(RUNTIME.worker, (response) => response.text()),
    downloadFile(RUNTIME.wasm.url, (response) => response.arrayBuffer()),
    downloadArchive(RUNTIME.library.url),
    downloadArchive(RUNTIME.engine.url),
    downloadArchive(RUNTIME.parts.rest),
    downloadArchive(SANDBOX.library),
  ]);
  return { script, wasm, library, parts };
}

/** Everything that a sandbox is made of. It is kept, so that later runs need no network. */
export function fetchSupplies() {
  supplies ??= download().catch(() => {
    supplies = undefined;
    throw new SandboxError("load");
  });
  return supplies;
}

/**
 * @param {unknown} answer
 * @returns {answer is Message}
 */
function isMessage(answer) {
  if (!Array.isArray(answer) || answer.length > MOST_PARTS) return false;
  const sizes = Array.from(answer, (part) =>
    part instanceof Uint8Array ? part.buffer.byteLength : Infinity,
  );
  return sizes.reduce((sum, size) => sum + size, 0) <= SANDBOX_LIMITS.answer;
}

/** Starts at once, serves one program, and is thrown away. */
export class Sandbox {
  #frame = el("iframe", { sandbox: "allow-scripts", srcdoc: SANDBOX.frame, hidden: true });
  #channel = new MessageChannel();
  #closing = new AbortController();
  #ready;

  constructor() {
    this.#ready = this.#start();
    this.#ready.catch(() => this.close()); // `ask` tells why
  }

  get closed() {
    return this.#closing.signal.aborted;
  }

  async #start() {
    const loaded = new Promise((resolve) => this.#frame.addEventListener("load", resolve));
    document.body.append(this.#frame);
    const stop = this.#closing.signal;
    const closed = new Promise((resolve) => stop.addEventListener("abort", resolve));
    await Promise.race([Promise.all([fetchSupplies(), loaded]), closed]);
    stop.throwIfAborted();
    this.#frame.contentWindow?.postMessage(SANDBOX.guest, "*", [this.#channel.port2]);
    const watchdog = setTimeout(() => this.#closing.abort(new SandboxError("start")), BOOT_MS);
    try {
      await this.#exchange(await fetchSupplies(), () => {});
    } catch (error) {
      throw error instanceof SandboxError ? new SandboxError("start") : error;
    } finally {
      clearTimeout(watchdog);
    }
  }

  /**
   * Passes an order to `meiro.exercises.running`. Closing rejects with an AbortError.
   * @param {Message} order
   * @param {(printed: string, isCut: boolean) => void} onPrinted is given all of it so far
   */
  async ask(order, onPrinted) {
    await this.#ready;
    return this.#exchange(order, onPrinted);
  }

  /**
   * @param {Message | Supplies} order
   * @param {(printed: string, isCut: boolean) => void} onPrinted
   * @returns {Promise<Message>}
   */
  #exchange(order, onPrinted) {
    const [line, { signal }] = [this.#channel.port1, this.#closing];
    let printed = "";
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason));
      line.onmessage = ({ data }) => {
        // A worker in its right mind falls silent once it is past the limit.
        if (typeof data?.printed === "string" && printed.length <= SANDBOX_LIMITS.output) {
          printed += data.printed.slice(0, SANDBOX_LIMITS.output + 1);
          const shown = printed.slice(0, SANDBOX_LIMITS.output);
          return onPrinted(shown, shown.length < printed.length);
        }
        line.onmessage = null;
        if (isMessage(data?.answer)) resolve(data.answer);
        else reject(new SandboxError("died"));
      };
      line.postMessage(order);
    });
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  close() {
    this.#closing.abort();
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
