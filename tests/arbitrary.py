"""Arbitrary input for the property tests."""

from hypothesis import strategies as st

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)
awkward_text = st.text() | st.sampled_from(["-1", "1e999", "9" * 5000, "²"])
