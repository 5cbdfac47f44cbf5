"""Stars against par, as both games give them."""

MOST_STARS = 3


def stars_for(moves: int, par: int, spare: int = 0) -> int:
    """Three for par, or up to `spare` moves more. Two for half as many again. One for any win."""
    return MOST_STARS if moves <= par + spare else 2 if 2 * moves <= 3 * par + 1 else 1


def as_stars(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)
