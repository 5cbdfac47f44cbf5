"""The form that says which dungeon to make, or what to stock a finished one for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from gridarium.core.chance import fresh_seed
from gridarium.core.settings import specs
from gridarium.dungeon import SETTINGS, DungeonSettings, capacity, choices
from gridarium.dungeon.flow.ready import first_flow
from gridarium.dungeon.stocking.party import USUAL_LEVEL, USUAL_SIZE
from gridarium.dungeon.templates.sets import own_templates
from gridarium.toys.common.actions import Action, Set
from gridarium.toys.common.controls import setting_field
from gridarium.toys.common.widgets import Button, Field, Note, Row, Section, Widget, every
from gridarium.toys.dungeon.board import DungeonBoard
from gridarium.toys.dungeon.moves import Stock, UseFlow
from gridarium.toys.dungeon.toy import OfferError

_OWN_FLOW = "own-flow"
_METHODS = [(name, each.label) for name, each in SETTINGS.items()] + [(_OWN_FLOW, "Your own flow")]
_TYPED_ROWS = (
    ("rows", "columns"),
    ("grid", "start", "end"),
    ("rooms", "locks"),
    ("secrets", "traps"),
)
_ELSEWHERE = ("flow", "seed", "theme", "plot", "party-size", "system", "party-level", "floors")
_NO_SETTINGS = "This dungeon was opened or edited, so it has no settings. New makes another."


def first_choices(settings: DungeonSettings) -> list[Widget]:
    """What a game master chooses for tonight's dungeon."""
    size, level = choices.size_of(settings), _count(settings, "party-level", "None")
    sizes = [(it, it.capitalize()) for it in choices.SIZES] + ([] if size else [("", "Custom")])
    has_own_flow = bool(settings.texts().get("flow"))
    method = _choice("method", _OWN_FLOW if has_own_flow else settings.method, _METHODS)
    sized = [] if has_own_flow else [_choice("size", size, sizes)]
    return [
        Row("party-and-method", [level, replace(method, act=_use_method)], "columns"),
        Row("kind", [*sized, setting_field(settings, "plot")], "columns"),
    ]


def party_section(board: DungeonBoard) -> Section:
    """Who the adventure is for. A finished dungeon is stocked again, and keeps its words."""
    settings, top = board.settings, board.adventure.top
    size, system = _count(settings, "party-size", ""), setting_field(settings, "system")
    size = replace(size, choices=size.choices[1:])
    if not board.by_hand:
        fields = [Row("party", [size, system], "columns"), setting_field(settings, "theme")]
        return Section("party-section", "Party and place", fields)
    level = top.party_level or USUAL_LEVEL
    size = replace(
        size,
        value=str(top.party_size or USUAL_SIZE),
        act=lambda text: Stock(level, fresh_seed(), size=int(text)),
    )
    system = replace(
        system,
        value=top.system or "none",
        act=lambda text: Stock(level, fresh_seed(), system=text),
    )
    return Section("party-section", "Party", [Row("party", [size, system], "columns")])


def _use_method(name: str) -> Action:
    return UseFlow(first_flow()) if name == _OWN_FLOW else Set({"method": name})


def for_a_file(board: DungeonBoard) -> list[Widget]:
    """What is shown in place of the settings, once they no longer make the dungeon."""

    def stock(text: str) -> Action:
        return Stock(int(text), fresh_seed()) if text else None

    levels = _count(board.settings, "party-level", "Not stocked").choices
    field = Field("stock-level", "Stock it for a party of level", "", stock, style="select")
    note = Note("opened", _NO_SETTINGS, "quiet")
    return [replace(field, choices=levels, value=str(board.dungeon.party_level or "")), note]


def _choice(name: str, value: str, options: list[tuple[str, str]]) -> Field:
    field = Field(name, name.capitalize(), value, lambda text: Set({name: text}), style="select")
    return replace(field, choices=options)


def _count(settings: DungeonSettings, name: str, unset: str) -> Field:
    """A count's field as a list, which offers nothing that would be refused."""
    field = setting_field(settings, name, style="select")
    numbers = map(str, range(int(field.low or 1), int(field.high or 1) + 1))
    offered = [(it, it) for it in numbers if it != unset or it == field.value]
    return replace(field, choices=[("", unset), *offered])


def with_offer(widgets: Sequence[Widget], offer: OfferError | None) -> list[Widget]:
    """With a button for the nearest request that works, just above the setting that is blamed."""
    if offer is None:
        return list(widgets)
    changes = ", ".join(f"{name}: {text or 'auto'}" for name, text in offer.move.texts.items())
    button = Button("offer", f"Make it with {changes}", offer.move, icon="hint")
    shown: list[Widget] = []
    for widget in widgets:
        if isinstance(widget, Section):
            shown.append(replace(widget, children=with_offer(widget.children, offer)))
        else:
            used = any(each.name == offer.field for each in every([widget]))
            shown += [button, widget] if used else [widget]
    return shown


def layout_section(board: DungeonBoard) -> Section:
    """Every setting of the method: the counts in rows, then the shares and choices."""
    settings = board.settings
    known, ranges = specs(type(settings)), _ranges(settings, board.templates)

    def typed(name: str) -> Field:
        field = setting_field(settings, name)
        if name not in ranges:
            return field
        low, high = ranges[name]
        span = f"{low} to {high:,}" if high > low else field.placeholder
        return replace(field, placeholder=span, low=low, high=high)

    widgets: list[Widget] = [
        Row(f"{row[0]}-row", [typed(name) for name in row if name in known], "columns")
        for row in _TYPED_ROWS
        if row[0] in known
    ]
    for name, spec in known.items():
        if spec.kind is float:
            share = f"{getattr(settings, spec.attribute):.0%}"
            widgets.append(setting_field(settings, name, style="slider", step=0.01, reading=share))
        elif name not in _ELSEWHERE and not any(name in row for row in _TYPED_ROWS):
            widgets.append(setting_field(settings, name))
    floors = [_count(settings, "floors", "1"), setting_field(settings, "seed")]
    return Section("shape", "Floors, rooms and locks", [Row("depth", floors, "columns"), *widgets])


@lru_cache(maxsize=1)
def _ranges(settings: DungeonSettings, own_rooms: str) -> dict[str, tuple[int, int]]:
    """The counts that suit the other settings. More can be asked for, and may be refused."""
    templates = own_templates(settings, own_rooms)
    fewest = {"rooms": capacity.fewest_rooms(settings, templates)}
    most = capacity.most(settings, templates)
    return {name: (min(fewest.get(name, 0), high), high) for name, high in most.items()}
