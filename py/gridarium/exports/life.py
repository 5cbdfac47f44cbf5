"""The files that a Life pattern can be written as."""

import json
from collections.abc import Callable
from typing import NamedTuple

from gridarium.core.work import Work, done
from gridarium.draw.scene import Scene
from gridarium.draw.svg import to_svg
from gridarium.exports.table import Format, MakePng
from gridarium.life.formats import macrocell, plaintext, rle
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.pictures.life.dish import pattern_scene


class LifeExport(NamedTuple):
    """What to write. Only a GIF keeps to the `selection`, and has the page `rasterise` labels."""

    pattern: Pattern
    selection: Rect | None = None
    rasterise: Callable[[Scene, float], Work[bytes]] | None = None


def _json(pattern: Pattern) -> Work[str]:
    live = pattern.live
    facts = {
        "generation": pattern.generation,
        "population": live.population,
        "rule": pattern.rule.name,
        "bounds": live.bounds,
        "states": pattern.cells.state_counts(),
    }
    return done(json.dumps(facts) + "\n")


def _svg(pattern: Pattern) -> Work[str]:
    return done(to_svg(*pattern_scene(pattern, 1024)))


def _picture(export: LifeExport, png: MakePng) -> Work[bytes]:
    pattern = export.pattern
    return png(*pattern_scene(pattern, 4096 if max(pattern.extent[2:]) > 512 else 1024))


def _gif(export: LifeExport, _png: MakePng) -> Work[bytes]:
    # Imported late, so that Life opens sooner.
    from gridarium.pictures.life.animation import animating

    return animating(*export)


def _text(write: Callable[[Pattern], Work[str]]) -> Callable[[LifeExport, MakePng], Work[str]]:
    return lambda export, _png: write(export.pattern)


FORMATS: dict[str, Format[LifeExport]] = {
    "rle": Format("RLE", "What every Life program reads", "rle", _text(rle.write)),
    "cells": Format("Plaintext", "A letter a cell", "cells", _text(plaintext.write)),
    "mc": Format("Macrocell", "For vast patterns", "mc", _text(macrocell.write)),
    "text": Format("Text", "The cells alone", "txt", _text(plaintext.picture)),
    "json": Format("JSON", "Its figures", "json", _text(_json)),
    "svg": Format("SVG", "A picture, sharp at any size", "svg", _text(_svg)),
    "png": Format("PNG", "A picture", "png", _picture),
    "gif": Format("GIF", "One period, or its opening", "gif", _gif),
}
