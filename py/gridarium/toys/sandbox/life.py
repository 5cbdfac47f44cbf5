"""A visitor's rule needs no toy here: it becomes a rule's name, which the real one then runs."""

from gridarium.life.rules import NAMED_RULES, parse_rule
from gridarium.workshop.life import rule_in
from gridarium.workshop.user_code import UserCode
from gridarium.workshop.verdict import Verdict


def result_of(program: UserCode) -> tuple[str, Verdict]:
    rule = rule_in(program)
    known = [name for name, text in NAMED_RULES.items() if parse_rule(text) == rule]
    words = f"Your rule is {rule}, known as {known[0]}." if known else f"Your rule is {rule}."
    if rule.name.startswith("MAP"):
        words = "Your rule changes when it is turned or mirrored, so it has no B/S name."
    if rule.table & 1:
        words += " Empty space comes alive under it, so such generations are shown inverted."
    return rule.name, Verdict(f"{words} It now runs on the fast kernel.", good=True)
