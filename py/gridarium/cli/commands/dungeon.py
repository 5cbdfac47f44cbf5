"""gridarium dungeon"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from gridarium.cli.arguments import (
    Commands,
    add_command,
    add_count,
    add_settings,
    given_settings,
    seeds,
)
from gridarium.cli.exporting import check_options, write_beside, written
from gridarium.cli.files import add_output, chosen_format, read_input, with_progress, write_output
from gridarium.cli.own_code import own_code
from gridarium.cli.progress import ticking, with_bar
from gridarium.cli.tables import add_tables, own_tables
from gridarium.core import board_file
from gridarium.core.errors import InputError
from gridarium.core.file_kinds import read_text
from gridarium.core.settings import specs
from gridarium.draw.pdf import to_pdf
from gridarium.dungeon import (
    SETTINGS,
    Adventure,
    making_adventure,
    read_flow,
    read_settings,
    stock_adventure,
    stock_text,
    tables_text,
)
from gridarium.dungeon.choices import why_no_rooms
from gridarium.dungeon.flow.ready import ready_flows
from gridarium.dungeon.formats.opening import open_dungeon
from gridarium.dungeon.settings import USUAL_METHOD, usual_method
from gridarium.dungeon.templates.sets import method_for, read_set
from gridarium.exports.dungeon import FORMATS, DungeonExport
from gridarium.pictures.dungeon import MapSettings, pages
from gridarium.workshop.dungeon import UNANNOTATED, method_in, settings_wanted
from gridarium.workshop.user_code import UserCode

EXAMPLES = (
    "dungeon --seed 7",
    "dungeon --party-level 5 --layout one-page -o tonight.pdf",
    "dungeon --floors 3 -o campaign.pdf",
    "dungeon --flow two-ways -o level.tmj",
    "dungeon --method caves --rooms 12 -o caves.pdf",
    "dungeon --method tinykeep --view player --pixels 70 -o players.png",
    "dungeon --method labyrinth --rows 31 --columns 41 -o level.dd2vtt",
    "dungeon --method templates --grid 6x6 --rooms 20 --start 0,0 --end 5,5",
)
_LARGEST_WITH_LINKS = 256_000_000  # Ten floors of mazes can have 140 MB of links.
_STOCKING = {"party-level", "party-size", "system", "theme", "plot", "seed"}
_SHARING_A_FILE = ("text", "json", "md", "pdf")


def register(commands: Commands) -> None:
    summary = "Make dungeons: maps, room keys, and files for virtual tabletops and game engines."
    parser = add_command(commands, "dungeon", summary, run, EXAMPLES)
    about = f"How it is dug. (one of {', '.join(SETTINGS)}, or a .py file; default {USUAL_METHOD})"
    parser.add_argument("--method", help=about)
    add_settings(parser, *SETTINGS.values(), MapSettings, skip=["flow"])
    about = "Build the rooms and doors of the flow in this file, or of a ready-made one by name."
    parser.add_argument("--flow", metavar="FILE", help=about)
    about = "Build from these room templates. Implies --method templates or pieces."
    parser.add_argument("--templates", metavar="FILE", help=about)
    about = "Write the built-in templates, as a start for your own, and make no dungeon."
    parser.add_argument("--print-templates", action="store_true", help=about)
    add_tables(parser)
    about = "Write sample tables as CSV, as a start for your own, and make no dungeon."
    parser.add_argument("--print-tables", action="store_true", help=about)
    about = "Take the dungeon from a board file, our JSON, One Page Dungeon's, or donjon's."
    parser.add_argument("--open", metavar="FILE", help=about)
    add_count(parser)
    add_output(parser, list(FORMATS))


def run(arguments: argparse.Namespace) -> None:
    if arguments.print_templates or arguments.print_tables:
        write_output(
            arguments.output,
            [tables_text() if arguments.print_tables else stock_text(arguments.method or "")],
        )
        return
    form = chosen_format(arguments, "text", {"txt": "text", "jsonl": "json", "uvtt": "dd2vtt"})
    texts = given_settings(arguments)
    if arguments.flow:
        texts["flow"] = _flow_text(arguments.flow)
    looks = {name: texts.pop(name) for name in specs(MapSettings) if name in texts}
    options = MapSettings.parse(looks)
    _check_flags(arguments, looks, form)
    if arguments.open:
        _write(_opened(arguments, texts), arguments, form, options)
        return
    with own_code(arguments.method) as program:
        bitmap = options if form in ("png", "dd2vtt") else MapSettings()
        _write(_made(arguments, texts, program, bitmap), arguments, form, options)


def _flow_text(name: str) -> str:
    if name in ready_flows() and not Path(name).exists():
        return ready_flows()[name].text
    # An empty flow is refused too.
    read_flow(text := read_text(read_input(name), "a flow", "flow"))
    return text


def _write(
    adventures: Iterable[Adventure], arguments: argparse.Namespace, form: str, options: MapSettings
) -> None:
    exports = (DungeonExport(adventure, options) for adventure in adventures)
    if form == "pdf" and arguments.count > 1:
        book = (page for adventure in adventures for page in pages(adventure, options))
        write_output(arguments.output, [to_pdf(book, "Dungeons")])
    elif form in _SHARING_A_FILE:
        write_output(arguments.output, _pieces(exports, form))
    else:
        # All the outputs are made first, so that a refusal leaves no file changed.
        files = {
            f"-{export.dungeon.seed}" * (arguments.count > 1) + ending: part
            for export in exports
            for ending, part in FORMATS[form].split(export).items()
        }
        names = [_named(arguments.output, ending, form) for ending in files]
        contents = [written(FORMATS[form], part) for part in files.values()]
        for name, content in zip(names, contents, strict=True):
            write_output(name, [content])
    write_beside(FORMATS[form], arguments.output)


def _named(output: str | None, ending: str, form: str) -> str | None:
    if not ending:
        return output
    if output in (None, "-", "/dev/stdout"):
        raise InputError(
            f"One {form} file holds one floor. Give -o FILE for a file a floor, "
            "or ask for PDF or JSON."
        )
    path = Path(str(output))
    return str(path.with_stem(path.stem + ending))


def _check_flags(arguments: argparse.Namespace, looks: Iterable[str], form: str) -> None:
    if form not in _SHARING_A_FILE and arguments.count > 1 and arguments.output in (None, "-"):
        raise InputError(
            f"One {form} file holds one dungeon. With --count, give -o FILE for a file a seed, "
            "or ask for PDF or JSON."
        )
    check_options(FORMATS, form, looks)


def _opened(arguments: argparse.Namespace, texts: dict[str, str]) -> list[Adventure]:
    others = texts.keys() - (_STOCKING if "party-level" in texts or arguments.tables else set())
    if others or arguments.method or arguments.templates or arguments.count != 1:
        raise InputError(
            "--open takes a finished dungeon, so flags that make one do not apply. "
            "--party-level stocks it, and may have --party-size, --system, --theme, "
            "--plot, --tables and --seed."
        )
    with ticking("Opening the dungeon"):
        adventure = _adventure_in(read_input(arguments.open, _LARGEST_WITH_LINKS))
    settings = read_settings(texts)
    asked = settings.party_level if "party-level" in texts else None
    if asked or arguments.tables:
        [seed], level = seeds(arguments, settings), asked or adventure.top.party_level or 1
        size = settings.party_size if "party-size" in texts else None
        system = settings.system if "system" in texts else None
        theme, tables = settings.theme, own_tables(arguments)
        with ticking("Stocking the dungeon"):
            adventure = stock_adventure(
                adventure, level, seed, theme, tables, size=size, system=system, plot=settings.plot
            )
    return [adventure]


def _adventure_in(content: bytes) -> Adventure:
    if not board_file.recognises(content):
        return open_dungeon(content)
    # Late, as this loads the page's code.
    from gridarium.toys.dungeon.board_file import adventure_in

    return adventure_in(content)


def _made(
    arguments: argparse.Namespace,
    texts: dict[str, str],
    program: UserCode | None,
    bitmap: MapSettings,
) -> Iterator[Adventure]:
    name = settings_wanted(program) if program else arguments.method
    method = method_in(program) if program else None
    source = read_input(arguments.templates) if arguments.templates else None
    usual = (
        method_for(source)
        if source is not None
        else UNANNOTATED
        if program
        else usual_method(texts)
    )
    settings = read_settings(texts | {"method": name or ("flow" if arguments.flow else usual)})
    bitmap.check_size(settings.rows or 1, settings.columns or 1)
    templates = () if source is None else read_set(source, settings.method)
    tables = own_tables(arguments)
    for seed in with_progress(seeds(arguments, settings), "dungeons"):
        which = f"Seed {seed}: " * (arguments.count > 1)
        try:
            work = making_adventure(replace(settings, seed=seed), method, templates, tables)
            adventure = with_bar("Making the dungeon", work)
        except InputError as error:
            error.args = (f"{which}{error}",)
            raise
        if remark := why_no_rooms(settings, adventure):
            print(f"{which}{remark}", file=sys.stderr)
        yield adventure


def _pieces(exports: Iterable[DungeonExport], form: str) -> Iterator[str | bytes]:
    for number, export in enumerate(exports):
        if number and form != "json":
            yield "\n"
        yield written(FORMATS[form], export)
