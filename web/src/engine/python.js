/** Starts Pyodide inside the worker, from files that the page has already downloaded. */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const ENGINE_PATH = "/lib/meiro.zip";

/** @param {import("./download.js").Runtime} runtime */
export async function startPython({ wasm, library, engine }) {
  // Pyodide has no option to take its files ready-made, so its two requests are answered here.
  // From now on nothing in the worker can fetch from the network.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject); // Pyodide would only log it, and wait for ever.
      return { module: wasm, instance: await instance };
    };
  });

  const engineBytes = engine.arrayBuffer();
  const loading = loadPyodide({
    indexURL: new URL(".", location.href).href,
    createPyodideModule,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
  });
  const pyodide = await Promise.race([loading, failure]);
  pyodide.FS.writeFile(ENGINE_PATH, new Uint8Array(await engineBytes));
  pyodide.runPython(`import sys; sys.path.insert(0, "${ENGINE_PATH}")`);
  return pyodide;
}
