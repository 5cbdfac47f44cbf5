"""Links and saves. Beside the settings, a query may say how far the run has got, and the view."""

from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.life.formats import read_pattern
from gridarium.life.numbers import read_count
from gridarium.life.settings import LifeSettings
from gridarium.life.start import new_pattern
from gridarium.life.universe import FURTHEST
from gridarium.life.work import Work, running
from gridarium.toys.common.snapshot import DAMAGED, Snapshot, State
from gridarium.toys.life.edits import applying
from gridarium.toys.life.runner import Runner, rate_of
from gridarium.toys.life.story import Story
from gridarium.toys.life.view import read_view

TOO_LARGE = "That pattern was too large for the browser to keep. Open its file again."
_OF_PROGRESS = {"generations", "playing", "speed", "view", "follow"}
_OF_SOUP = {"columns", "rows", "density", "seed"}


def with_progress(toy: Runner, plain: Snapshot) -> Snapshot:
    """A snapshot, with how far the pattern has run and where the view is."""
    texts = {"pattern": toy.settings.pattern, **plain.settings}
    if texts["pattern"] != "soup":
        del texts["seed"]
    if "text" in plain.state:
        texts = {name: text for name, text in texts.items() if name == "engine"}
    age = toy.universe.generation - toy.board.keyframes[-1].pattern.generation
    speed = toy.playback.speed
    extras = {
        "generations": str(age),
        "playing": "true" * toy.playback.playing,
        "speed": "" if speed == toy.speeds[toy.usual_speed] else str(rate_of(speed)),
        "view": toy.view.saved(),
        "follow": "true" * toy.view.following,
    }
    return Snapshot(texts | {name: text for name, text in extras.items() if text}, plain.state)


def split(snapshot: Snapshot) -> tuple[Snapshot, dict[str, str]]:
    """The inverse of `with_progress`. A link that gives only a size or a seed means a soup."""
    texts = dict(snapshot.settings)
    extras = {name: texts.pop(name) for name in _OF_PROGRESS if name in texts}
    if _OF_SOUP & texts.keys():
        texts.setdefault("pattern", "soup")
    return replace(snapshot, settings=texts), extras


def first_story(settings: LifeSettings, state: State) -> Story:
    """The pattern that a save starts from. Its edits are left to `resuming`."""
    if state.get("too-large"):
        raise InputError(TOO_LARGE)
    text, edits = state.get("text", ""), state.get("edits", [])
    if not isinstance(text, str) or not all(type(at) is int and edit for at, edit in edits):
        raise InputError(DAMAGED)
    return Story.starting(read_pattern(text) if text else new_pattern(settings), text)


class Progress:
    """What a link says of time and place. It is checked before anything on screen changes."""

    def __init__(self, extras: dict[str, str]) -> None:
        self.generations = read_count(extras.get("generations", "0"), FURTHEST)
        self.playing = extras.get("playing", str("generations" not in extras)).lower() == "true"
        self.view = read_view(extras["view"]) if "view" in extras else None
        self.rate = read_count(extras["speed"], FURTHEST) if "speed" in extras else None
        self.following = extras.get("follow", "").lower() == "true"

    def resuming(self, toy: Runner, state: State) -> Work[None]:
        if self.rate is not None:
            toy.set_rate(self.rate)
        toy.view.following |= self.following
        if self.view:
            toy.view.restore(self.view)
        for generation, edit in state.get("edits", []):
            yield from _replaying(toy, generation, edit)
        if self.generations:
            yield from running(toy.universe, toy.universe.generation + self.generations)
            toy.view.refit()
        if self.playing:
            toy.play_unasked()


def _replaying(toy: Runner, generation: int, edit: list[object]) -> Work[None]:
    if generation < toy.universe.generation:
        raise InputError(DAMAGED)
    yield from running(toy.universe, generation)
    try:
        result = yield from applying(edit, toy.pattern)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        raise InputError(DAMAGED) from None
    toy.commit(toy.board.edited(edit, result))
    yield None
