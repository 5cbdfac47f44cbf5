"""Which of a program's variables stand for cells.

A maze's cell is a plain number, like a count or a width, so its value cannot tell. How it is used
can: what is handed to `maze.link` is a cell, and so is all that goes into or comes out of a list
of such. A name here stands both for a variable and for whatever is inside it.
"""

import ast
from collections.abc import Iterator

from gridarium.workshop.stepping.trace import RESULT

_CELL = "<cell>"
_TAKE_CELLS = {
    *("link", "unlink", "linked", "passages", "unused_neighbours", "used_neighbours"),
    *("place", "centre", "dig", "side_towards"),
}
_TAKE_A_CELL_FIRST = {"open_sides", "beyond", "bridge", "opposite"}
_GIVE_CELLS = {
    *("entrance", "exit", "cells", "neighbours", "sides", "rim", "route", "at", "row", "pick"),
    *("passages", "unused_neighbours", "used_neighbours", "beyond", "solution"),
}
_INDEXED_BY_CELL = {"neighbours", "sides", "used", "openings"}
_PASS_ON = {
    *("choice", "shuffled", "weighted", "list", "tuple", "set", "frozenset", "deque", "sorted"),
    *("reversed", "min", "max", "next", "iter", "heappop"),
}
_TAKE_OUT = {"pop", "popleft", "copy", "get", "values"}
_PUT_IN = {"append", "appendleft", "add", "extend", "update", "remove", "discard", "insert"}


class CellNames:
    """Works out from a program's source which of its variables stand for cells.

    `pairs` are what is used as a tile, as in `site[row, column]` or `site[1, column]`.
    """

    def __init__(self, source: str) -> None:
        tree = ast.parse(source)
        self._functions = {it.name: it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)}
        self._same: list[tuple[str, str]] = []
        self.pairs: dict[tuple[str, str], None] = {}
        for node in ast.walk(tree):
            self._read(node)
        self._cells = {_CELL}
        while new := set(self._spread()) - self._cells:
            self._cells |= new

    def holds_cells(self, name: str, function: str) -> bool:
        return (f"{function}()" if name == RESULT else _last(name)) in self._cells

    def is_indexed_by_cell(self, name: str) -> bool:
        return f"{_last(name)}[]" in self._cells

    def _spread(self) -> Iterator[str]:
        """The terms that must be cells, given those that are known to be.

        A term that ends in "+" is arithmetic on a cell, which says nothing of its operand.
        """
        for one, other in self._same:
            for known, found in (one, other), (other, one):
                if known.rstrip("+") in self._cells:
                    yield found if found[-1] != "+" else _CELL
                yield from (
                    found + part
                    for part in ("[]", "#0", "#1", "#2")
                    if known + part in self._cells and found[-1] not in "+>" and "#" not in found
                )

    def _join(self, terms: list[str], node: ast.expr | None) -> None:
        if isinstance(node, ast.Tuple):  # A tuple's places may hold different things, as in a heap.
            for place, part in enumerate(node.elts):
                self._join([it if it == _CELL else f"{it}#{place}" for it in terms], part)
        elif isinstance(node, ast.List | ast.Set):
            for part in node.elts:
                self._join(terms, part)
        else:
            self._same += [(term, other) for term in terms for other in self._terms(node)]

    def _assign(self, target: ast.expr, value: ast.expr | None) -> None:
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            for part, given in zip(target.elts, value.elts, strict=False):
                self._assign(part, given)
        elif isinstance(target, ast.Tuple):
            self._join(self._terms(value), target)
        else:
            self._join(self._terms(target), value)
            keys = value.keys if isinstance(value, ast.Dict) else []
            for key in [value.key] if isinstance(value, ast.DictComp) else keys:
                self._join([f"{it}[]" for it in self._terms(target)], key)

    def _read(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._assign(target, value)
            case ast.AnnAssign() | ast.NamedExpr():
                self._assign(node.target, node.value)
            case ast.For() | ast.comprehension():
                self._assign(node.target, node.iter)
            case ast.Subscript(_, ast.Tuple([row, column])) if _is_named(row, column):
                self.pairs[ast.unparse(row), ast.unparse(column)] = None
            case ast.Subscript(ast.Attribute(_, name), index) if name in _INDEXED_BY_CELL:
                self._join([_CELL], index)
            case ast.Subscript(ast.Name(name) | ast.Attribute(_, name), index):
                self._join([f"{name}[]"], index)
            case ast.FunctionDef(name):
                for each in ast.walk(node):
                    if isinstance(each, ast.Return | ast.Yield):
                        self._join([f"{name}()"], each.value)
                self._same += [(f"{name}()", _CELL)] * (name == "solve")
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), arguments):
                self._read_call(node, name, arguments)

    def _read_call(self, call: ast.Call, name: str, arguments: list[ast.expr]) -> None:
        if isinstance(call.func, ast.Name) and name in self._functions:
            for parameter, given in zip(self._functions[name].args.args, arguments, strict=False):
                self._join([parameter.arg], given)
        elif name in _TAKE_CELLS | _TAKE_A_CELL_FIRST:
            for given in arguments if name in _TAKE_CELLS else arguments[:1]:
                self._join([_CELL], given)
        elif name in _PUT_IN and arguments and isinstance(call.func, ast.Attribute):
            self._join(self._terms(call.func.value), arguments[-1])
        elif name == "heappush" and arguments:
            self._join(self._terms(arguments[0]), arguments[-1])

    def _terms(self, node: ast.expr | None) -> list[str]:
        """The names whose contents an expression gives."""
        match node:
            case ast.Name(name):
                return [name]
            case ast.Attribute(_, name):
                return [_CELL if name in _GIVE_CELLS else name]
            case ast.Subscript(inner) | ast.Starred(inner) | ast.NamedExpr(inner):
                return self._terms(inner)
            case ast.ListComp(inner) | ast.SetComp(inner) | ast.GeneratorExp(inner):
                return self._terms(inner)
            case ast.List(parts) | ast.Set(parts):
                return [term for part in parts for term in self._terms(part)]
            case ast.Dict(_, values):
                return [term for part in values for term in self._terms(part)]
            case ast.BinOp(left, ast.Add(), ast.List() as right):
                return self._terms(left) + self._terms(right)
            case ast.BinOp(
                left, ast.Add() | ast.Sub(), ast.Constant() | ast.Attribute() | ast.Name()
            ):
                return [f"{term.rstrip('+')}+" for term in self._terms(left)]
            case ast.Call():
                return self._terms_of_call(node)
        return []

    def _terms_of_call(self, call: ast.Call) -> list[str]:
        match call:
            case ast.Call(ast.Name(name)) if name in self._functions:
                return [f"{name}()"]
            case ast.Call(ast.Attribute(_, name)) if name in _GIVE_CELLS:
                return [_CELL]
            case ast.Call(ast.Attribute(owner, name)) if name in _TAKE_OUT:
                return self._terms(owner)
            case ast.Call(ast.Name("min" | "max"), [table], [ast.keyword("key", ast.Attribute())]):
                return [f"{term}[]" for term in self._terms(table)]  # As in key=table.get.
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), [first, *_]) if name in _PASS_ON:
                return self._terms(first)
        return []


def _is_named(*parts: ast.expr) -> bool:
    """Whether the parts of a tile are variables, or one is and the other is a plain number."""
    numbers = [it for it in parts if isinstance(it, ast.Constant) and type(it.value) is int]
    return sum(isinstance(it, ast.Name) for it in parts) == len(parts) - len(numbers) > 0


def _last(name: str) -> str:
    return name.rpartition(".")[2]
