// Maps and texts too long for a link. The link carries a handle, and the browser keeps the rest.
import { createStore, delMany, get, set, update } from "idb-keyval";
import { warn } from "../../../ui/messages.js";
import { t } from "./words.js";

const STORE = createStore("meiro-lab", "held");
const INDEX = "index/1"; // with the version of the format
const KEPT = 24;
/** Every edit makes a new handle, and those of one visit must not push out another's. */
const KEPT_OF_A_VISIT = 2;

/** @typedef {{handle: string, visit: number}} Entry */

/** @template Value */
export class Hold {
  #visit = Math.random();

  /**
   * @param {string} handle
   * @param {Value} value
   */
  async keep(handle, value) {
    const visit = this.#visit;
    /** @type {Entry[]} */
    let dropped = [];
    /** @param {Entry[]} index the latest first */
    const withIt = (index = []) => {
      const all = [{ handle, visit }, ...index.filter((entry) => entry.handle !== handle)];
      const spare = all.filter((entry) => entry.visit === visit).slice(KEPT_OF_A_VISIT);
      const kept = all.filter((entry) => !spare.includes(entry)).slice(0, KEPT);
      dropped = all.filter((entry) => !kept.includes(entry));
      return kept;
    };
    try {
      await Promise.all([set(handle, value, STORE), update(INDEX, withIt, STORE)]);
      await delMany(
        dropped.map((entry) => entry.handle),
        STORE,
      );
    } catch {
      warn(t("notKept")); // storage is blocked or full
    }
  }

  /**
   * @param {string} handle
   * @returns {Promise<Value | undefined>}
   */
  async find(handle) {
    try {
      return await get(handle, STORE);
    } catch {
      return undefined; // storage is blocked
    }
  }
}
