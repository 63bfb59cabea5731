/** The page's side of service-worker.js. */

import { storeSnapshot } from "./snapshot.js";

/**
 * Stores this build for use with no network, and watches for the next one. Where a browser
 * refuses (plain http, a private window), the game goes on without.
 * @param {(apply: () => void) => void} onNewBuild `apply` reloads the page into the new build
 */
export function keepOffline(onNewBuild) {
  watch(onNewBuild).catch((error) => console.info(`Meiro will not work offline: ${error}`));
}

/** @param {(apply: () => void) => void} onNewBuild */
async function watch(onNewBuild) {
  const { serviceWorker } = navigator;
  const build = document.querySelector("meta[name=meiro-build]")?.getAttribute("content");
  const introduce = () => serviceWorker.controller?.postMessage(build);

  // The worker in charge at first may be older than this page. One that takes over is newer.
  let hasChanged = false;
  serviceWorker.addEventListener("controllerchange", () => {
    hasChanged = true;
    introduce();
  });
  serviceWorker.onmessage = ({ data: itsBuild }) => {
    if (itsBuild === build) storeSnapshot();
    else if (hasChanged) onNewBuild(() => location.reload());
  };
  introduce();

  // Undefined where an extension or a test driver has blocked service workers.
  const registration = await serviceWorker.register("service-worker.js");
  // An installed game may stay open for weeks, and browsers look for updates only on loading.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration?.update().catch(() => {});
  });
}
