"""What is known of a pattern, as a table, as JSON's facts and as LifeWiki's infobox."""

import re
from typing import Any

from gridarium.life.analysis.identity import Identity
from gridarium.life.numbers import abbreviated

_TEMPLATES = {"still life": "Stilllife", "oscillator": "Oscillator", "spaceship": "Spaceship"}
_ALWAYS = ("kind", "period", "displacement", "apgcode", "name")


def table(found: Identity) -> list[tuple[str, str]]:
    """Each figure that a pattern has, with its title, except the obvious ones of a still life."""
    moves, size = found.kind != "still life", found.size
    least, most = found.populations or (0, 0)
    rows = {
        "Period" if found.settles is None else "Final period": found.period,
        "Speed": found.speed,
        "Moves by": found.speed and "{}, {}".format(*found.displacement or ()),
        "Mod": moves and found.mod,
        "Population": f"{least:,} to {most:,}" if least < most else least or None,
        "Size": size and f"{size[0]:,} × {size[1]:,}",
        "Heat": moves and found.heat,
        "Rotor": moves and found.rotor,
        "Stator": moves and found.stator,
        "Volatility": moves and found.volatility,
        "Strict volatility": moves and found.strict_volatility,
        "Symmetry": found.symmetry,
        "Rules": found.rules,
        "Isotropic rules": found.isotropic_rules,
        "Found by": found.discoverer,
        "Apgcode": found.apgcode,
    }
    known = {title: it for title, it in rows.items() if it is not None and it is not False}
    return [
        (title, abbreviated(it) if type(it) is int else _text(it)) for title, it in known.items()
    ]


def facts(found: Identity) -> dict[str, Any]:
    """A pattern's facts for JSON. The first five are always there, and the rest only if known."""
    known = {name: getattr(found, name) for name in _ALWAYS} | vars(found)
    known["cell_periods"] = found.cell_periods and found.cell_periods.counts()
    return {name: it for name, it in known.items() if name in _ALWAYS or it is not None}


def infobox(found: Identity) -> str:
    """The wiki text for the top of an object's page; empty for what does not repeat."""
    if found.kind not in _TEMPLATES:
        return ""
    speed, _, direction = (found.speed or "").partition(" ")
    fields: dict[str, object] = {
        "name": found.name or "",
        "pname": re.sub("[^a-z0-9]", "", (found.name or "").lower()),
        "c": found.populations and found.populations[0],
        **dict(zip(("bx", "by"), found.size or (), strict=False)),
    }
    if found.kind != "still life":
        fields |= {"dir": direction.title() or None, "p": found.period, "m": found.mod}
        fields |= {"s": speed or None, "h": found.heat}
        fields |= {"v": found.volatility, "sv": found.strict_volatility}
    fields |= {"symmetry": found.symmetry, "discoverer": found.discoverer or ""}
    fields |= dict(zip(("rulemin", "rulemax"), found.rules or (), strict=False))
    fields |= dict(zip(("isorulemin", "isorulemax"), found.isotropic_rules or (), strict=False))
    fields["apgcode"] = found.apgcode
    lines = [f"|{key:12}= {_text(it)}".rstrip() for key, it in fields.items() if it is not None]
    return "\n".join(["{{" + _TEMPLATES[found.kind], *lines, "}}"])


def _text(figure: object) -> str:
    return f"{figure:.2f}" if isinstance(figure, float) else str(figure)
