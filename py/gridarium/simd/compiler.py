"""Compiles one method, written in a typed subset of Python, to a WebAssembly function.

The compiler walks the statements, and leaves each expression to Python itself, which evaluates it
with stand-ins for whatever is not yet known. So constants fold, and a call to an ordinary function
or a comprehension is traced, and leaves only its arithmetic behind.
"""

import ast
import linecache
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial, reduce
from itertools import takewhile
from operator import gt, lt
from types import MappingProxyType
from typing import Any

from gridarium.simd import encoding as wasm
from gridarium.simd.encoding import integer
from gridarium.simd.lanes import Vector
from gridarium.simd.stand_ins import STAND_INS, Int, stand_in
from gridarium.simd.tracer import Trace, Value

Method = Callable[..., Any]


class CompileError(Exception):
    """The source goes beyond the subset. The message names the line."""


def signature(method: Method) -> tuple[list[type[Value]], list[type[Value]]]:
    """The kinds of a method's parameters after `self`, and of its result if it has one."""
    code, hints = method.__code__, method.__annotations__
    try:
        parameters = [STAND_INS[hints[name]] for name in code.co_varnames[1 : code.co_argcount]]
        return parameters, [STAND_INS[hints["return"]]] if hints["return"] else []
    except KeyError:
        raise CompileError(
            f"{method.__qualname__}: annotate its parameters and result as int, bool or a vector"
        ) from None


def _definition(method: Method) -> ast.FunctionDef:
    """A method's syntax tree. Only its own lines are parsed, since a whole file takes long."""
    code = method.__code__
    first, *rest = linecache.getlines(code.co_filename, method.__globals__)[
        code.co_firstlineno - 1 :
    ]
    indent = first[: first.index("@")]
    # The method ends at the first line, after its `def`, that is not indented further.
    body = takewhile(lambda line: line.startswith((f"{indent} ", f"{indent})", "\n")), rest[1:])
    # The blank lines keep the numbering, and the `if` allows the indent.
    source = "".join(["\n" * (code.co_firstlineno - 1), "if True:\n", rest[0], *body])
    tree: ast.FunctionDef = ast.parse(source).body[0].body[0]  # type: ignore[attr-defined]
    return tree


def _assigned(nodes: Sequence[ast.AST]) -> Iterator[str]:
    """The names that some statements assign to, each listed once for each assignment."""
    for node in nodes:
        match node:
            case ast.Name(id=name):
                yield name
            case ast.Tuple(elts=targets) | ast.Assign(targets=targets):
                yield from _assigned(targets)
            case ast.AugAssign(target=target):
                yield from _assigned([target])
            case ast.For(target=target, body=body):
                yield from _assigned([target, *body])
            case ast.If() | ast.While():
                yield from _assigned(node.body + node.orelse)


def _extreme(beats: Callable[[Any, Any], Any], *numbers: Any) -> Any:
    """`min` or `max`, without a branch."""

    def better(one: Any, other: Any) -> Any:
        wins = beats(one, other)
        return wins.choose(one, other) if isinstance(wins, Int) else one if wins else other

    return reduce(better, numbers if len(numbers) > 1 else numbers[0])


