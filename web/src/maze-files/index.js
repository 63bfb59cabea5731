// Maze files into the page and out of it. The dialog is fetched only when a file arrives.
import { download, pickFile } from "../ui/share.js";
import { work } from "../ui/work.js";
import "./errors.js";

export { restoreHeldMap } from "./held-maps.js";

/**
 * Save the maze of a `#/maze` or `#/daily` link.
 * @param {string} link
 * @param {"svg" | "png" | "json" | "text"} format
 * @param {{solution?: boolean}} [options]
 */
export async function downloadMaze(link, format, { solution = false } = {}) {
  const { name, type, data } = await work("files.export", { link, format, solution });
  download(name, new Blob([data], { type }));
}

export async function pickMazeFile() {
  const file = await pickFile();
  if (file) await show(file);
}

/** Open whatever is dropped or pasted, unless a text field or a view has taken it. */
export function listenForMazeFiles() {
  addEventListener("dragover", (event) => {
    // Otherwise the browser would leave the page to show the file.
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    show(file);
  });
  addEventListener("paste", (event) => {
    const inField = event.target instanceof Element && event.target.closest("input, textarea");
    if (!event.clipboardData || event.defaultPrevented || inField) return;
    const file = pasted(event.clipboardData);
    if (!file) return;
    event.preventDefault();
    show(file);
  });
}

/**
 * Cells copied from a spreadsheet come as both text and a picture, and the text is exact.
 * A copied file comes with its name as the text, on one line.
 * @param {DataTransfer} clipboard
 * @returns {Blob | undefined}
 */
function pasted(clipboard) {
  const text = clipboard.getData("text/plain");
  const file = clipboard.files[0];
  if (file && !text.trim().includes("\n")) return file;
  return text.trim() ? new Blob([text]) : undefined;
}

/** @param {Blob} file */
async function show(file) {
  (await import("./dialog.js")).showMazeFile(file);
}
