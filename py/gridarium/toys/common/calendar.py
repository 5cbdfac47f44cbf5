"""The controls of a toy's dailies: the calendar, and the words that say how today stands."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from gridarium.toys.common import bookmark
from gridarium.toys.common.actions import Action
from gridarium.toys.common.controls import icon_button
from gridarium.toys.common.dailies import Dailies
from gridarium.toys.common.stars import as_stars
from gridarium.toys.common.widgets import Button, Card, Dialog, Note, Row, Widget

_WEEKDAYS = "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"


def daily_label(dailies: Dailies) -> str:
    return "Daily ✓" if dailies.is_done(bookmark.today()) else "Daily"


def calendar_button(dailies: Dailies) -> Button:
    this_month = date.fromisoformat(bookmark.today()).replace(day=1)
    return Button("calendar", "Calendar", _turn(dailies, this_month), icon="calendar")


def calendar(dailies: Dailies, play: Callable[[str], Action]) -> list[Widget]:
    """The calendar's dialog, if it is open. `play` opens the board of any day up to today."""
    if not (first := dailies.month):
        return []
    today, close = date.fromisoformat(bookmark.today()), _turn(dailies, None)
    before, after = ((first + timedelta(days)).replace(day=1) for days in (-1, 31))

    def square(day: date) -> Widget:
        name = day.isoformat()
        if day.month != first.month or day > today:
            return Note(f"no-day-{name}", str(day.day) if day.month == first.month else "", "quiet")
        stars = dailies.stars(name)
        result = as_stars(stars) if stars else "✓" * dailies.is_done(name)
        act = [close, partial(play, name)]
        return Card(f"day-{name}", str(day.day), act, result, "", day == today, day == today)

    days = [first + timedelta(n) for n in range(-first.weekday(), (after - first).days)]
    heads = [Note(f"weekday-{name}", name, "quiet") for name in _WEEKDAYS]
    months = [
        icon_button("month-before", "The month before", _turn(dailies, before), icon="previous"),
        Note("month", f"{first:%B %Y}", "strong"),
        icon_button(
            "month-after",
            "The month after",
            _turn(dailies, after),
            icon="next",
            enabled=after <= today,
        ),
    ]
    streak = dailies.streak_in_words() or "Finish each daily on its day to build a streak"
    children = [
        Row("months", months),
        Row("days", [*heads, *map(square, days)]),
        Note("streak", f"{streak}.", "quiet"),
    ]
    return [Dialog("calendar-dialog", "Dailies", close, children)]


def _turn(dailies: Dailies, month: date | None) -> Action:
    return partial(setattr, dailies, "month", month)
