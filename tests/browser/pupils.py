"""Hand-in links, as a class would send them."""

from gridarium.core.snapshot import pack_json
from gridarium.learn.course import lesson_named


def link_of(name, pieces, **more):
    """`pieces` holds each lesson's code, which the link claims has passed."""
    lessons = {lesson: {"code": code, "passed": True} for lesson, code in pieces.items()}
    work = pack_json({"version": 1, "name": name, "lessons": lessons, **more})
    return f"https://example.org/gridarium/#/learn?work={work}"


def answer(name, old="", new=""):
    code = lesson_named(name).answer
    assert old in code
    return code.replace(old, new)


def results(visitor):
    """Each result of the class view, by pupil and lesson."""
    cells = visitor["class-cell"].evaluate_all("all => all.map(each => ({...each.dataset}))")
    return {(it["pupil"], it["lesson"]): it["result"] for it in cells}
