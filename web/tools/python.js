/**
 * Runs a Python script under Node, on the interpreter that the page uses, in a host folder.
 *
 *     node python.js FOLDER SCRIPT [PYODIDE_CONFIG_AS_JSON]
 */

import { Interpreter } from "../src/engine/interpreter.js";

const [folder, script, config = "{}"] = process.argv.slice(2);
const python = await Interpreter.start(JSON.parse(config));
const { files } = python;
files.mkdir("/folder");
files.mount(files.filesystems.NODEFS, { root: folder }, "/folder");
files.chdir("/folder");
try {
  python.run(files.readFile(script, { encoding: "utf8" }));
} catch {
  process.exitCode = 1; // Python has already said why.
}
