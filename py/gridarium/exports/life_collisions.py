"""The files that a list of collisions can be written as."""

import json
from collections.abc import Sequence

from gridarium.exports.life_census import at_once, bare_rle
from gridarium.exports.table import Format
from gridarium.life.analysis.collisions import Collision
from gridarium.life.formats import write_pattern
from gridarium.tabular.writing import to_csv


def _text(collisions: Sequence[Collision]) -> str:
    rows = (
        f"{it.approach:18}{it.lane:>5}{it.timing:>8}  {it.outcome:32}  {bare_rle(it.pattern)}\n"
        for it in collisions
    )
    heading = f"{'Approach':18}{'Lane':>5}{'Timing':>8}  {'Outcome':32}  RLE"
    return f"{len(collisions):,} collisions\n{heading}\n{''.join(rows)}"


def _json(collisions: Sequence[Collision]) -> str:
    def facts(collision: Collision) -> dict[str, object]:
        lines = write_pattern(collision.pattern).splitlines()
        rle = "\n".join(line for line in lines if not line.startswith("#"))
        return {"rle": rle} | {key: it for key, it in vars(collision).items() if key != "pattern"}

    return json.dumps({"collisions": list(map(facts, collisions))}) + "\n"


def _csv(collisions: Sequence[Collision]) -> str:
    rows = [
        (it.approach, it.lane, it.timing, it.outcome, bare_rle(it.pattern)) for it in collisions
    ]
    return to_csv([("approach", "lane", "timing", "outcome", "rle"), *rows])


COLLISION_FORMATS: dict[str, Format[Sequence[Collision]]] = {
    "text": Format("Text", "A line for each", "txt", at_once(_text)),
    "json": Format("JSON", "With each one’s census", "json", at_once(_json)),
    "csv": Format("CSV", "For a spreadsheet", "csv", at_once(_csv)),
}
