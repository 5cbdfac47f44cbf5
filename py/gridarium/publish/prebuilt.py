"""The engines and the census for Conway's own rule, compiled when the site is built.

For another rule with two states, the page need only compile the methods that step cells.
"""

from functools import partial

from gridarium.core.work import finish
from gridarium.life.census.arena.dish import runner_for
from gridarium.life.census.pulse import Pulse
from gridarium.life.engines.dense.engine import kernel_for
from gridarium.life.engines.dense.port import Port
from gridarium.life.engines.hashlife.bit_leaves import VectorLeaves
from gridarium.life.engines.hashlife.engine import Store
from gridarium.life.engines.stepper import Stepper
from gridarium.life.grid import parse_grid
from gridarium.life.rules import LIFE
from gridarium.life.universe import MEMORY
from gridarium.publish.sources import Files
from gridarium.simd.program import prebuilding

GRIDS = "P0", "P1", "T1", "K1"  # One grid for each form of the dense kernel.


def prebuilt_modules() -> Files:
    store = Store(partial(VectorLeaves, Stepper(LIFE)), MEMORY)
    builds = [
        prebuilding(store, type(store.leaves), store.leaves.key),
        prebuilding(*runner_for(LIFE)),
        prebuilding(Pulse(), ()),
    ]
    for grid in map(parse_grid, GRIDS):
        kernel = kernel_for(Stepper(LIFE.on(grid)))
        builds.append(prebuilding(Port(kernel), kernel.key, kernel.stepper.key))
    return {f"gridarium/simd/{name}": module for name, module in map(finish, builds)}
