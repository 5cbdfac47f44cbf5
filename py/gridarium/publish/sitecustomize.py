"""Shipped in the page's standard library, where Python runs it first. It shortens start-up.

Nearly every module of the page is imported from an *archive*: a dictionary of files by path,
marshalled and compressed as a whole. That is a third smaller than a zip, and quicker to look in.
This file leans on the internals of the one Python that `downloads.py` pins.
"""

# `pathlib` is in an archive itself.
# ruff: noqa: PTH103, PTH120, PTH123

import _sre  # type: ignore[import-not-found]
import gc
import marshal
import os
import site
import sys
from _frozen_importlib import ModuleSpec

from _zstd import ZstdDecompressor  # type: ignore[import-not-found]

TYPE_CHECKING = False  # `typing` is in an archive, so it cannot be imported yet.
if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path
    from types import ModuleType
    from typing import Any

FOLDER = site.getsitepackages()[0]
_PYC_HEADER = 16

_files: dict[str, bytes] = {}
# What modules compile as they are imported, compiled already by precompile.py.
_made: "dict[object, Any]" = {}


def mount(archive: bytes) -> None:
    """Make an archive's modules importable. Its other files are written out, to be opened."""
    for path, content in marshal.loads(ZstdDecompressor().decompress(archive)).items():
        if path.endswith((".py", ".pyc", ".made")):
            _files[path] = content
        else:
            os.makedirs(os.path.dirname(f"{FOLDER}/{path}"), exist_ok=True)
            with open(f"{FOLDER}/{path}", "wb") as file:
                file.write(content)


def mount_file(path: str) -> None:
    with open(path, "rb") as file:
        mount(file.read())


class Archived:
    """The finder of archived modules, and the loader of the one whose file is at `stem`."""

    def __init__(self, stem: str) -> None:
        self._stem = stem

    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        path = name.replace(".", "/")
        for stem in path, f"{path}/__init__":
            if f"{stem}.pyc" in _files:
                loader: Any = cls(stem)
                spec = ModuleSpec(name, loader, origin=f"{FOLDER}/{stem}.py")
                spec.submodule_search_locations = None if stem == path else [f"{FOLDER}/{path}"]
                spec.has_location = True
                return spec
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        if made := _files.get(f"{self._stem}.made"):
            _made.update(marshal.loads(made))
        exec(marshal.loads(memoryview(_files[f"{self._stem}.pyc"])[_PYC_HEADER:]), vars(module))

    def get_source(self, _name: str) -> str | None:
        source = _files.get(f"{self._stem}.py")
        return None if source is None else source.decode()

    def get_resource_reader(self, _name: str) -> "Archived":
        return self

    def files(self) -> "Path":
        from pathlib import Path

        return Path(FOLDER, self._stem).parent


def reuse_what_is_made() -> None:
    """Spare dataclasses, named tuples and regular expressions from compiling what is in `_made`."""
    import collections
    import dataclasses
    import re

    def pattern(text: object, flags: int = 0) -> object:
        made = _made.get((text, flags))
        return _sre.compile(text, *made) if made else compile_pattern(text, flags)

    vars(dataclasses)["exec"] = lambda source, *scopes: exec(_made.get(source) or source, *scopes)
    vars(collections)["eval"] = lambda source, *scopes: eval(_made.get(source) or source, *scopes)
    compiler = vars(re)["_compiler"]
    compile_pattern, compiler.compile = compiler.compile, pattern


def _import_when_used(name: str, *after: "Callable[[], object]") -> None:
    """Put a stand-in in a module's place, which imports it when it is first looked into."""
    stand_in = sys.modules[name] = type(sys)(name)

    def look_up(attribute: str) -> object:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
            __import__(name)
            for action in after:
                action()
        return getattr(sys.modules[name], attribute)

    vars(stand_in)["__getattr__"] = look_up


def _start_event_loop() -> None:
    del sys.modules["pyodide.webloop"]
    __import__("pyodide.webloop").webloop._initialize_event_loop()


# Start-up makes many objects and no garbage. The worker turns collection back on.
gc.disable()
sys.meta_path.insert(-1, Archived)  # The last finder searches folders, which is slow.
mount(globals()["__loader__"].get_data("library.zst"))

# These are slow to import, and are needed only by a traceback, a web address and micropip.
_import_when_used("_colorize")
_import_when_used("ipaddress")
_import_when_used("asyncio", _start_event_loop)
sys.modules["pyodide.webloop"] = type(sys)("pyodide.webloop")
vars(sys.modules["pyodide.webloop"])["_initialize_event_loop"] = lambda: None
