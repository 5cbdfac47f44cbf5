"""The engines and the census for Conway's own rule, compiled when the site is built.

For most other rules, the page need only compile the methods that step cells.
"""

from functools import partial

from gridarium.core.work import finish
from gridarium.life.census.arena.dish import runner_for
from gridarium.life.census.pulse import Pulse
from gridarium.life.engines.dense.engine import kernel_for
from gridarium.life.engines.dense.port import Port
from gridarium.life.engines.hashlife.bit_leaves import VectorLeaves
from gridarium.life.engines.hashlife.engine import Store
from gridarium.life.engines.hashlife.tree_leaves import TreeLeaves
from gridarium.life.engines.stepper import Stepper
from gridarium.life.rules import LIFE, parse_rule
from gridarium.life.universe import MEMORY
from gridarium.publish.sources import Files
from gridarium.simd.program import prebuilding

# A rule for each usual form of the dense kernel.
DENSE = "B3/S23", "B3/S23:P1", "B3/S23:T1", "B3/S23:K1", "/2/3", "345/2/4"


def prebuilt_modules() -> Files:
    builds = [prebuilding(*runner_for(LIFE)), prebuilding(Pulse(), ())]
    tree = parse_rule("LifeHistory").tree
    assert tree
    for leaves in partial(VectorLeaves, Stepper(LIFE)), partial(TreeLeaves, tree):
        store = Store(leaves, MEMORY)
        builds.append(prebuilding(store, type(store.leaves), store.leaves.key))
    for rule in map(parse_rule, DENSE):
        kernel = kernel_for(Stepper(rule))
        builds.append(prebuilding(Port(kernel), kernel.key, kernel.stepper.key))
    return {f"gridarium/simd/{name}": module for name, module in map(finish, builds)}
