"""Runs in Pyodide when the site is built, and compiles the modules of in.zip into out.zip.

Importing a module compiles more: the methods of its dataclasses and named tuples, and its regular
expressions. So the imports are rehearsed, and what each module compiles is kept in a ".made" file
beside it, for sitecustomize.py.
"""

import _sre  # type: ignore[import-not-found]
import collections
import dataclasses
import importlib.util
import json
import marshal
import os
import re
import sys
import traceback
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from zipfile import ZipFile

UNCHECKED_HASH = (1).to_bytes(4, "little")
STAGE = Path("stage")


def bytecode(name: str, source: bytes, *, with_docstrings: bool) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if with_docstrings else 2)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def rehearse(modules: list[str]) -> dict[str, dict[object, object]]:
    """Import some modules. For each file that is run, give what it compiled, by its text."""
    made = collections.defaultdict[str, dict[object, object]](dict)
    compiler = vars(re)["_compiler"]
    compile_pattern, last_pattern = compiler.compile, list[object]()

    def keep(key: object, value: object) -> None:
        running = (frame.f_code for frame, _ in traceback.walk_stack(sys._getframe()))
        made[next(it.co_filename for it in running if it.co_name == "<module>")][key] = value

    def run(mode: str, source: str, *scopes: Any) -> object:
        keep(source, code := compile(source, "<string>", mode, dont_inherit=True))
        return eval(code, *scopes)

    def assemble(text: Any, flags: int, code: list[int], *groups: Any) -> object:
        last_pattern[:] = int(flags), [*map(int, code)], *groups
        return _sre.compile(text, flags, code, *groups)

    def pattern(text: object, flags: int = 0) -> object:
        compiled = compile_pattern(text, flags)
        keep((text, int(flags)), tuple(last_pattern))
        return compiled

    vars(dataclasses)["exec"] = partial(run, "exec")
    vars(collections)["eval"] = partial(run, "eval")
    compiler.compile, compiler._sre = pattern, SimpleNamespace(**vars(_sre) | {"compile": assemble})
    sys.path.append(str(STAGE.resolve()))
    for module in modules:
        importlib.import_module(module)
    return made


def main(documented: str, rehearsed: list[str]) -> None:
    """Modules whose paths match `documented` keep their docstrings."""
    with ZipFile("in.zip") as given:
        files = {name: given.read(name) for name in given.namelist()}
    output = {
        f"{name}c": bytecode(name, files[name], with_docstrings=bool(re.match(documented, name)))
        for name in files
        if name.endswith(".py")
    }
    if rehearsed:
        for wheel in Path().glob("*.whl"):
            ZipFile(wheel).extractall(STAGE)
        for name, content in (files | output).items():
            if not name.endswith(".py"):
                (STAGE / name).parent.mkdir(parents=True, exist_ok=True)
                (STAGE / name).write_bytes(content)
        for path, made in rehearse(rehearsed).items():
            # A standard module is imported from Pyodide's own zip, which has the same files.
            if (name := path.rpartition(".zip/")[2]) in files:
                output[f"{name.removesuffix('.py')}.made"] = marshal.dumps(made)
    with ZipFile("out.zip", "w") as archive:
        for name, content in output.items():
            archive.writestr(name, content)


if __name__ == "__main__":
    main(**json.loads(os.environ["OPTIONS"]))
