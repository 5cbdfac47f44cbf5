"""Programs: objects whose `@compiled` methods run as WebAssembly, or as the Python that they are.

    class Sum(Program):
        total = Variable()

        def __init__(self, most: int) -> None:
            self.numbers = Array(np.uint8, most)

        @compiled
        def add_up(self, count: int) -> int:
            for at in range(count):
                self.total += self.numbers[at]
            return self.total

    program = translated(Sum(1000))

docs/internals/compiler.md describes the subset.
"""

import hashlib
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from importlib import resources
from typing import Any, TypeVar

from gridarium.core.work import Work, finish
from gridarium.simd import encoding as wasm
from gridarium.simd import runtimes
from gridarium.simd.arrays import Array, InMachine, Traced, Variable
from gridarium.simd.compiler import Function, Method, signature, vars_of_class
from gridarium.simd.encoding import integer
from gridarium.simd.stand_ins import Int, stand_in

AnyMethod = TypeVar("AnyMethod", bound=Method)
AnyProgram = TypeVar("AnyProgram", bound="Program")

CACHE_LINE = 64  # Bytes.
MOST_MODULES = 16

_modules: dict[Hashable, bytes] = {}


class Program:
    """The base of all programs.

    Its arrays, variables and nested programs are translated with it.
    """


def compiled(method: AnyMethod) -> AnyMethod:
    """Marks a method for `translated`. It stays an ordinary method until then."""
    vars(method)["is_compiled"] = True
    return method


def translated(program: AnyProgram, key: Hashable = None) -> AnyProgram:
    """The same object, now running as WebAssembly if anything here can run that.

    Programs of one class and one `key` share their code, so the key must cover every constant.
    """
    return finish(translating(program, key))


def translating(program: AnyProgram, key: Hashable = None) -> Work[AnyProgram]:
    """Do the work of `translated`, pausing after each method."""
    if not (runtime := runtimes.best_runtime()):
        return program
    methods, addresses, size = _laid_out(program)
    contents = {array: array.storage.contents() for array in addresses}
    name = None if key is None else _name_of(program, key, addresses)
    known = (_modules.get(name) or _prebuilt(name)) if name else None
    module = known or (yield from _compiling(methods, addresses))
    if name:
        if len(_modules) >= MOST_MODULES and name not in _modules:
            _modules.clear()
        _modules[name] = module

    machine = runtimes.machine_for(runtime, module, size)
    for array, data in contents.items():
        array.storage = InMachine(array, machine, addresses[array])
        if data:
            array.storage.write(0, data)
    for index, (part, method, _) in enumerate(methods):
        setattr(part, method, _from_python(machine, f"{method} {index} in floats"))
    return program


def prebuilding(program: Program, key: Hashable) -> Work[tuple[str, bytes]]:
    """A file for this package's folder, which spares `translated` from compiling such a program.

    The key must have the same `repr` in every Python. The program itself cannot be run afterwards.
    """
    methods, addresses, _ = _laid_out(program)
    name = _file_name(_name_of(program, key, addresses))
    return name, (yield from _compiling(methods, addresses))


def _prebuilt(name: Hashable) -> bytes | None:
    file = resources.files(__package__) / _file_name(name)
    return file.read_bytes() if file.is_file() else None


def _name_of(program: Program, key: Hashable, addresses: dict[Array, int]) -> Hashable:
    return type(program), key, *addresses.values()


def _file_name(name: Hashable) -> str:
    return f"{hashlib.sha256(repr(name).encode()).hexdigest()[:16]}.wasm"


def _laid_out(program: Program) -> tuple[list[tuple[Program, str, Method]], dict[Array, int], int]:
    """A program's compiled methods, the address of each array, and the memory that they fill."""
    parts = list(dict.fromkeys(_parts(program)))
    arrays = dict.fromkeys(array for part in parts for array in _arrays(part))
    addresses, size = {}, 0
    for array in sorted(arrays, key=lambda array: array.nbytes):
        addresses[array] = size
        size += array.nbytes + -array.nbytes % CACHE_LINE
    return [(part, *method) for part in parts for method in _methods(part)], addresses, size


def _parts(program: Program) -> Iterator[Program]:
    yield program
    for attribute in vars(program).values():
        if isinstance(attribute, Program):
            yield from _parts(attribute)


def _arrays(part: Program) -> Iterator[Array]:
    variables = [item for item in vars_of_class(part).values() if isinstance(item, Variable)]
    yield from (variable.array_in(part) for variable in variables)
    yield from (attribute for attribute in vars(part).values() if isinstance(attribute, Array))


def _methods(part: Program) -> list[tuple[str, Method]]:
    return [item for item in vars_of_class(part).items() if hasattr(item[1], "is_compiled")]


def _compiling(
    methods: list[tuple[Program, str, Method]], addresses: dict[Array, int]
) -> Work[bytes]:
    """Compile a program's methods.

    While this runs, using an array writes a load or a store, and calling a method writes a call.
    """

    def call(index: int, method: Method, *arguments: object) -> Any:
        trace, (parameters, results) = current.trace, signature(method)
        if len(arguments) != len(parameters):
            raise TypeError(f"{method.__name__} takes {len(parameters)} arguments")
        values = map(partial(stand_in, trace), arguments, parameters)
        code = b"".join(value.code for value in values) + wasm.CALL + integer(index)
        return trace.fetch(results[0], code) if results else trace.code.append(code)

    for array, address in addresses.items():
        array.storage = Traced(array, address, lambda: current.trace)
    for index, (part, name, method) in enumerate(methods):
        setattr(part, name, partial(call, index, method))
    bodies, entries = [], []
    for index, (part, name, method) in enumerate(methods):
        current = Function(method, part)
        bodies.append(current.body(f"{name} {index}"))
        if all(kind is Int for kinds in signature(method) for kind in kinds):
            entries.append(_in_floats(bodies[-1], index))
        yield None
    return wasm.module(bodies + entries)


def _in_floats(body: wasm.Body, index: int) -> wasm.Body:
    """A wrapper for Python to call a function through, as numbers reach the browser as floats."""
    count, results = body.parameters, len(body.results)
    arguments = b"".join(wasm.GET + integer(n) + wasm.FROM_FLOAT for n in range(count))
    code = arguments + wasm.CALL + integer(index) + wasm.TO_FLOAT * results
    return wasm.Body(
        f"{body.name} in floats", count, [wasm.F64] * count, code, [wasm.F64] * results
    )


def _from_python(machine: runtimes.Machine, name: str) -> Callable[..., int | None]:
    function = None

    def call(*numbers: int) -> int | None:
        nonlocal function
        function = function or machine.function(name)
        result = function(*map(float, numbers))
        return None if result is None else int(result)

    return call