class Function:
    """Compiles one method of one object, whose other attributes are taken as constants."""

    def __init__(self, method: Method, owner: object) -> None:
        self.trace, self._method, self._file = Trace(), method, method.__code__.co_filename
        self._tree = _definition(method)
        own, *names = (argument.arg for argument in self._tree.args.args)
        parameters, self._results = signature(method)
        self._variables = dict(zip(names, map(self.trace.local, parameters), strict=True))
        self._names: dict[str, Any] = {"min": partial(_extreme, lt), "max": partial(_extreme, gt)}
        self._names |= method.__globals__ | self._variables | {own: owner}
        self._assignments = Counter(_assigned(self._tree.body))
        # The open blocks. A branch names its target by counting outwards.
        self._labels: list[str] = []

    def body(self, name: str) -> wasm.Body:
        self._statements(self._tree.body)
        code = b"".join(self.trace.code) + wasm.UNREACHABLE * len(self._results)
        results = [kind.TYPE for kind in self._results]
        return wasm.Body(name, len(self._tree.args.args) - 1, self.trace.types, code, results)

    def _statements(self, statements: list[ast.stmt]) -> None:
        for node in statements:
            try:
                handler = getattr(self, f"_{type(node).__name__.lower()}", None)
                if not handler:
                    raise TypeError(f"{type(node).__name__} is not in the subset")
                handler(node)
            except (TypeError, NameError, AttributeError) as reason:
                raise CompileError(f"{self._file}, line {node.lineno}: {reason}") from reason

    def _write(self, code: bytes) -> None:
        self.trace.code.append(code)

    @contextmanager
    def _block(self, opening: bytes, label: str = "") -> Iterator[None]:
        """Write a block. No computed value is reused across its ends, since paths meet there."""
        self._write(opening)
        self._labels.append(label)
        self.trace.known.clear()
        yield
        self._labels.pop()
        self._write(wasm.END)
        self.trace.known.clear()

    def _branch(self, label: str, opcode: bytes = wasm.BRANCH) -> None:
        self._write(opcode + integer(self._labels[::-1].index(label)))

    # Statements, each under the name of its node in the syntax tree.

    def _pass(self, node: ast.Pass) -> None:
        pass

    def _expr(self, node: ast.Expr) -> None:
        self._value(node.value)

    def _return(self, node: ast.Return) -> None:
        if node.value:
            self._write(stand_in(self.trace, self._value(node.value), *self._results).code)
        self._write(wasm.RETURN)

    def _break(self, node: ast.Break) -> None:
        self._branch("break")

    def _continue(self, node: ast.Continue) -> None:
        self._branch("continue")

    def _assign(self, node: ast.Assign) -> None:
        value = self._value(node.value)
        if len(node.targets) > 1 or not isinstance(value, Value):
            value = self._copied(value)
        for target in node.targets:
            self._store(target, value)

    def _augassign(self, node: ast.AugAssign) -> None:
        if any(isinstance(part, ast.Call) for part in ast.walk(node.target)):
            raise TypeError("the call on the left would be made twice: give its result a name")
        before: Any = ast.parse(ast.unparse(node.target), mode="eval").body
        after = ast.copy_location(ast.BinOp(before, node.op, node.value), node)
        self._store(node.target, self._value(after))

    def _if(self, node: ast.If) -> None:
        test = self._value(node.test)
        self._either(
            test, partial(self._statements, node.body), partial(self._statements, node.orelse)
        )

    def _either(self, test: Any, if_true: Callable[[], None], if_false: Callable[[], None]) -> None:
        if not isinstance(test, Value | Vector):
            (if_true if test else if_false)()
            return
        with self._block(stand_in(self.trace, test, Int).condition() + wasm.IF):
            if_true()
            self._write(wasm.ELSE)
            self.trace.known.clear()
            if_false()

    def _while(self, node: ast.While) -> None:
        with self._loop(node, lambda: self._value(node.test)):
            pass

    def _for(self, node: ast.For) -> None:
        """Compile a `for` over a `range` as a loop, and unroll a `for` over anything else."""
        match node.iter:
            case ast.Call(func=ast.Name(id="range"), args=arguments):
                self._count(node, *(self._copied(self._value(each)) for each in arguments))
            case _:
                with self._block(wasm.BLOCK, "break"):
                    for item in self._copied(list(self._value(node.iter))):
                        with self._block(wasm.BLOCK, "continue"):
                            self._bind_all(node.target, item)
                            self._statements(node.body)
                self._refuse_else(node)

    def _count(self, node: ast.For, *limits: Any) -> None:
        start, stop, step = (*limits, 1)[:3] if len(limits) > 1 else (0, limits[0], 1)
        if not isinstance(step, int):
            raise TypeError("a range's step must be a constant")
        counter = self.trace.fetch(Int, stand_in(self.trace, start, Int).code)
        with self._loop(node, lambda: counter < stop if step > 0 else counter > stop):
            self._store(node.target, counter)
            self._set(counter, counter + step)

    @contextmanager
    def _loop(self, node: ast.While | ast.For, test: Callable[[], Any]) -> Iterator[None]:
        self._refuse_else(node)
        with self._block(wasm.BLOCK, "break"), self._block(wasm.LOOP, "continue"):
            self._write(stand_in(self.trace, test(), Int).condition() + wasm.I32_IS_ZERO)
            self._branch("break", wasm.BRANCH_IF)
            yield
            self._statements(node.body)
            self._branch("continue")

    def _refuse_else(self, node: ast.While | ast.For) -> None:
        if node.orelse:
            raise TypeError("a loop's else is not in the subset")

    # Names. A number or a vector is a variable; a list or any other object is just given a name.

    def _store(self, target: ast.expr, value: Any) -> None:
        match target:
            case ast.Name(id=name):
                self._store_name(name, value)
            case ast.Tuple(elts=targets):
                for each, item in zip(targets, value, strict=True):
                    self._store(each, item)
            case ast.Attribute(value=owner, attr=name):
                if not hasattr(vars_of_class(self._value(owner)).get(name), "array_in"):
                    raise TypeError(f"{name} is a constant: declare it as a Variable")
                setattr(self._value(owner), name, value)
            case ast.Subscript(value=array, slice=index):
                if isinstance(self._value(array), list | dict):
                    raise TypeError("a list cannot be changed: use an Array")
                self._value(array)[self._value(index)] = value
            case _:
                raise TypeError("this cannot be assigned to")

    def _store_name(self, name: str, value: Any) -> None:
        is_only = self._assignments[name] == 1 and name not in self._variables
        is_constant = isinstance(value, int | Vector)
        if name in self._variables:
            self._set(self._variables[name], value)
        elif isinstance(value, Value) or (is_constant and (self._labels or not is_only)):
            value = stand_in(self.trace, value)
            self._names[name] = self._variables[name] = self.trace.fetch(type(value), value.code)
        elif is_only:
            self._names[name] = value
        else:
            raise TypeError(f"{name} is not a number or a vector, so it can be assigned only once")

    def _bind_all(self, target: ast.expr, value: Any) -> None:
        """Bind the names of an unrolled loop, which stay constants."""
        if isinstance(target, ast.Tuple):
            for each, item in zip(target.elts, value, strict=True):
                self._bind_all(each, item)
        elif isinstance(target, ast.Name) and target.id not in self._variables:
            self._names[target.id] = value
        else:
            self._store(target, value)

    def _set(self, variable: Value, value: Any) -> None:
        self._write(stand_in(self.trace, value, type(variable)).code + wasm.SET + variable.code[1:])
        self.trace.known.clear()

    def _copied(self, value: Any) -> Any:
        """A copy of a value, which later assignments to its variables cannot change."""
        if isinstance(value, Value):
            return self.trace.fetch(type(value), value.code)
        if isinstance(value, Iterator):
            value = list(value)
        return type(value)(map(self._copied, value)) if type(value) in (list, tuple) else value

    # Expressions. Only those that branch need more than stand-ins, and they must come outermost.

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Name(id=name) if name in self._names:
                return self._names[name]
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                value = self._value(operand)
                return value == 0 if isinstance(value, Int) else not value
            case ast.IfExp(test=test, body=if_true, orelse=if_false):
                return self._choice(self._value(test), if_true, if_false)
            case ast.BoolOp(op=operator, values=[first, *others]):
                value = self._value(first)
                rest = ast.BoolOp(operator, others) if len(others) > 1 else others[0]
                is_and = isinstance(operator, ast.And)
                return self._choice(value, *((rest, value) if is_and else (value, rest)))
        code = compile(ast.Expression(node), self._file, "eval")
        # The names are read-only, so that `:=` is refused.
        return eval(code, self._names, MappingProxyType(self._names))

    def _choice(self, test: Any, if_true: Any, if_false: Any) -> Any:
        """One of two values. Either may be an expression, evaluated only if it is chosen."""
        outcome: list[Any] = []

        def take(source: Any) -> None:
            value = self._value(source) if isinstance(source, ast.expr) else source
            if outcome:
                self._set(outcome[0], value)
            else:
                is_known = not isinstance(test, Value)
                outcome.append(value if is_known else self._copied(stand_in(self.trace, value)))

        self._either(test, partial(take, if_true), partial(take, if_false))
        return outcome[0]


def vars_of_class(owner: object) -> dict[str, Any]:
    """All that an object's class defines or inherits."""
    return {name: item for kind in type(owner).__mro__[::-1] for name, item in vars(kind).items()}
