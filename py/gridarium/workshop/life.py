"""A Life rule of one's own, written as a function of a cell's neighbourhood."""

from gridarium.life.rules import Rule
from gridarium.workshop.cases import lives_in
from gridarium.workshop.user_code import UserCode


def rule_in(program: UserCode) -> Rule:
    return Rule.from_function(lives_in(program))
