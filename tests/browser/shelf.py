"""A visitor's shelf, as their backup shows it."""

import json


def set_seed(visitor, seed):
    visitor.enter("seed", seed)
    visitor.page.wait_for_url(f"**seed={seed}**")


def backed_up(visitor):
    return json.loads(visitor.open("").download("export-all")[1])


def queries(visitor):
    """Of every document, the last changed first."""
    return [board["query"] for board in backed_up(visitor)["boards"]]
