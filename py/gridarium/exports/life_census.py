"""The files that a census, and a search's haul, can be written as."""

import json
import shlex
from collections.abc import Callable, Sequence
from typing import TypeVar

from gridarium.core.work import Work, done
from gridarium.exports.table import Format, MakePng
from gridarium.life.analysis.search import Haul
from gridarium.life.census.names import name_of
from gridarium.life.census.taking import Census
from gridarium.life.formats import write_pattern
from gridarium.life.pattern import Pattern
from gridarium.life.start import new_pattern
from gridarium.tabular.writing import to_csv

T = TypeVar("T")


def _census_text(census: Census) -> str:
    rows = [
        f"{count:>9,}  {name_of(code, census.rule):28}{code}\n"
        for code, count in census.counts.items()
    ]
    return "".join(rows) or "Nothing is left.\n"


def _census_json(census: Census) -> str:
    return json.dumps({"objects": census.counts, "generation": census.generation}) + "\n"


def _census_csv(census: Census) -> str:
    rows = ((code, name_of(code, census.rule), count) for code, count in census.counts.items())
    return to_csv([("apgcode", "name", "count"), *rows])


def _haul_text(haul: Haul) -> str:
    rows = (
        f"{count:>13,}  {name_of(code, haul.rule):28}{haul.soup_with(code).seed:>16}  "
        + _apgcode(code)
        for code, count in haul.rarest_first()
    )
    soup = haul.soup(0)
    shape = f"--columns {soup.columns}"
    if haul.symmetry != "C1":
        shape += f" --rows {soup.rows} --symmetry {soup.symmetry}"
    lines = [
        f"{haul.soups:,} soups of the seed {haul.seed} under {haul.rule}"
        + f", {haul.symmetry}" * (haul.symmetry != "C1"),
        f"{'Count':>13}  {'Object':28}{'Soup seed':>16}  Apgcode",
        *map(str.rstrip, rows),
        f"To see a soup: gridarium life run soup --rule {shlex.quote(haul.rule.name)} "
        f"{shape} --edges none --seed N",
    ]
    return "\n".join(lines) + "\n"


def _haul_json(haul: Haul) -> str:
    facts = {
        "objects": haul.objects,
        "soups": haul.soups,
        "seed": haul.seed,
        "rule": haul.rule.name,
        "symmetry": haul.symmetry,
        "unsettled": haul.unsettled,
        "soup_seeds": {code: haul.soup_with(code).seed for code, _ in haul.rarest_first()},
    }
    return json.dumps(facts) + "\n"


def _haul_csv(haul: Haul, _png: MakePng) -> Work[str]:
    rows: list[Sequence[str | int]] = [("apgcode", "name", "count", "soup seed", "soup")]
    for code, count in haul.rarest_first():
        soup = haul.soup_with(code)
        rows.append(
            (
                _apgcode(code),
                name_of(code, haul.rule),
                count,
                soup.seed,
                bare_rle(new_pattern(soup)),
            )
        )
        yield len(rows) / (len(haul.counts) + 1)
    return to_csv(rows)


def _apgcode(code: str) -> str:
    return code if "_" in code else ""


def bare_rle(pattern: Pattern) -> str:
    return "".join(line for line in write_pattern(pattern).splitlines() if line[0] not in "#x")


def at_once(write: Callable[[T], str]) -> Callable[[T, MakePng], Work[str]]:
    return lambda subject, _png: done(write(subject))


CENSUS_FORMATS: dict[str, Format[Census]] = {
    "text": Format("Text", "The commonest first", "txt", at_once(_census_text)),
    "json": Format("JSON", "Counts by apgcode", "json", at_once(_census_json)),
    "csv": Format("CSV", "For a spreadsheet", "csv", at_once(_census_csv)),
}
HAUL_FORMATS: dict[str, Format[Haul]] = {
    "text": Format("Text", "The rarest first", "txt", at_once(_haul_text)),
    "json": Format("JSON", "Counts by apgcode", "json", at_once(_haul_json)),
    "csv": Format("CSV", "For a spreadsheet, with each object’s soup", "csv", _haul_csv),
}
