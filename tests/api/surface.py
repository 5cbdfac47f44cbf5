"""What a program can see of the library: each public name, with its parameters."""

import importlib
import inspect

PACKAGES = ["gridarium", *(f"gridarium.{toy}" for toy in ("cat", "life", "maze", "dungeon"))]


def find(path):
    """The object at "module:name" or "module:Class.member"."""
    module, _, names = path.partition(":")
    found = importlib.import_module(module)
    for name in names.split("."):
        found = getattr(found, name)
    return found


def parameters(thing):
    """Each as "name", "name=default" or "*name" for a keyword; None if it cannot be called."""
    ours = getattr(thing, "__module__", "").startswith("gridarium")
    if not (ours and (inspect.isclass(thing) or inspect.isroutine(thing))):
        return None
    try:
        return [_written(each) for each in inspect.signature(thing).parameters.values()]
    except ValueError:
        return None


def _written(parameter):
    marks = {
        parameter.KEYWORD_ONLY: "*",
        parameter.VAR_POSITIONAL: "...",
        parameter.VAR_KEYWORD: "**",
    }
    name, default = marks.get(parameter.kind, "") + parameter.name, parameter.default
    if default is parameter.empty:
        return name
    return f"{name}={default!r}" if isinstance(default, int | float | str | None) else f"{name}=…"


def exported():
    return [f"{name}:{each}" for name in PACKAGES for each in importlib.import_module(name).__all__]


def with_members(paths):
    """The parameters at each path, and those of each class's public members."""
    surface = {}
    for path in paths:
        surface[path] = parameters(thing := find(path))
        if inspect.isclass(thing):
            ours = [kind for kind in thing.__mro__ if kind.__module__.startswith("gridarium")]
            for name in sorted({name for kind in ours for name in vars(kind) if name[0] != "_"}):
                surface[f"{path}.{name}"] = parameters(getattr(thing, name))
    return surface
