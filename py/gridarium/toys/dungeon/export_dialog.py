"""The dialog of files to take away: for the table, a virtual tabletop or a game engine."""

from functools import partial

from gridarium.toys.common.actions import Export, Status
from gridarium.toys.common.controls import setting_field
from gridarium.toys.common.widgets import Button, Card, Dialog, Progress, Row, Widget
from gridarium.toys.dungeon.view import DungeonView


def export_dialog(view: DungeonView, status: Status) -> Dialog:
    options = view.options
    field = partial(setting_field, options, enter=view.change_options)
    contents = "both maps and the key" if options.view == "gm" else "this map alone"
    if options.battle_map:
        contents = "a battle map, in pieces"
    cards = [
        Card(name, form.label, Export(name), form.about)
        for name, form in view.formats.items()
        if name != "pdf"
    ]
    numbers = [field("style", name="export-style"), field("paper"), field("pixels")]
    children: list[Widget] = [
        field("view", name="export-view", style="segments"),
        Progress("exporting", *status.progress)
        if status.progress
        else Button("pdf", f"PDF: {contents}", Export("pdf"), icon="print", primary=True),
        Row("formats", cards, "gallery"),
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
