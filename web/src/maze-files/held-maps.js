// A map too big for a link stays in the engine's memory, and its link holds only a handle.
// The latest few are also kept here, so that they outlive a reload and a restart of the engine.
import { engine } from "../engine/client.js";

/** @typedef {{handle: string, code: string}} HeldMap */

const DATABASE = "meiro-maps";
const VERSION = 1;
const STORE = "held";
const KEPT = 4;

/**
 * @param {HeldMap} map
 * @returns {Promise<boolean>} whether the browser agreed to keep it
 */
export async function keepHeldMap(map) {
  const others = (/** @type {HeldMap[]} */ maps) => maps.filter((m) => m.handle !== map.handle);
  return Boolean(await stored((maps) => [map, ...others(maps)].slice(0, KEPT)));
}

/** Give the engine back the map whose handle is in the address, if there is one. */
export async function restoreHeldMap() {
  const address = location.hash;
  if (!address.includes("map=")) return; // most visits need never open the database
  const map = (await stored())?.find(({ handle }) => address.includes(handle));
  if (map) await engine.call("files.hold", { code: map.code });
}

/**
 * The kept maps, after an optional change. Undefined if storage is blocked or full.
 * @param {(maps: HeldMap[]) => HeldMap[]} [change]
 * @returns {Promise<HeldMap[] | undefined>}
 */
function stored(change) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, change ? "readwrite" : "readonly");
      const store = transaction.objectStore(STORE);
      const reading = store.get("latest");
      reading.onsuccess = () => change && store.put(change(reading.result ?? []), "latest");
      transaction.oncomplete = () => resolve(reading.result ?? []);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}
