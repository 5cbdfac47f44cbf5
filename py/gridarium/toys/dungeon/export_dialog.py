"""The dialog of files to take away: for the table, a virtual tabletop or a game engine."""

from functools import partial

from gridarium.pictures.dungeon import MapSettings
from gridarium.toys.common.actions import Export, Status
from gridarium.toys.common.controls import setting_field
from gridarium.toys.common.widgets import Button, Card, Dialog, Note, Progress, Row, Widget
from gridarium.toys.dungeon.view import DungeonView

_A_FILE_A_FLOOR = "PNG, SVG, Universal VTT and Tiled come as a zip, with a file for each floor."


def export_dialog(view: DungeonView, status: Status) -> Dialog:
    options = view.options
    field = partial(setting_field, options, enter=view.change_options)
    floors = len(view.board.adventure.floors)
    cards = [
        Card(name, form.label, Export(name), form.about)
        for name, form in view.formats.items()
        if name != "pdf"
    ]
    numbers = [field("style", name="export-style"), field("paper"), field("pixels")]
    children: list[Widget] = [
        field("view", name="export-view", style="segments"),
        *([field("layout", name="export-layout", style="segments")] * (options.view == "gm")),
        Progress("exporting", *status.progress)
        if status.progress
        else Button(
            "pdf", f"PDF: {_in_the_pdf(options, floors)}", Export("pdf"), icon="print", primary=True
        ),
        Row("formats", cards, "gallery"),
        *([Note("export-floors", _A_FILE_A_FLOOR, "quiet")] * (floors > 1)),
        Row("export-numbers", numbers, "columns"),
        field("battle-map"),
        field("legend"),
        field("furniture", name="export-furniture"),
    ]
    return Dialog(
        "export-dialog",
        "Print and export",
        partial(setattr, view, "showing_exports", False),
        children,
    )


def _in_the_pdf(options: MapSettings, floors: int) -> str:
    if options.battle_map:
        return "a battle map, in pieces"
    if options.view != "gm":
        return "this map alone" if floors == 1 else "these maps alone"
    if options.layout == "one-page":
        return "all on one page" if floors == 1 else "a page for each floor"
    return "both maps and the key" if floors == 1 else f"maps and key for {floors} floors"
