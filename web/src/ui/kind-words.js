import { shapeTitle } from "./shape-words.js";
import { twistTitle } from "./twist-words.js";

/** @param {string} kind what most sets a maze apart: its twist, its shape or its grid */
export function kindTitle(kind) {
  return shapeTitle(twistTitle(kind));
}
