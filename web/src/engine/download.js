/**
 * Fetches the runtime. Pyodide would do so itself, but it reports no progress, and its promise
 * never settles when a file is blocked or cut off.
 */

/** @typedef {{wasm: WebAssembly.Module, library: ArrayBuffer, engine: ArrayBuffer}} Runtime */

const EXTRA_MS = 60_000; // for under a megabyte

/** @param {ReadableStream} stream */
const inflate = (stream) =>
  new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/**
 * @param {object} options
 * @param {AbortSignal} options.signal
 * @param {(loaded: number, total: number) => void} options.onProgress
 * @returns {Promise<Runtime>}
 */
export async function downloadRuntime({ signal, onProgress }) {
  const total = RUNTIME.wasm.bytes + RUNTIME.library.bytes + RUNTIME.engine.bytes;
  let loaded = 0;

  /**
   * A second try goes past the browser's cache, which may hold a damaged copy.
   * @param {RuntimeFile} file
   */
  async function open({ url, bytes }) {
    const early = earlyDownloads.get(url);
    earlyDownloads.delete(url);
    const response = await (early ?? fetch(url, { signal, cache: "reload" }));
    if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
    let received = 0;
    const meter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        loaded += chunk.length;
        onProgress(Math.min(loaded, total), total);
        stream.enqueue(chunk);
      },
      flush() {
        if (received !== bytes) throw new Error(`${url}: got ${received} of ${bytes} bytes`);
      },
    });
    return response.body.pipeThrough(meter, { signal });
  }

  /**
   * Compiles while it downloads, whatever type the host gave the file.
   * @param {ReadableStream} stream
   */
  const compile = (stream) =>
    WebAssembly.compileStreaming(
      new Response(stream, { headers: { "Content-Type": "application/wasm" } }),
    );

  const [wasm, library, engine] = await Promise.all([
    open(RUNTIME.wasm).then(compile),
    open(RUNTIME.library).then(inflate),
    open(RUNTIME.engine).then(inflate),
  ]);
  return { wasm, library, engine };
}

/**
 * A file that is needed after the first download. A second try goes past the browser's cache.
 * @template Contents
 * @param {string} url
 * @param {(response: Response) => Promise<Contents>} read
 */
export function downloadFile(url, read) {
  const signal = AbortSignal.timeout(EXTRA_MS);
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    const response = await fetch(url, { signal, cache });
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    return read(response);
  }
  return attempt("default").catch(() => attempt("reload"));
}

/** @param {string} url of gzipped bytecode */
export const downloadArchive = (url) =>
  downloadFile(url, ({ body }) => inflate(/** @type {ReadableStream} */ (body)));
