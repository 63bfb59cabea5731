/**
 * Pyodide's CPython, driven through the C API.
 *
 * `loadPyodide` starts the interpreter, and then spends as long again importing asyncio, inspect,
 * ssl, zipfile and more for its JavaScript proxies, event loop and package loader. Only bytes
 * cross between the page and the engine, so we take the interpreter before that second half.
 */

import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";

/** @typedef {import("./messages.js").Message} Message */

export class Interpreter {
  /** @type {any} The Emscripten module: C's `f` is `_f` here, and a pointer is a number. */
  #c;

  /** @param {any} module */
  constructor(module) {
    this.#c = module;
  }

  /**
   * @param {import("pyodide").PyodideConfig} config
   * @param {ArrayBuffer} [snapshot] to carry on from, instead of starting afresh
   * @returns {Promise<Interpreter>}
   */
  static start(config, snapshot) {
    return new Promise((resolve, reject) => {
      loadPyodide({
        ...config,
        args: ["-S"], // There are no site packages to look for.
        async createPyodideModule(settings) {
          settings.noInitialRun = Boolean(snapshot);
          const module = await createModule(settings);
          if (settings.exitCode !== undefined) throw new Error("Python did not start");
          if (snapshot) restore(module, snapshot);
          resolve(new Interpreter(module));
          return new Promise(() => {});
        },
      }).catch(reject);
    });
  }

  /** Emscripten's file system. */
  get files() {
    return this.#c.FS;
  }

  /** Between calls, with no file open, the memory in use is the whole of Python. */
  snapshot() {
    const c = this.#c;
    const [below, above] = aroundStack(c);
    const heap = above.subarray(0, c._sbrk(0) - above.byteOffset);
    const copy = new Uint8Array(below.length + heap.length);
    copy.set(below);
    copy.set(heap, below.length);
    return copy.buffer;
  }

  /**
   * Runs statements. An exception's traceback goes to standard error.
   * @param {string} code
   */
  run(code) {
    const status = this.#withText(code, this.#c._PyRun_SimpleString);
    if (status !== 0) throw new Error("Python raised an exception");
  }

  /**
   * A Python function that takes and returns a list of bytes, and raises only MemoryError.
   * @param {string} moduleName
   * @param {string} name
   * @returns {(message: Message) => Message}
   */
  import(moduleName, name) {
    const c = this.#c;
    const module = this.#withText(moduleName, c._PyImport_ImportModule);
    if (!module) {
      c._PyErr_Print();
      throw new Error(`Python could not import ${moduleName}`);
    }
    const callable = this.#withText(name, (text) => c._PyObject_GetAttrString(module, text));
    return (message) => {
      const argument = this.#toPython(message);
      const result = allocated(c._PyObject_CallOneArg(callable, argument));
      const reply = this.#fromPython(result);
      c._Py_DecRef(argument);
      c._Py_DecRef(result);
      return reply;
    };
  }

  /** @param {Message} message */
  #toPython(message) {
    const c = this.#c;
    const list = allocated(c._PyList_New(message.length));
    for (const [index, part] of message.entries()) {
      const bytes = allocated(c._PyBytes_FromStringAndSize(0, part.length));
      c.HEAPU8.set(part, this.#contents(bytes));
      c._PyList_SetItem(list, index, bytes); // The list takes over our reference.
    }
    return list;
  }

  /** @param {number} list */
  #fromPython(list) {
    const c = this.#c;
    return Array.from({ length: c._PyList_Size(list) }, (_, index) => {
      const bytes = c._PyList_GetItem(list, index);
      const start = this.#contents(bytes);
      // A copy: a view of the heap would empty the next time that the heap grows.
      return c.HEAPU8.slice(start, start + c._PyBytes_Size(bytes));
    });
  }

  /**
   * Unsigned, because an address past 2 GB comes back from C as a negative number.
   * @param {number} bytes
   */
  #contents(bytes) {
    return this.#c._PyBytes_AsString(bytes) >>> 0;
  }

  /**
   * @param {string} text
   * @param {(pointer: number) => number} use
   */
  #withText(text, use) {
    const pointer = this.#c.stringToNewUTF8(text);
    const result = use(pointer);
    this.#c._free(pointer);
    return result;
  }
}

/**
 * The memory on either side of the stack, which is 10 MB and empty between calls.
 * @param {any} c
 * @returns {Uint8Array[]}
 */
const aroundStack = (c) => [
  c.HEAPU8.subarray(0, c._emscripten_stack_get_end()),
  c.HEAPU8.subarray(c._emscripten_stack_get_base()),
];

/**
 * @param {any} c
 * @param {ArrayBuffer} snapshot
 */
function restore(c, snapshot) {
  const [below, above] = aroundStack(c);
  below.set(new Uint8Array(snapshot, 0, below.length));
  above.set(new Uint8Array(snapshot, below.length));
}

/** @param {number} pointer */
function allocated(pointer) {
  if (pointer === 0) throw new Error("out of memory");
  return pointer;
}
