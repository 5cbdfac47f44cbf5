"""What the `gridarium life` commands do."""

import argparse
import json
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from gridarium.cli.arguments import given_settings
from gridarium.cli.cores import all_cores
from gridarium.cli.exporting import written
from gridarium.cli.files import chosen_format, read_input, write_output
from gridarium.cli.life_script import scripted
from gridarium.cli.own_code import own_code
from gridarium.cli.progress import with_bar
from gridarium.core.chance import fresh_seed
from gridarium.core.errors import InputError, quoted
from gridarium.exports.life import FORMATS, LifeExport
from gridarium.exports.life_census import CENSUS_FORMATS, HAUL_FORMATS
from gridarium.exports.life_collisions import COLLISION_FORMATS
from gridarium.life import LifeSettings, Pattern, library, new_pattern
from gridarium.life.analysis import infobox
from gridarium.life.analysis.batches import sharing
from gridarium.life.analysis.collisions import colliding
from gridarium.life.analysis.identity import PATIENCE, identifying
from gridarium.life.analysis.search import MOST_SOUPS, Haul, searchable
from gridarium.life.census import watching
from gridarium.life.census.taking import taking_census
from gridarium.life.formats import apgcode, writing_compactly
from gridarium.life.formats.source import LARGEST_FILE
from gridarium.life.numbers import read_count
from gridarium.life.rules import Finder, in_folders, parse_rule
from gridarium.life.start import built_in, opening
from gridarium.life.universe import FURTHEST, advancing
from gridarium.workshop.life import rule_in

MOST_PATIENCE = 10**7


def run(arguments: argparse.Namespace) -> None:
    kind = chosen_format(arguments, "", {"txt": "text"})
    generations = read_count(arguments.generations, FURTHEST)
    settings, pattern = _given_pattern(arguments)
    if arguments.script:
        pattern = _with_notices(
            scripted(replace(pattern, notices=()), arguments.script, arguments.gallery)
        )
    elif arguments.gallery:
        raise InputError("A gallery holds what a script yields, so give --script too.", "gallery")
    universe = pattern.universe(settings.engine)
    with_bar("Running", advancing(universe, pattern.generation + generations))
    result = pattern.as_in(universe)
    content = (
        written(FORMATS[kind], LifeExport(result))
        if kind
        else with_bar("Writing", writing_compactly(result))
    )
    write_output(arguments.output, [content])


def identify(arguments: argparse.Namespace) -> None:
    kind = chosen_format(arguments, "text", {"txt": "text"})
    patience = _patience(arguments, PATIENCE)
    found = with_bar("Watching", identifying(_given_pattern(arguments)[1], patience))
    if kind == "json":
        text = json.dumps(infobox.facts(found))
    elif kind == "wiki":
        if not (text := infobox.infobox(found)):
            raise InputError(f"Only what repeats has an infobox here. {found}")
    else:
        text = "\n".join([str(found), *(f"{term:19}{it}" for term, it in infobox.table(found))])
    write_output(arguments.output, [text + "\n"])


def collide(arguments: argparse.Namespace) -> None:
    kind = chosen_format(arguments, "text", {"txt": "text"})
    first, second = (_given_pattern(arguments, name)[1] for name in arguments.patterns)
    found = with_bar("Colliding", colliding(first, second))
    write_output(arguments.output, [written(COLLISION_FORMATS[kind], found)])


def census(arguments: argparse.Namespace) -> None:
    kind = chosen_format(arguments, "text", {"txt": "text"})
    patience = _patience(arguments, watching.PATIENCE)
    found = with_bar("Counting", taking_census(_given_pattern(arguments)[1], patience))
    write_output(arguments.output, [written(CENSUS_FORMATS[kind], found)])


def search(arguments: argparse.Namespace) -> None:
    kind = chosen_format(arguments, "text", {"txt": "text"})
    soups = read_count(arguments.soups, MOST_SOUPS)
    settings, find = _given_settings(arguments, Path())
    rule = searchable(parse_rule(settings.rule or "Life", find))
    haul = Haul(rule, settings.seed, symmetry=arguments.soup_symmetry)
    try:
        with all_cores() as pool, closing(sharing(haul, soups, pool)) as search:
            with_bar("Searching", search)
    except KeyboardInterrupt:  # What was found so far is kept.
        write_output(arguments.output, [written(HAUL_FORMATS[kind], haul)])
        raise
    write_output(arguments.output, [written(HAUL_FORMATS[kind], haul)])


def list_library(arguments: argparse.Namespace) -> None:
    entries = library.search(" ".join(arguments.words))
    write_output(None, (f"{entry.name:24}{entry.claim}\n" for entry in entries))


def _patience(arguments: argparse.Namespace, usual: int) -> int:
    return read_count(arguments.generations, MOST_PATIENCE) if arguments.generations else usual


def _rule_folders(arguments: argparse.Namespace) -> list[Path]:
    folders = [Path(folder) for folder in arguments.rules]
    if missing := [folder for folder in folders if not folder.is_dir()]:
        raise InputError(f"There is no folder {quoted(str(missing[0]), 200)}.", "rules")
    return folders


def _given_settings(arguments: argparse.Namespace, folder: Path) -> tuple[LifeSettings, Finder]:
    """The settings, and a function that finds rule files: in `folder`, then where the flags say."""
    texts = {"seed": str(fresh_seed())} | given_settings(arguments)
    folders = [folder, *_rule_folders(arguments)]
    if (rule_file := Path(texts.get("rule", ""))).suffix.lower() == ".rule":
        folders, texts["rule"] = [rule_file.parent, *folders], rule_file.stem
    with own_code(texts.get("rule")) as program:
        if program:
            texts["rule"] = rule_in(program).name
    return LifeSettings.parse(texts), in_folders(*folders)


def _given_pattern(arguments: argparse.Namespace, name: str = "") -> tuple[LifeSettings, Pattern]:
    name = name or arguments.pattern
    settings, find = _given_settings(arguments, Path(name).parent)
    known = name.lower() == "soup" or built_in(name) or apgcode.LINE.fullmatch(name)
    if known and not (len(name) < 200 and Path(name).is_file()):
        pattern = new_pattern(replace(settings, pattern=name), find)
    elif name == "-" or Path(name).exists():
        pattern = with_bar("Reading", opening(read_input(name, LARGEST_FILE), settings, find))
    else:
        raise InputError(
            f"There is no file {quoted(name, 200)}, and no such name in `gridarium life list`."
        )
    return settings, _with_notices(pattern)


def _with_notices(pattern: Pattern) -> Pattern:
    for notice in pattern.notices:
        print(f"gridarium: {notice}", file=sys.stderr)
    return pattern
