"""Settings, declared once.

A frozen dataclass whose fields are made by `setting` yields the page's form, the link's query, the
command's flags, the validation and the reference tables in the docs.
"""

import dataclasses
import math
import re
import typing
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Self, TypeVar

from gridarium.core.chance import LARGEST_SEED
from gridarium.core.errors import InputError, quoted

T = TypeVar("T")

_TRUTH = {"true": True, "yes": True, "on": True, "1": True}
_TRUTH |= {"false": False, "no": False, "off": False, "0": False}
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")
_KIND_NAMES = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


@dataclass(frozen=True)
class Spec:
    """All that is known about one setting. For text, `high` limits the length."""

    about: str
    default: Any
    label: str = ""
    low: float | None = None
    high: float | None = None
    choices: Mapping[str, str] = field(default_factory=dict)
    attribute: str = ""
    kind: type = str
    optional: bool = False

    @property
    def name(self) -> str:
        """The setting's name as a flag and in a link."""
        return self.attribute.replace("_", "-")

    def read(self, text: str) -> Any:
        """The value that a person means by `text`."""
        if self.kind is str and not self.choices:
            return text or (None if self.optional else "")
        word = text.strip().lower()
        if self.optional and word in ("", "none") and word not in self.choices:
            return None
        if self.kind is int and _IN_THOUSANDS.fullmatch(word):
            word = word.replace(",", "")
        try:
            return _TRUTH[word] if self.kind is bool else self.kind(word)
        except (KeyError, ValueError):
            raise self._refusal(text) from None

    def check(self, value: Any) -> None:
        if not (self.optional if value is None else self._allows(value)):
            raise self._refusal(value)

    def expectation(self) -> str:
        """The values allowed, in words."""
        if self.choices:
            return "one of " + ", ".join(self.choices)
        if self.kind is str and self.high is not None:
            return f"text of at most {self.high:,} characters"
        if self.low is not None and self.high is not None:
            return f"{_KIND_NAMES[self.kind]} from {self.low:,} to {self.high:,}"
        return _KIND_NAMES[self.kind]

    def _allows(self, value: Any) -> bool:
        if type(value) is not self.kind and (self.kind, type(value)) != (float, int):
            return False
        if self.choices:
            return str(value) in self.choices
        size: float = len(value) if self.kind is str else value
        above_low = size > -math.inf if self.low is None else size >= self.low
        return above_low and (size < math.inf if self.high is None else size <= self.high)

    def _refusal(self, value: object) -> InputError:
        message = f"{self.label} must be {self.expectation()}, not {quoted(value)}."
        return InputError(message, self.name)


def setting(
    default: T,
    about: str,
    *,
    label: str = "",
    low: float | None = None,
    high: float | None = None,
    choices: Mapping[str, str] | None = None,
) -> T:
    """Declare a field of a `Settings` class. `choices` maps each value, as text, to its label."""
    spec = Spec(about, default, label, low, high, choices or {})
    return field(default=default, metadata={"spec": spec})


def seed_setting() -> int:
    return setting(1, "The same seed always gives the same result.", low=0, high=LARGEST_SEED)


def specs(settings_type: type["Settings"]) -> dict[str, Spec]:
    """The settings of a class, by name."""
    return _specs(typing.cast(type, settings_type))


@cache
def _specs(settings_type: type) -> dict[str, Spec]:
    annotations = typing.get_type_hints(settings_type)
    found = {}
    for declared in dataclasses.fields(settings_type):
        kind, *others = typing.get_args(annotations[declared.name]) or [annotations[declared.name]]
        spec: Spec = declared.metadata["spec"]
        label = spec.label or declared.name.replace("_", " ").capitalize()
        spec = dataclasses.replace(
            spec, attribute=declared.name, label=label, kind=kind, optional=bool(others)
        )
        found[spec.name] = spec
    return found


def as_text(value: object) -> str:
    """A setting's value as `Spec.read` reads it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else str(value)


@dataclass(frozen=True)
class Settings:
    """Base of all settings. Fields are bool, int, float or str, or one of these `| None`."""

    def __post_init__(self) -> None:
        """Refuse values out of range. Extend this for rules that span several fields."""
        for spec in specs(type(self)).values():
            spec.check(getattr(self, spec.attribute))

    @classmethod
    def parse(cls, texts: Mapping[str, str]) -> Self:
        """Settings from what was typed in a form, a link or a command."""
        known = specs(cls)
        for name in texts:
            if name not in known:
                raise InputError(f"There is no setting {quoted(name)}. Try {', '.join(known)}.")
        return cls(**{known[name].attribute: known[name].read(texts[name]) for name in texts})

    def changed(self, texts: Mapping[str, str]) -> Self:
        return self.parse({**self.texts(), **texts})

    def unusual_texts(self) -> dict[str, str]:
        """The seed, and what differs from its default. Changing a default needs a migration."""
        known = specs(type(self))
        return {
            name: text
            for name, text in self.texts().items()
            if name == "seed" or text != as_text(known[name].default)
        }

    def texts(self) -> dict[str, str]:
        """Every setting as text: the inverse of `parse`."""
        return {
            name: as_text(getattr(self, spec.attribute)) for name, spec in specs(type(self)).items()
        }
