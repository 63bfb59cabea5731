/** Runs esbuild with the options given as JSON, and prints its account of what it wrote. */

import { build } from "esbuild";

try {
  const { metafile } = await build({ ...JSON.parse(process.argv[2]), metafile: true });
  console.log(JSON.stringify(metafile.outputs));
} catch {
  process.exitCode = 1; // esbuild has already said why.
}
