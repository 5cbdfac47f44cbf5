// Compiles the modules in in.zip to out.zip. bytecode.py runs this beside a copy of Pyodide.

import { readFileSync, writeFileSync } from "node:fs";

/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);
// A fixed hash seed keeps the output, and so the files' names on the site, the same every time.
// Bytecode is a fifth smaller without the columns that a traceback would underline.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", MODE: process.argv[2] };
const pyodide = await loadPyodide({ env });
pyodide.FS.writeFile("in.zip", new Uint8Array(readFileSync("in.zip")));
pyodide.runPython(`
import dataclasses, importlib.util, marshal, os, sys, zipfile

beside = os.environ["MODE"] == "beside"
UNCHECKED_HASH = (1).to_bytes(4, "little")

with zipfile.ZipFile("in.zip") as sources, zipfile.ZipFile("out.zip", "w") as output:
    for name in sources.namelist():
        source = sources.read(name)
        # Code that ships without its source also sheds its docstrings.
        code = compile(source, name, "exec", dont_inherit=True, optimize=0 if beside else 2)
        header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
        output.writestr(name + "c", header + marshal.dumps(code))

if beside:
    # Dataclasses compile their methods anew at each import. These are kept for sitecustomize.py.
    methods = {}

    def keep_and_run(source, *scopes):
        methods[source] = compile(source, "<string>", "exec", dont_inherit=True)
        exec(methods[source], *scopes)

    dataclasses.exec = keep_and_run
    sys.path.append("out.zip")
    import gridarium.toys.cat, gridarium.toys.common.host
    with zipfile.ZipFile("out.zip", "a") as output:
        output.writestr("dataclass-methods", marshal.dumps(methods))
`);
writeFileSync("out.zip", pyodide.FS.readFile("out.zip"));
