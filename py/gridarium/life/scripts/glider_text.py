"""Words written in gliders, which keep their shape as they fly. Turn on Follow to read them.

Try: your own TEXT, or "lwss" in place of "glider", with a GAP of 9.
"""

from gridarium.life import Pattern, new_pattern

TEXT, GAP = "HELLO", 6

# Each letter is five rows of three dots, and each row is a digit: 5 is 101 in binary.
SHAPES = (
    "25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 "
    "65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247"
)
LETTERS = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", SHAPES.split(), strict=True))


def script(pattern: Pattern) -> Pattern:
    glider, words = new_pattern("glider"), Pattern(name=TEXT)
    for place, letter in enumerate(TEXT.upper()):
        for row, digit in enumerate(LETTERS.get(letter, "")):
            for column, dot in enumerate(f"{int(digit):03b}"):
                if dot == "1":
                    words |= glider.moved((4 * place + column) * GAP, row * GAP)
    return words
