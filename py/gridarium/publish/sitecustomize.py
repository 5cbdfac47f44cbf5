"""Shipped in the page's standard library, where Python runs it first. It shortens start-up.

It leans on the internals of the one Python that `downloads.py` pins.
"""

import functools
import gc
import marshal
import sys
import zipimport
from _frozen_importlib import ModuleSpec
from types import ModuleType

# Start-up makes many objects and no garbage. The worker turns collection back on.
gc.disable()

# An install changes no archive, so their tables of contents need not be read again after one.
setattr(zipimport.zipimporter, "invalidate_caches", lambda _self: None)  # noqa: B010

# zipimport unpacks each module twice in a row: to learn its name, and to run it.
vars(zipimport)["_get_module_code"] = functools.lru_cache(1)(vars(zipimport)["_get_module_code"])


def _import_when_used(name: str) -> None:
    @functools.cache
    def real() -> ModuleType:
        del sys.modules[name]
        return __import__(name)

    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name])["__getattr__"] = lambda attribute: getattr(real(), attribute)


# Only tracebacks need the slow module `_colorize`, so it waits until one is shown.
_import_when_used("_colorize")


def reuse_dataclass_methods(archive: str) -> None:
    """Spare dataclasses from compiling the methods that compile.mjs has compiled for them."""
    import dataclasses

    methods = marshal.loads(zipimport.zipimporter(archive).get_data("dataclass-methods"))
    vars(dataclasses)["exec"] = lambda source, *scopes: exec(methods.get(source, source), *scopes)


def forget_contents(archive: str) -> None:
    """Have an archive's table of contents read again, once another file has taken its place."""
    vars(zipimport)["_zip_directory_cache"].pop(archive, None)
    # If the archive was looked for before it existed, Python has noted that it is missing.
    if sys.path_importer_cache.get(archive) is None:
        sys.path_importer_cache.pop(archive, None)
    vars(zipimport)["_get_module_code"].cache_clear()


def unpack(name: str) -> str:
    """Replace a file that was compressed with Zstandard by what it holds, and give its new name."""
    from pathlib import Path

    from compression import zstd

    packed = Path(name)
    packed.with_suffix("").write_bytes(zstd.decompress(packed.read_bytes()))
    packed.unlink()
    return name.removesuffix(".zst")


class ToyArchive:
    """Finds the modules of one toy, whose archive adds them to the packages of the wheel."""

    def __init__(self, archive: str) -> None:
        self._archive = archive

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not name.startswith("gridarium."):
            return None
        folder = name.rpartition(".")[0].replace(".", "/")
        return zipimport.zipimporter(f"{self._archive}/{folder}").find_spec(name)
