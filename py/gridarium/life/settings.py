"""The settings of Life, in the page and in the command."""

from dataclasses import dataclass

from gridarium.core.settings import Settings, seed_setting, setting

LARGEST_DISH = 4096
EDGES = {"none": "None", "dead": "Dead", "wrap": "Wrap"}
ENGINES = {"auto": "Automatic", "dense": "Dense", "hashlife": "HashLife"}
# Catagolue's names. C is a turn, and D a mirror along the rows (+) or a diagonal (x). The last
# digit says how many cells the middle is made of.
SYMMETRIES = (
    "C1", "C2_1", "C2_2", "C2_4", "C4_1", "C4_4", "D2_+1", "D2_+2", "D2_x",
    "D4_+1", "D4_+2", "D4_+4", "D4_x1", "D4_x4", "D8_1", "D8_4",
)  # fmt: skip


@dataclass(frozen=True)
class LifeSettings(Settings):
    pattern: str = setting(
        "classic",
        "classic, soup, blank, a name from the library, an apgcode, or the text of a file.",
        high=100_000,
    )
    rule: str | None = setting(
        None,
        "A rule in place of the pattern’s own, such as B36/S23, B2-a/S12, 345/2/4 or WireWorld.",
        high=8_000,
    )
    columns: int | None = setting(
        None, "The width of the dish or soup; 0 is endless.", low=0, high=LARGEST_DISH
    )
    rows: int | None = setting(
        None, "The height of the dish or soup; 0 is endless.", low=0, high=LARGEST_DISH
    )
    edges: str | None = setting(
        None, "Beyond a dish’s edge all is dead, or lies its other side.", choices=EDGES
    )
    density: float = setting(0.5, "The share of a soup’s cells that are alive.", low=0, high=1)
    seed: int = seed_setting()
    engine: str = setting(
        "auto", "Dense suits busy patterns, and HashLife orderly ones.", choices=ENGINES
    )
    symmetry: str = setting(
        "C1",
        "A soup’s symmetry, by Catagolue’s name for it. C1 is none.",
        choices={name: name for name in SYMMETRIES},
    )
