"""The games' sounds and vibrations, which site/js/sound.js makes. One switch serves both games."""

from functools import partial
from typing import Literal

from gridarium.toys.common import controls
from gridarium.toys.common.page import Page
from gridarium.toys.common.records import Kind
from gridarium.toys.common.widgets import Field

Sound = Literal["step", "slide", "key", "block", "lost", "won", "par"]

_SWITCH = "sound"


def is_on(page: Page) -> bool:
    return page.records.get(_SWITCH) != "off"


def turn(page: Page, on: bool) -> None:
    page.records.put(_SWITCH, "on" if on else "off", Kind.CHOICE)
    play(page, "key")


def play(page: Page, sound: Sound) -> None:
    if is_on(page):
        page.request("sound", name=sound)


def switch(page: Page) -> Field:
    return controls.switch("sound", "Sound and vibration", is_on(page), partial(turn, page))
