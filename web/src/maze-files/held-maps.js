// A map too big for a link stays in the engine's memory, and its link holds only a handle.
// The latest few are also kept here, so that they outlive a reload and a restart of the engine.
import { createStore, get, update } from "idb-keyval";
import { engine } from "../engine/client.js";

/** @import { HeldMap } from "meiro/bridge/files" */

const STORE = createStore("meiro-maps", "held");
const KEY = "latest";
const KEPT = 4;

/**
 * @param {HeldMap} map
 * @returns {Promise<boolean>} whether the browser agreed to keep it
 */
export async function keepHeldMap(map) {
  /** @param {HeldMap[]} maps */
  const withIt = (maps = []) =>
    [map, ...maps.filter((m) => m.handle !== map.handle)].slice(0, KEPT);
  try {
    await update(KEY, withIt, STORE);
    return true;
  } catch {
    return false; // storage is blocked or full
  }
}

/** Give the engine back the map whose handle is in the address, if there is one. */
export async function restoreHeldMap() {
  const address = location.hash;
  if (!address.includes("map=")) return; // most visits need never open the database
  const map = (await keptMaps()).find(({ handle }) => address.includes(handle));
  if (map) await engine.call("files.hold", { code: map.code });
}

/** @returns {Promise<HeldMap[]>} none if storage is blocked */
async function keptMaps() {
  try {
    return (await get(KEY, STORE)) ?? [];
  } catch {
    return [];
  }
}
