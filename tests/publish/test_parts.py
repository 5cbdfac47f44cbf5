"""Each toy imports only what the page has fetched for it."""

import grimp
import pytest

from gridarium.publish.parts import LATER_STDLIB, NOT_FOR_THE_CAT, TOYS_APART, part_of


@pytest.fixture(scope="module")
def imports():
    options = {"include_external_packages": True, "exclude_type_checking_imports": True}
    graph = grimp.build_graph("gridarium", cache_dir=None, **options)
    # The cat asks the page for the whole package before it imports its printing.
    graph.remove_import(importer="gridarium.toys.cat.view", imported="gridarium.toys.cat.printing")
    return graph


def needed_by(toy, imports):
    roots = {f"gridarium.toys.{toy}", f"gridarium.migrations.{toy}", "gridarium.toys.common.host"}
    found = [imports.find_upstream_modules(root) for root in roots & imports.modules]
    return {module.replace(".", "/") for module in set().union(*found)}


@pytest.mark.parametrize("toy", TOYS_APART)
def test_a_toy_needs_no_other_toys_part(toy, imports):
    paths = needed_by(toy, imports)
    assert len(paths) > 50
    assert {path for path in paths if part_of(path) not in (toy, "package")} == set()


def test_the_cat_needs_only_its_own_archive(imports):
    paths = needed_by("cat", imports)
    assert "gridarium/cat/board" in paths
    assert {it for it in paths if NOT_FOR_THE_CAT.match(it) or LATER_STDLIB.match(it)} == set()
