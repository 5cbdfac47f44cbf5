"""Each thing that the library does with a dungeon, on a small map and one of ten times the area."""

from time import process_time

from gridarium.core.work import done, finish
from gridarium.draw.png import to_png
from gridarium.dungeon import (
    METHODS,
    adventure_to_json,
    make_adventure,
    open_dungeon,
    read_settings,
    stock_adventure,
)
from gridarium.exports.dungeon import FORMATS, DungeonExport
from gridarium.pictures.dungeon.sheet import MapSettings

SIDES = 95, 301
SEEDS = range(3), range(1)  # The small map is timed more often, since its times vary more.
WRITTEN = "rooms-and-mazes"  # The method whose maps have the most rooms and links.


def run(bench):
    rows = [row(f"Making with `{method}`", making(method)) for method in METHODS]
    files = {
        (side, seed): adventure_to_json(making(WRITTEN)(side, seed)()).encode()
        for side, seeds in zip(SIDES, SEEDS, strict=True)
        for seed in seeds
    }
    rows.append(row("Opening its JSON", lambda *which: lambda: open_dungeon(files[which])))

    def given_a_map(work):
        """Each run gets a map of its own, so that nothing has been kept from another."""

        def prepared(side, seed):
            adventure = open_dungeon(files[side, seed])
            return lambda: work(adventure)

        return prepared

    rows.append(row("Stocking it again", given_a_map(lambda it: stock_adventure(it, 5, 1))))
    for form in FORMATS.values():
        rows.append(row(f"Writing {form.label}", given_a_map(writer(form))))
    headings = ["Work", *(f"{side}x{side}, ms" for side in SIDES), "Ratio"]
    bench.table("A stocked dungeon in the library, at ten times the area", headings, rows)


def making(method):
    def prepared(side, seed):
        texts = {"method": method, "rows": str(side), "columns": str(side), "seed": str(seed)}
        return lambda: make_adventure(read_settings(texts))

    return prepared


def writer(form):
    def png(scene, scale):
        return done(to_png(scene, scale))

    options = MapSettings.parse({"pixels": "10"} if "pixels" in form.options else {})
    return lambda adventure: finish(form.write(DungeonExport(adventure, options), png))


def row(label, prepared):
    def timed(side, seed):
        work = prepared(side, seed)
        started = process_time()
        work()
        return 1000 * (process_time() - started)

    small, large = (
        sorted(timed(side, seed) for seed in seeds)[len(seeds) // 2]
        for side, seeds in zip(SIDES, SEEDS, strict=True)
    )
    return [label, f"{small:.0f}", f"{large:.0f}", f"{large / max(small, 1):.1f}"]
