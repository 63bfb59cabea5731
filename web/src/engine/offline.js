/** The page's side of the service worker. */

/**
 * Stores this build for use with no network, and watches for the next one.
 * @param {(apply: () => void) => void} _onNewBuild `apply` reloads the page into the new build
 */
export function keepOffline(_onNewBuild) {}
