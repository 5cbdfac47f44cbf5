"""A visitor's shelf, as their backup shows it."""

import json
import re


def play_cat(visitor, seed):
    """Put a game of the cat on the shelf, with one move made."""
    visitor.open(f"cat?barriers=0&difficulty=random&seed={seed}").click_at(0, 0)
    visitor.page.wait_for_url("**state=**")
    return visitor


def upload(visitor, content):
    """Restore a backup, on the home page."""
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    visitor["notice"].evaluate("node => node.replaceChildren()")
    visitor["import-all"].set_input_files(file)


def backed_up(visitor):
    return json.loads(visitor.open("").download("export-all")[1])


def queries(visitor):
    """Of every document, the last changed first."""
    return [board["query"] for board in backed_up(visitor)["boards"]]


def seeds(visitor):
    return [int(re.search("seed=([0-9]+)", query)[1]) for query in queries(visitor)]
