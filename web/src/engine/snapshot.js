/**
 * Python's memory just after it has started. The offline copy keeps it, so that a return visit
 * need not start Python again. It is made here, because it would add megabytes to the download.
 */

let isFirstLaunch = true;
/** @type {ArrayBuffer | undefined} */
let unstored;

/**
 * Damaged memory can crash the tab, and Pyodide notes in its memory what the browser can do.
 * @param {ArrayBuffer} snapshot
 */
async function sealOf(snapshot) {
  const hash = new Uint32Array(await crypto.subtle.digest("SHA-256", snapshot));
  return `${hash} ${navigator.userAgent}`;
}

/** Only the first launch gets one: after a failure or a crash, Python starts afresh. */
export async function takeSnapshot() {
  if (!isFirstLaunch) return undefined;
  isFirstLaunch = false;
  try {
    const stored = await caches.match(RUNTIME.snapshot);
    if (!stored) return undefined;
    const snapshot = await stored.arrayBuffer();
    return stored.headers.get("Seal") === (await sealOf(snapshot)) ? snapshot : undefined;
  } catch {
    return undefined; // Plain http has no caches, and a browser may refuse them.
  }
}

/** @param {ArrayBuffer} snapshot */
export function holdSnapshot(snapshot) {
  unstored = snapshot;
}

/** For when the service worker is known to be this build's, which will drop it with the build. */
export async function storeSnapshot() {
  const body = unstored;
  unstored = undefined;
  if (!body) return;
  const file = { url: RUNTIME.snapshot, body, headers: { Seal: await sealOf(body) } };
  navigator.serviceWorker.controller?.postMessage(file, [body]);
}
