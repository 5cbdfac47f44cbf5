"""Write a scene as SVG."""

import re
from dataclasses import replace
from html import escape

from gridarium.draw.fonts import is_western, printed
from gridarium.draw.lettering import drawn, is_lettered
from gridarium.draw.outline import number
from gridarium.draw.palette import LIGHT, Palette, hex_code
from gridarium.draw.scene import Box, Group, Path, Pixels, Scene, Shape, Text
from gridarium.draw.text import text_width

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SAME_BYTES = re.compile(rb"(.)\1*", re.DOTALL)


def to_svg(scene: Scene, scale: float = 20, palette: Palette = LIGHT) -> str:
    """An SVG document, `scale` pixels to a unit."""
    box = scene.box
    parts = [_element("title", _text(scene.title))] if scene.title else []
    if scene.background:
        parts.append(_element("rect", fill=hex_code(scene.background, palette), **box._asdict()))
    parts += [_shape(shape, palette) for shape in scene.shapes]
    size = {"width": box.width * scale, "height": box.height * scale, "viewBox": _view_box(box)}
    content = "\n".join(["", *parts, ""])
    return _element("svg", content, xmlns="http://www.w3.org/2000/svg", **size) + "\n"


def _shape(shape: Shape, palette: Palette) -> str:
    match shape:
        case Path():
            return _path(shape, palette)
        case Text() if is_lettered(shape):
            # Unseen type lies under the lettering, to be searched for and read aloud.
            words = _element("g", _shape(replace(shape, lettered=False), palette), opacity=0)
            return words + _shape(drawn(shape), palette)
        case Text():
            # Renderers round small font sizes, so the letters are set large and scaled down.
            place = f"translate({number(shape.x)} {number(shape.baseline)})"
            return _element(
                "text",
                _text(shape.text),
                transform=f"{place} scale({shape.size / 100:.6g})",
                font_size=100,
                font_family="Helvetica, Arial, sans-serif",
                font_weight="bold" if shape.bold else None,
                text_anchor=shape.align,
                fill=hex_code(shape.fill, palette),
                **_fixed_width(shape),
            )
        case Pixels():
            return _pixels(shape, palette)
        case Group():
            content = "\n".join(_shape(part, palette) for part in shape.shapes)
            if shape.clip:
                content = _element(
                    "svg", content, viewBox=_view_box(shape.clip), **shape.clip._asdict()
                )
            transform = f"translate({number(shape.x)} {number(shape.y)}) scale({shape.scale:.6g})"
            return _element("g", content, transform=transform)


def _fixed_width(text: Text) -> dict[str, str]:
    """Holds a line to the width that it was laid out with, on a device that has only a wider font.

    Only Western letters are measured exactly, and SVG drops surplus spaces.
    """
    words = text.text
    if len(words) < 4 or not is_western(words) or words != " ".join(words.split()):
        return {}
    width = text_width(words, 100, text.bold)
    return {"textLength": number(width), "lengthAdjust": "spacingAndGlyphs"}


def _path(path: Path, palette: Palette) -> str:
    stroke = path.stroke and {
        "stroke": hex_code(path.stroke, palette),
        "stroke_width": path.width,
        "stroke_linecap": path.corners,
        "stroke_linejoin": "round" if path.corners == "round" else None,
        "stroke_dasharray": " ".join(map(number, path.dash)) or None,
    }
    return _element(
        "path",
        "",
        d=path.outline,
        fill=hex_code(path.fill, palette) if path.fill else "none",
        fill_rule="evenodd" if path.holes else None,
        # A plain `opacity` has a renderer draw the path on a layer of its own, which is slow.
        fill_opacity=path.opacity if path.opacity < 1 and path.fill else None,
        stroke_opacity=path.opacity if path.opacity < 1 and path.stroke else None,
        **(stroke or {}),
    )


def _pixels(pixels: Pixels, palette: Palette) -> str:
    """A bitmap as one path of horizontal runs for each colour, so that it stays sharp."""
    runs: dict[int, list[str]] = {}
    for row in range(pixels.rows):
        first = row * pixels.columns
        for run in _SAME_BYTES.finditer(pixels.data, first, first + pixels.columns):
            length = run.end() - run.start()
            outline = f"M{run.start() - first} {row}h{length}v1h-{length}z"
            runs.setdefault(run[1][0], []).append(outline)
    paths = [
        _element("path", d="".join(outlines), fill=hex_code(pixels.colours[index], palette))
        for index, outlines in runs.items()
    ]
    return _element(
        "svg",
        "".join(paths),
        viewBox=f"0 0 {pixels.columns} {pixels.rows}",
        preserveAspectRatio="none",
        shape_rendering="crispEdges",
        **pixels.box._asdict(),
    )


def _view_box(box: Box) -> str:
    return " ".join(map(number, box))


def _text(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", printed(text)), quote=False)


def _element(tag: str, content: str = "", /, **attributes: object) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{number(value) if isinstance(value, float) else value}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"
