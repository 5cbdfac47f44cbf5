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
import marshal
from collections.abc import Callable, Iterator
from functools import partial
from importlib import resources
from typing import Any, NamedTuple, TypeVar

from gridarium.core.work import Work, finish
from gridarium.simd import encoding as wasm
from gridarium.simd import runtimes
from gridarium.simd.arrays import Array, InMachine, Traced, Variable
from gridarium.simd.compiler import Function, Method, signature, vars_of_class
from gridarium.simd.encoding import integer
from gridarium.simd.stand_ins import stand_in

AnyMethod = TypeVar("AnyMethod", bound=Method)
AnyProgram = TypeVar("AnyProgram", bound="Program")

CACHE_LINE = 64  # Bytes.
MOST_KEPT = 16
MARSHAL_VERSION = 2  # The last in which equal values always give equal bytes.


class Build(NamedTuple):
    """A program's compiled methods, in order, and the variant that they were compiled for."""

    variant: str
    bodies: list[wasm.Body]


_builds: dict[str, Build] = {}  # By the name of the file that a prebuilt one would have.


class Program:
    """The base of all programs.

    Its arrays, variables and nested programs are translated with it.
    """


def compiled(method: AnyMethod) -> AnyMethod:
    """Marks a method for `translated`. It stays an ordinary method until then."""
    vars(method)["is_compiled"] = True
    return method


def varying(method: AnyMethod) -> AnyMethod:
    """Like `compiled`, for a method whose code depends on the program's `variant`."""
    vars(method)["is_varying"] = True
    return compiled(method)


def translated(program: AnyProgram, key: object = None, variant: object = None) -> AnyProgram:
    """The same object, now running as WebAssembly if anything here can run that.

    Programs of one class and one `key` share their code, except that the `@varying` methods are
    compiled again for another `variant`. So between them, the `repr` of the two must cover every
    constant.
    """
    return finish(translating(program, key, variant))


def translating(
    program: AnyProgram, key: object = None, variant: object = None
) -> Work[AnyProgram]:
    """Do the work of `translated`, pausing after each method."""
    if not (runtime := runtimes.best_runtime()):
        return program
    methods, addresses, size = _laid_out(program)
    contents = {array: array.storage.contents() for array in addresses}
    name = _file_name(program, key, addresses)
    build = None if key is None else _builds.pop(name, None) or _prebuilt(name)
    if not build or build.variant != repr(variant):
        build = Build(repr(variant), (yield from _compiling(methods, addresses, build)))
    if key is not None:
        _builds[name] = build
        if len(_builds) > MOST_KEPT:
            _builds.pop(next(iter(_builds)), None)
    machine = runtime(_module_of(build), size)
    for array, data in contents.items():
        array.storage = InMachine(array, machine, addresses[array])
        if data:
            array.storage.write(0, data)
    for index, (part, method, _) in enumerate(methods):
        setattr(part, method, _from_python(machine, f"{method} {index} in floats"))
    return program


def prebuilding(program: Program, key: object, variant: object = None) -> Work[tuple[str, bytes]]:
    """A file for this package's folder, which spares `translated` from compiling such a program.

    The program itself cannot be run afterwards.
    """
    methods, addresses, _ = _laid_out(program)
    bodies = yield from _compiling(methods, addresses, None)
    data = marshal.dumps((repr(variant), [tuple(body) for body in bodies]), MARSHAL_VERSION)
    return _file_name(program, key, addresses), data


def _prebuilt(name: str) -> Build | None:
    if not (file := resources.files(__package__) / name).is_file():
        return None
    variant, bodies = marshal.loads(file.read_bytes())
    return Build(variant, [wasm.Body(*body) for body in bodies])


def _file_name(program: Program, key: object, addresses: dict[Array, int]) -> str:
    described = repr((type(program), key, *addresses.values()))
    return f"{hashlib.sha256(described.encode()).hexdigest()[:16]}.build"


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
    methods: list[tuple[Program, str, Method]], addresses: dict[Array, int], like: Build | None
) -> Work[list[wasm.Body]]:
    """Compile a program's methods, or only the varying ones if another variant has the rest.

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
    bodies = []
    for index, (part, name, method) in enumerate(methods):
        if like and not hasattr(method, "is_varying"):
            bodies.append(like.bodies[index])
        else:
            current = Function(method, part)
            bodies.append(current.body(f"{name} {index}"))
            yield None
    return bodies


def _module_of(build: Build) -> bytes:
    """The module of a build, in which Python can call each method that takes only numbers."""
    entries = [
        _in_floats(body, index)
        for index, body in enumerate(build.bodies)
        if wasm.V128 not in (*body.types[: body.parameters], *body.results)
    ]
    return wasm.module(build.bodies + entries)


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
