"""The files that a Life pattern can be written as."""

import json

from gridarium.core.work import Work, done
from gridarium.draw.svg import to_svg
from gridarium.exports.table import Format, MakePng
from gridarium.life.formats import macrocell, plaintext, rle
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.pictures.life.dish import pattern_scene


def _json(pattern: Pattern, _png: MakePng) -> Work[str]:
    live = pattern.live
    facts = {
        "generation": pattern.generation,
        "population": live.population,
        "rule": pattern.rule.name,
        "bounds": live.bounds,
        "states": pattern.cells.state_counts(),
    }
    return done(json.dumps(facts) + "\n")


def _svg(pattern: Pattern, _png: MakePng) -> Work[str]:
    return done(to_svg(*pattern_scene(pattern, 1024)))


def _picture(pattern: Pattern, png: MakePng) -> Work[bytes]:
    return png(*pattern_scene(pattern, 4096 if max(pattern.extent[2:]) > 512 else 1024))


def animating(pattern: Pattern, selection: Rect | None = None) -> Work[bytes]:
    """Imported only now, so that the page does not wait for it."""
    from gridarium.pictures.life import animation

    return animation.animating(pattern, selection)


FORMATS: dict[str, Format[Pattern]] = {
    "rle": Format("RLE", "What every Life program reads", "rle", lambda it, _: rle.write(it)),
    "cells": Format("Plaintext", "A letter a cell", "cells", lambda it, _: plaintext.write(it)),
    "mc": Format("Macrocell", "For vast patterns", "mc", lambda it, _: macrocell.write(it)),
    "text": Format("Text", "The cells alone", "txt", lambda it, _: plaintext.picture(it)),
    "json": Format("JSON", "Its figures", "json", _json),
    "svg": Format("SVG", "A picture, sharp at any size", "svg", _svg),
    "png": Format("PNG", "A picture", "png", _picture),
    "gif": Format("GIF", "One period, or its opening", "gif", lambda it, _: animating(it)),
}
