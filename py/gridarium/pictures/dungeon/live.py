"""A finished map in the page."""

from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.draw import outline
from gridarium.draw.camera import Camera
from gridarium.draw.scene import Group, Path, Scene
from gridarium.dungeon import Adventure, Dungeon, Rect
from gridarium.pictures.dungeon.ink import NIGHT_FLOOR, Look
from gridarium.pictures.dungeon.printing import sheet_scene
from gridarium.pictures.dungeon.sheet import MapSettings, map_scene

MOST_TILES_IN_FULL = 14_000  # A larger map is hatched only when zoomed in, and only where seen.
LEAST_PIXELS_TO_HATCH = 10
WINDOW_STEP = 16


class Drawing:
    """Keeps the map that it drew last, so that a frame in which nothing has changed is cheap."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._drawn: tuple[object, Scene] | None = None

    def ink(self, options: MapSettings) -> Look:
        return (
            options.look._replace(floor=NIGHT_FLOOR) if self._camera.screen.dark else options.look
        )

    def scene(
        self, dungeon: Dungeon, options: MapSettings, title: str, *, quick: bool = False
    ) -> Scene:
        """With `quick`, for editing and play, a large map is never hatched."""
        camera, look, window = self._camera, self.ink(options), None
        if dungeon.rows * dungeon.columns > MOST_TILES_IN_FULL:
            if camera.fitting or camera.scale < LEAST_PIXELS_TO_HATCH:
                look = look._replace(hatched=False, furnished=False)
            else:
                look, window = look._replace(hatched=look.hatched and not quick), self._window()
        state = dungeon, title, options, look, window
        if self._drawn is None or self._drawn[0] != state:
            titled = dungeon if title == dungeon.title else dungeon.but(title=title)
            self._drawn = state, _in_one_piece(map_scene(titled, options, look, window))
        return self._drawn[1]

    def _window(self) -> Rect:
        """The tiles in view, and enough more that a small pan needs no new drawing."""
        camera, screen = self._camera, self._camera.screen
        left, top = (int(side // WINDOW_STEP) * WINDOW_STEP for side in camera.to_scene((0, 0)))
        rows, columns = (
            int(side / camera.scale // WINDOW_STEP + 2) * WINDOW_STEP
            for side in (screen.height, screen.width)
        )
        return Rect(top, left, rows, columns).grown(2)


def on_one_page(dungeon: Dungeon, options: MapSettings, adventure: Adventure) -> Scene | InputError:
    """The floor on one page, as it will be printed, or else why it does not fit."""
    try:
        scene = sheet_scene(dungeon, options, adventure)
    except InputError as refusal:
        return refusal
    paper = Path(outline.rectangle(*scene.box), "card", "line", 0.1)
    return _in_one_piece(replace(scene, box=scene.box.grown(0.5), shapes=(paper, *scene.shapes)))


def _in_one_piece(scene: Scene) -> Scene:
    """A later frame then has one shape to recognise, in place of thousands."""
    return replace(scene, shapes=(Group(scene.shapes),), background="paper")
