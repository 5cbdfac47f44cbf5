"""What runs a traced module: the browser under Pyodide, and otherwise wasmtime, if installed."""

import atexit
import sys
from collections.abc import Callable
from functools import cache, lru_cache, partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

PAGE_BYTES = 65536


class Instance(NamedTuple):
    """A module's functions by name, and zeroed memory that they know by `address`."""

    function: Callable[[str], Callable[..., object]]
    memory: NDArray[np.uint8]
    address: int


Runner = Callable[[bytes, int], Instance]  # Takes a module, and how many bytes of memory it needs.


@cache
def best_runner() -> Runner | None:
    if sys.platform == "emscripten":
        return in_pyodide
    return in_wasmtime if find_spec("wasmtime") else None


def in_pyodide(module: bytes, size: int) -> Instance:
    """The kernel shares Python's own memory, so it works on an array where it lies."""
    room = np.zeros(size + 64, np.uint8)
    address = room.__array_interface__["data"][0]
    skip = -address % 64  # Start on a cache line.
    return Instance(partial(getattr, _pyodide_exports(module)), room[skip:][:size], address + skip)


@lru_cache(maxsize=16)
def _pyodide_exports(module: bytes) -> Any:
    import js
    from pyodide.ffi import to_js

    imports = {"env": {"memory": import_module("pyodide_js")._module.memory}}
    compiled = js.WebAssembly.Module.new(to_js(module))
    imports = to_js(imports, dict_converter=js.Object.fromEntries)
    return js.WebAssembly.Instance.new(compiled, imports).exports


def in_wasmtime(module: bytes, size: int) -> Instance:
    """The kernel has a memory of its own, and NumPy looks into it."""
    import wasmtime

    store = wasmtime.Store(_wasmtime_engine())
    pages = wasmtime.Limits(size // PAGE_BYTES + 1, None)
    memory = wasmtime.Memory(store, wasmtime.MemoryType(pages))
    exports: Any = wasmtime.Instance(store, _wasmtime_module(module), [memory]).exports(store)
    buffer: Any = memory.get_buffer_ptr(store, size)
    buffer.store = store  # The memory must last as long as any array that looks into it.
    return Instance(lambda name: partial(exports[name], store), np.frombuffer(buffer, np.uint8), 0)


@cache
def _wasmtime_engine() -> Any:
    import wasmtime

    # Let go while wasmtime can still tidy up, or it complains as Python exits.
    atexit.register(_wasmtime_engine.cache_clear)
    atexit.register(_wasmtime_module.cache_clear)
    return wasmtime.Engine()


@lru_cache(maxsize=16)
def _wasmtime_module(module: bytes) -> Any:
    import wasmtime

    return wasmtime.Module(_wasmtime_engine(), module)
