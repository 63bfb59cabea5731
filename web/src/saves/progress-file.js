// Everything stored, as one file that another browser can merge in.
import { keysUnder, read } from "../ui/storage.js";
import { PREFIX, takeIn } from "../ui/store.js";
import "./games.js"; // each entry is merged by its own shelf

const FILE = { format: "meiro-progress", version: 1 };

/** What was set aside is included. */
export function exportProgress() {
  const entries = Object.fromEntries(keysUnder(PREFIX).map((key) => [key, read(key)]));
  return JSON.stringify({ ...FILE, entries }, null, 1);
}

/**
 * A file that is refused changes nothing.
 * @param {string} text
 * @returns {number | "foreign" | "newer"} how many entries were taken, or why none could be
 */
export function importProgress(text) {
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch {
    return "foreign";
  }
  if (file?.format !== FILE.format || !Number.isInteger(file.version)) return "foreign";
  if (file.version > FILE.version) return "newer";
  const entries = Object.entries(file.entries ?? { missing: null });
  if (entries.some(([key, value]) => !key.startsWith(PREFIX) || typeof value !== "string")) {
    return "foreign";
  }
  return entries.filter(([key, value]) => takeIn(key, value)).length;
}
