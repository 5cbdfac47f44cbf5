"""The buttons that choose a tool, for editing and for play."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from gridarium.toys.common.widgets import Button


class Tool(NamedTuple):
    label: str
    icon: str
    key: str
    advice: str


def tool_buttons(
    tools: Mapping[str, Tool], chosen: str, choose: Callable[[str], None]
) -> list[Button]:
    return [
        Button(
            f"tool-{name}",
            tool.label,
            partial(choose, name),
            icon=tool.icon,
            keys=(tool.key,),
            pressed=name == chosen,
        )
        for name, tool in tools.items()
    ]
