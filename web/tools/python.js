/**
 * Runs a Python script in Pyodide under Node, in a folder of the host's.
 *
 *     node python.js FOLDER SCRIPT [STANDARD_LIBRARY_ZIP]
 */

import { loadPyodide } from "pyodide";

const [folder, script, stdLibURL] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL });
pyodide.mountNodeFS("/folder", folder);
pyodide.FS.chdir("/folder");
try {
  pyodide.runPython(pyodide.FS.readFile(script, { encoding: "utf8" }), { filename: script });
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
