"""A toy's daily boards as a habit: the days that are done, their stars, and the streak."""

from collections.abc import Callable
from datetime import date, timedelta

from gridarium.toys.common import bookmark
from gridarium.toys.common.page import Page
from gridarium.toys.common.records import Kind


class Dailies:
    """One toy's daily boards: which days are done, and with how many stars.

    `has_best` says whether a day has a best, which is all that formats 1 and 2 knew of it.
    """

    def __init__(self, page: Page, toy: str, has_best: Callable[[str], bool]) -> None:
        self._page, self._has_best = page, has_best
        self._stars, self._on_the_day = f"{toy}/daily-stars/", f"{toy}/done-on-the-day"
        self._today = bookmark.today()
        self.month: date | None = None  # The month that the calendar is open at.

    def stars(self, day: str) -> int:
        text = self._page.records.get(self._stars + day)
        return int(text) if text in ("1", "2", "3") else 0

    def is_done(self, day: str) -> bool:
        return bool(self.stars(day)) or self._has_best(day)

    def note_win(self, day: str, stars: int) -> None:
        records = self._page.records
        if day == bookmark.today():
            days = {*records.get(self._on_the_day).split(), day}
            records.put(self._on_the_day, " ".join(sorted(days)), Kind.MARKS)
        self.note_stars(day, stars)

    def note_stars(self, day: str, stars: int) -> None:
        self._page.records.put(self._stars + day, str(max(stars, self.stars(day))), Kind.HIGHEST)

    def streak(self) -> int:
        """The days in a row that were done on the day itself. Today's may be still to come."""
        marked = set(self._page.records.get(self._on_the_day).split())

        def counts(day: date) -> bool:
            name = day.isoformat()
            return name in marked or (self._has_best(name) and not self.stars(name))

        today = date.fromisoformat(bookmark.today())
        last, days = today - timedelta(not counts(today)), 0
        while counts(last - timedelta(days)):
            days += 1
        return days

    def streak_in_words(self) -> str:
        """The streak in words, or nothing until there are two days in a row."""
        return f"{days} days in a row" if (days := self.streak()) > 1 else ""

    def roll_over(self, on_show: str | None, *, begun: bool) -> None:
        """After midnight, the new daily takes the place of the last, unless that has been begun."""
        yesterday, self._today = self._today, bookmark.today()
        if on_show == yesterday != self._today:
            if not begun:
                self._page.go(f"daily={self._today}")
            self._page.tell("It is a new day, with a new daily.")
