/** What the site builder fills in. Addresses are relative to the page. */

interface RuntimeFile {
  url: string;
  bytes: number;
}

declare const RUNTIME: {
  worker: string;
  wasm: RuntimeFile;
  library: RuntimeFile;
  engine: RuntimeFile;
  /** Where the browser keeps a snapshot of the Python that those start. No host has it. */
  snapshot: string;
  /** The address of each later part of the Python: an extra by its module, and `rest`. */
  parts: { rest: string } & Record<string, string>;
  /** The address of the source that the lab shows. */
  listings: string;
};

declare const MAIN_SCRIPT: string;

declare const DOWNLOADS: string[];

/** The fetches of `DOWNLOADS`, by address, which preflight.js begins and download.js takes over. */
declare var earlyDownloads: Map<string, Promise<Response>>;

declare const PYODIDE_INFO: import("pyodide").LockfileInfo;

declare const BUILD: {
  id: string;
  /** Each with its subresource integrity hash. */
  assets: Record<string, string>;
  others: string[];
};

declare module "*.css";

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
