"""Stars against par, as both games give them."""

MOST_STARS = 3


def stars_for(moves: int, par: int, spare: int = 0) -> int:
    """The stars that a win earns.

    Par, or up to `spare` moves more, earns three. Half as many moves again as par earns two, and
    any other win earns one.
    """
    return MOST_STARS if moves <= par + spare else 2 if 2 * moves <= 3 * par + 1 else 1


def as_stars(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)
