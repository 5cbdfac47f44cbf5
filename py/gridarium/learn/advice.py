"""What to do about the errors that beginners meet most."""

import re

_TOO_MANY = "Here is a list or a pair where a single value belongs."
_ADVICE = {
    r"IndentationError|TabError": (
        "The lines inside a def, for, while or if must all start four spaces further in than it."
    ),
    r"SyntaxError: expected ':'": "A line with def, for, while, if or else ends with a colon.",
    r"SyntaxError.*'=='": "One = gives a name a value. Two, ==, compare.",
    r"SyntaxError.*(never closed|unmatched|does not match)": "Brackets must go in pairs.",
    r"SyntaxError.*outside (function|loop)": "Move this line further in, with spaces at its start.",
    r"SyntaxError": (
        "Python cannot read this line. Compare it with the lesson’s, quotes and commas included."
    ),
    r"NameError: name '(maze|chance|board|site)'": (
        "It is known only inside the function. Start the line four spaces further in than def."
    ),
    r"NameError|UnboundLocalError": (
        "Check the spelling, capitals included, and that an earlier line gives it a value."
    ),
    r"AttributeError: '(?!NoneType)": "Check the spelling of the name after the dot.",
    r"IndexError.*pop from empty": "The list is empty already. Is it popped once too often?",
    r"IndexError": "This reaches past the end of a list or of the board, or the list is empty.",
    r"KeyError": "That cell has no entry. Step through the code, or print(), to see what there is.",
    r"TypeError: 'int' object is not iterable": "To loop over numbers, write range(…) round it.",
    r"TypeError: 'int' object is not subscriptable": (
        "A number takes no square brackets. A dungeon’s tile is site[row, column], with one pair."
    ),
    r"TypeError: .* is not callable": "This is no function, so it takes no round brackets.",
    r"TypeError: 'method' object": "A function needs round brackets after its name.",
    r"TypeError: .*positional argument": "Compare what is in the brackets with the lesson.",
    r"TypeError: .*('float'|not float)": "/ gives a fraction. For a whole number, use //.",
    r"TypeError: can only concatenate list": "To add one item with +, put it in square brackets.",
    r"'NoneType' object": "append() changes its list and gives None. To make a new list, use +.",
    r"TypeError: .*('list'|'tuple'|not list)": _TOO_MANY,
    r"gave “None”": "A function gives None if it ends without reaching a return.",
    r"must give True or False": "Return a comparison. With or, write a whole one on both sides.",
    r"Cells (\d+) and \1 do not": "That links a cell to itself. Is one of your names out of date?",
    r"do not share a wall": (
        "The last cell of a row has nothing on its right, nor the first on its left. Does a loop "
        "take one turn too many?"
    ),
    r"A cell is a number .* “-?\d+”": "That number is not on this board.",
    r"A cell is a number .* “[(\[]": _TOO_MANY,
    r".* must define the function": "Keep the line with def as it was at the start.",
}


def with_advice(words: str) -> str:
    advice = next((text for error, text in _ADVICE.items() if re.search(error, words)), "")
    stop = "" if words.endswith((".", "?")) else "."
    return f"{words}{stop} {advice}" if advice else words
