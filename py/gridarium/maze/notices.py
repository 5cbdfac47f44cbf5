"""What to tell someone whose maze may not be what they expect."""

from gridarium.maze.settings import MazeSettings


def notice(settings: MazeSettings) -> str:
    """A sentence or two, or nothing."""
    if settings.route and settings.keep_route and settings.braid and settings.short_cuts:
        return (
            "Loops give the drawn answer short cuts, so solving may not reveal the drawing. "
            "To keep it, turn short-cuts off."
        )
    if settings.weave and min(settings.size) < 3:
        return "This maze has no room for a bridge, which needs 3 rows and 3 columns."
    return ""
