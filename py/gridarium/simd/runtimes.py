"""What runs a module: the browser under Pyodide, and otherwise wasmtime, if installed."""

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


Runtime = Callable[[bytes, int], Instance]  # Takes a module, and how many bytes of memory it needs.


@cache
def best_runtime() -> Runtime | None:
    if sys.platform == "emscripten":
        return in_pyodide
    return in_wasmtime if find_spec("wasmtime") else None


def in_pyodide(module: bytes, size: int) -> Instance:
    """Run a module in the browser. It shares Python's memory, and so works on arrays in place."""
    room = np.zeros(size + 64, np.uint8)
    address = room.__array_interface__["data"][0]
    skip = -address % 64  # Start on a cache line.
    return Instance(partial(getattr, _pyodide_exports(module)), room[skip:][:size], address + skip)


@lru_cache(maxsize=16)
def _pyodide_exports(module: bytes) -> Any:
    return _exports_on(import_module("pyodide_js")._module.memory, module)


def _exports_on(memory: Any, module: bytes) -> Any:
    import js

    imports = _js_object(env=_js_object(memory=memory))
    return js.WebAssembly.Instance.new(_browser_module(module), imports).exports


@lru_cache(maxsize=16)
def _browser_module(module: bytes) -> Any:
    import js
    from pyodide.ffi import to_js

    return js.WebAssembly.Module.new(to_js(module))


def _js_object(**fields: object) -> Any:
    import js
    from pyodide.ffi import to_js

    return to_js(fields, dict_converter=js.Object.fromEntries)


class Machine(NamedTuple):
    """A module's functions, with a zeroed memory of their own that Python copies to and from.

    Pages that are never touched take no room, and the whole is given back when it is dropped.
    Neither is true of Python's own memory in the page.
    """

    function: Callable[[str], Callable[..., Any]]
    read: Callable[[int, int], bytes]  # Takes an address and a count.
    write: Callable[[int, bytes], object]


def machine_for(runtime: Runtime, module: bytes, size: int) -> Machine:
    if runtime is in_pyodide:
        return _machine_in_browser(module, size)
    function, memory, _ = runtime(module, size)
    view = memory.data

    def write(at: int, data: bytes) -> None:
        view[at : at + len(data)] = data

    return Machine(function, lambda at, count: bytes(view[at : at + count]), write)


def _machine_in_browser(module: bytes, size: int) -> Machine:
    import js
    from pyodide.ffi import JsException

    try:
        memory = js.WebAssembly.Memory.new(_js_object(initial=size // PAGE_BYTES + 1))
    except JsException as refusal:
        raise MemoryError from refusal
    part = js.Uint8Array.new(memory.buffer).subarray
    return Machine(
        partial(getattr, _exports_on(memory, module)),
        lambda at, count: part(at, at + count).to_bytes(),
        lambda at, data: part(at, at + len(data)).assign(data),
    )


def in_wasmtime(module: bytes, size: int) -> Instance:
    """Run a module in wasmtime. It has a memory of its own, which NumPy views without copying."""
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

    # Drop the engine while wasmtime can still tidy up, or wasmtime complains as Python exits.
    atexit.register(_wasmtime_engine.cache_clear)
    atexit.register(_wasmtime_module.cache_clear)
    return wasmtime.Engine()


@lru_cache(maxsize=16)
def _wasmtime_module(module: bytes) -> Any:
    import wasmtime

    return wasmtime.Module(_wasmtime_engine(), module)
