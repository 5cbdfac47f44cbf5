// Runs precompile.py, from in.zip to out.zip. bytecode.py runs this beside a copy of Pyodide.

import { readFileSync, writeFileSync } from "node:fs";

/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);

// A fixed hash seed keeps the output, and so the files' names on the site, the same every time.
// Bytecode is a fifth smaller without the columns that a traceback would underline.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", OPTIONS: process.argv[2] };
const pyodide = await loadPyodide({ env });
for (const name of process.argv.slice(3)) {
  pyodide.FS.writeFile(name, new Uint8Array(readFileSync(name)));
}
pyodide.runPython(readFileSync("precompile.py", "utf8"));
writeFileSync("out.zip", pyodide.FS.readFile("out.zip"));
