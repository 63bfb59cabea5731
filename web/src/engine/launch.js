/** Brings up one worker with Python ready in it, or fails: it never waits for ever. */

import { downloadRuntime } from "./download.js";

const STALL_MS = 20_000; // with no byte arriving
const BOOT_MS = 120_000; // once everything is here; far beyond the slowest phone

/**
 * Kept, so that a restart downloads and compiles nothing.
 * @type {import("./download.js").Runtime | undefined}
 */
let runtime;
let hasFailed = false;

/**
 * @param {string} lock the name of the lock that the worker holds for as long as it lives
 * @param {(loaded: number, total: number) => void} onProgress
 * @returns {Promise<Worker>}
 */
export async function launchWorker(lock, onProgress) {
  const worker = new Worker(RUNTIME.worker, { type: "module" });
  const attempt = new AbortController();
  const { signal } = attempt;
  /** @param {string} reason */
  const fail = (reason) => attempt.abort(new Error(reason));
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
  });

  let watchdog = 0;
  /** @param {number} patience */
  function expectNewsWithin(patience) {
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, patience, `nothing happened for ${patience / 1000} seconds`);
  }

  /** @param {"loaded" | "ready"} type */
  const report = (type) =>
    new Promise((resolve) => {
      worker.addEventListener("message", ({ data }) => data.type === type && resolve(data));
    });
  worker.onmessage = ({ data }) => data.type === "fatal" && fail(data.reason);
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message || `${RUNTIME.worker} did not load`);
  };

  async function boot() {
    expectNewsWithin(STALL_MS);
    const loaded = report("loaded");
    runtime ??= await downloadRuntime({
      signal,
      fresh: hasFailed,
      onProgress(done, total) {
        expectNewsWithin(STALL_MS);
        onProgress(done, total);
      },
    });
    worker.postMessage({ type: "boot", ...runtime, lock });
    await loaded;
    expectNewsWithin(BOOT_MS);
    await report("ready");
  }

  try {
    await Promise.race([boot(), failure]);
    return worker;
  } catch (error) {
    hasFailed = true;
    runtime = undefined;
    attempt.abort();
    worker.terminate();
    throw error;
  } finally {
    clearTimeout(watchdog);
  }
}
