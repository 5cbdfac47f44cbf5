"""What runs a module: the browser under Pyodide, and otherwise wasmtime, if installed."""

import atexit
import sys
from collections.abc import Callable
from functools import cache, lru_cache, partial
from importlib.util import find_spec
from typing import Any, NamedTuple

PAGE_BYTES = 65536


class Machine(NamedTuple):
    """A module's functions, with a zeroed memory of their own that Python copies to and from.

    Pages that are never touched take no room, and the whole is given back when it is dropped.
    Neither is true of Python's own memory in the page.
    """

    function: Callable[[str], Callable[..., Any]]
    read: Callable[[int, int], bytes]  # Takes an address and a count.
    write: Callable[[int, bytes], object]


Runtime = Callable[[bytes, int], Machine]  # Takes a module, and how many bytes of memory it needs.


@cache
def best_runtime() -> Runtime | None:
    if sys.platform == "emscripten":
        return in_browser
    return in_wasmtime if find_spec("wasmtime") else None


def in_browser(module: bytes, size: int) -> Machine:
    import js
    from pyodide.ffi import JsException

    try:
        memory = js.WebAssembly.Memory.new(_js_object(initial=size // PAGE_BYTES + 1))
    except JsException as refusal:
        raise MemoryError from refusal
    imports = _js_object(env=_js_object(memory=memory))
    part = js.Uint8Array.new(memory.buffer).subarray
    return Machine(
        partial(getattr, js.WebAssembly.Instance.new(_browser_module(module), imports).exports),
        lambda at, count: part(at, at + count).to_bytes(),
        lambda at, data: part(at, at + len(data)).assign(data),
    )


@lru_cache(maxsize=16)
def _browser_module(module: bytes) -> Any:
    import js
    from pyodide.ffi import to_js

    return js.WebAssembly.Module.new(to_js(module))


def _js_object(**fields: object) -> Any:
    import js
    from pyodide.ffi import to_js

    return to_js(fields, dict_converter=js.Object.fromEntries)


def in_wasmtime(module: bytes, size: int) -> Machine:
    import wasmtime

    store = wasmtime.Store(_wasmtime_engine())
    pages = wasmtime.Limits(size // PAGE_BYTES + 1, None)
    memory = wasmtime.Memory(store, wasmtime.MemoryType(pages))
    exports: Any = wasmtime.Instance(store, _wasmtime_module(module), [memory]).exports(store)
    buffer: Any = memory.get_buffer_ptr(store, size)
    buffer.store = store  # The memory must last as long as the view that looks into it.
    view = memoryview(buffer).cast("B")

    def write(at: int, data: bytes) -> None:
        view[at : at + len(data)] = data

    return Machine(
        lambda name: partial(exports[name], store),
        lambda at, count: bytes(view[at : at + count]),
        write,
    )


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
