"""A newcomer's boards: fair ones, with fewer barriers after each win, down to the usual six."""

from gridarium.cat.settings import CatSettings

BARRIERS = (24, 20, 16, 13, 10, 8, 6)


def harder(settings: CatSettings) -> int | None:
    """The barriers of the next board, if these settings are a step of the ladder but its last."""
    on_it = (settings.difficulty, settings.size) == ("fair", 9) and settings == settings.in_effect()
    if on_it and settings.barriers in BARRIERS[:-1]:
        return BARRIERS[BARRIERS.index(settings.barriers) + 1]
    return None
