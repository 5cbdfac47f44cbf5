"""HashLife and the census for Conway's own rule, compiled when the site is built.

The page compiles them itself for any other rule, which delays that rule's first jump.
"""

from functools import partial

from gridarium.core.work import finish
from gridarium.life.census.finder import Finder
from gridarium.life.census.kernel import Kernel
from gridarium.life.conway import lives
from gridarium.life.engines.dense.arrays import ArrayStepper
from gridarium.life.engines.hashlife.bit_leaves import VectorLeaves
from gridarium.life.engines.hashlife.engine import Store
from gridarium.life.rules import LIFE
from gridarium.life.universe import MEMORY
from gridarium.publish.sources import Files
from gridarium.simd.program import prebuilding


def prebuilt_modules() -> Files:
    store = Store(partial(VectorLeaves, ArrayStepper(LIFE)), MEMORY)
    builds = prebuilding(store, store.leaves.key), prebuilding(Finder(Kernel(lives)), LIFE.table)
    return {f"gridarium/simd/{name}": module for name, module in map(finish, builds)}
