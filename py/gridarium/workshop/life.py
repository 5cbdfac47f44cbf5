"""A Life rule of one's own, written as a function of a cell's neighbourhood."""

from gridarium.core.errors import InputError, quoted
from gridarium.life.rules import Rule
from gridarium.workshop.user_code import UserCode


def rule_in(program: UserCode) -> Rule:
    lives = program.function("lives(nw, n, ne, w, alive, e, sw, s, se)")

    def checked(*cells: int) -> bool:
        answer = lives(*cells)
        # In a bitwise rule, ~0 is -1 and ~1 is -2.
        if answer not in (0, 1, -1, -2):
            raise InputError(f"lives{cells} gave {quoted(answer)}. It must give True or False.")
        return answer in (1, -1)

    return Rule.from_function(checked)
