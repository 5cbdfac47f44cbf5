"""Arbitrary input for the property tests."""

import random

from hypothesis import strategies as st

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)
awkward_text = st.text() | st.sampled_from(["-1", "1e999", "9" * 5000, "²"])


SLIPS = 60


def slips(text, keys):
    """Copies of a text, each with up to two characters lost and two of `keys` typed there."""
    chance = random.Random(1)
    for _ in range(SLIPS):
        place, typed = chance.randrange(len(text)), chance.choices(keys, k=chance.randrange(3))
        yield text[:place] + "".join(typed) + text[place + chance.randrange(3) :]
