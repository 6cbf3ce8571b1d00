import tomllib

from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.toml_writing import as_toml

TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\r"), max_size=60)
VALUES = st.recursive(
    st.booleans() | st.integers() | st.floats(allow_nan=False) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.dictionaries(TEXT, VALUES, max_size=4))
def test_what_is_written_reads_back(data):
    assert tomllib.loads(as_toml(data)) == data
