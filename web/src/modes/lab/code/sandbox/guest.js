// The worker in the sandboxed frame. It has no network, so the page sends it every byte.
// The limits here catch mistakes. What keeps a program in is the frame: see index.js.

/** @import { Message } from "../../../../engine/messages.js" */

/**
 * @typedef {object} Supplies
 * @property {string} script the engine's worker, which holds Pyodide
 * @property {ArrayBuffer} wasm
 * @property {ArrayBuffer} library
 * @property {ArrayBuffer[]} parts
 */

const WASM_PAGE = 65536;
const READ_ONLY = 69; // Emscripten's EROFS

/** Past the limit `malloc` fails, and Python raises MemoryError on the line that asked. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > SANDBOX_LIMITS.memory) throw new RangeError();
    return grow.call(this, pages);
  };
}

/**
 * Sends what is printed to the page. Files would lie outside the limit on memory, so there are none.
 * @param {any} files Emscripten's file system
 * @param {(text: string) => void} onPrinted
 */
function divertWriting(files, onPrinted) {
  const decoder = new TextDecoder();
  const refuse = () => {
    throw new files.ErrnoError(READ_ONLY);
  };
  files.mknod = files.doTruncate = refuse;
  /** @type {(stream: {tty?: object}, heap: Int8Array, at: number, length: number) => number} */
  files.write = (stream, heap, at, length) => {
    if (!stream.tty) refuse();
    const bytes = heap.slice(at, at + Math.min(length, 4 * SANDBOX_LIMITS.output + 4));
    onPrinted(decoder.decode(bytes, { stream: true }));
    return length;
  };
}

/**
 * @param {Supplies} supplies
 * @param {MessagePort} page
 */
async function serve({ script, wasm, library, parts }, page) {
  limitMemory();
  // Pyodide refuses a classic worker, and knows one by this.
  Object.assign(self, { importScripts: undefined });
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  /** @type {typeof import("../../../../engine/worker.js")} */
  const { startPython } = await import(address);
  const runtime = { wasm: await WebAssembly.compile(wasm), library };
  const python = await startPython(runtime, parts, { PYTHONUNBUFFERED: "1" });
  const answer = python.import("meiro.exercises.running", "answer");

  let printed = 0;
  divertWriting(python.files, (text) => {
    if (printed <= SANDBOX_LIMITS.output) page.postMessage({ printed: text });
    printed += text.length;
  });
  /** @param {MessageEvent<Message>} event */
  page.onmessage = ({ data }) => {
    printed = 0;
    try {
      page.postMessage({ answer: answer(data) });
    } catch {
      page.postMessage({ died: true });
    }
  };
  page.postMessage({ answer: [] });
}

self.onmessage = ({ ports: [page] }) => {
  page.onmessage = ({ data }) => serve(data, page).catch(() => page.postMessage({ died: true }));
};

export {};
