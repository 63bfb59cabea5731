/** Brings up one worker with Python ready in it, or fails: it never waits for ever. */

import { downloadRuntime } from "./download.js";
import { holdSnapshot, takeSnapshot } from "./snapshot.js";

const STALL_MS = 20_000; // with no byte arriving
const BOOT_MS = 120_000; // once everything is here; far beyond the slowest phone

/**
 * Kept, so that a restart downloads and compiles nothing.
 * @type {import("./download.js").Runtime | undefined}
 */
let runtime;
let failures = 0;

/**
 * @param {(loaded: number, total: number) => void} onProgress
 * @returns {Promise<{worker: Worker, death: Promise<string>}>} `death` gives the reason, if ever
 */
export async function launchWorker(onProgress) {
  // A retry must go past the browser's cache, which may hold a damaged copy.
  const script = failures ? `${RUNTIME.worker}?retry=${failures}` : RUNTIME.worker;
  const name = `Meiro, ${navigator.maxTouchPoints} touch points`; // for ipad.js
  const worker = new Worker(script, { type: "module", name });
  const lock = `meiro worker ${crypto.getRandomValues(new Uint32Array(2))}`;
  const downloads = new AbortController();

  /** @type {(reason: string) => void} */
  let kill = () => {};
  /** @type {Promise<string>} */
  const death = new Promise((resolve) => {
    kill = (reason) => {
      worker.terminate();
      resolve(reason);
    };
  });

  /**
   * @param {import("./messages.js").Report["type"]} type
   * @returns {Promise<any>}
   */
  const report = (type) =>
    new Promise((resolve) => {
      worker.addEventListener("message", ({ data }) => data.type === type && resolve(data));
    });
  report("fatal").then(({ reason }) => kill(reason));
  worker.onerror = (event) => {
    event.preventDefault();
    kill(event.message || `${RUNTIME.worker} did not load`);
  };

  let watchdog = 0;
  /** @param {number} patience */
  function expectNewsWithin(patience) {
    clearTimeout(watchdog);
    watchdog = setTimeout(kill, patience, `nothing happened for ${patience / 1000} seconds`);
  }

  async function boot() {
    expectNewsWithin(STALL_MS);
    const loaded = report("loaded");
    const stored = takeSnapshot();
    runtime ??= await downloadRuntime({
      signal: downloads.signal,
      onProgress(done, total) {
        expectNewsWithin(STALL_MS);
        onProgress(done, total);
      },
    });
    const snapshot = await stored;
    worker.postMessage({ type: "boot", ...runtime, lock, snapshot }, snapshot ? [snapshot] : []);
    await loaded;
    expectNewsWithin(BOOT_MS);
    const { holdsLock, snapshot: fresh } = await report("ready");
    if (fresh) holdSnapshot(fresh);
    // A worker that the browser stops sends no event, but its lock comes free.
    if (holdsLock) navigator.locks.request(lock, () => kill("it was stopped")).catch(() => {});
  }

  try {
    await Promise.race([boot(), death.then((reason) => Promise.reject(new Error(reason)))]);
    return { worker, death };
  } catch (error) {
    failures += 1;
    runtime = undefined;
    downloads.abort();
    worker.terminate();
    throw error;
  } finally {
    clearTimeout(watchdog);
  }
}
