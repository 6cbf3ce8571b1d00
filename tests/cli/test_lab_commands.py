"""The lab's part of the command line."""

import pytest

from game.lab.opening import PRACTICE_GROUND


def test_render_draws_an_overlay(halfsecond, tmp_path):
    for name, overlay in (("a", "reach:Ada:9,6"), ("b", "arcs")):
        assert halfsecond(f"render --overlay {overlay} -o {name}.png", PRACTICE_GROUND).status == 0
    assert (tmp_path / "a.png").read_bytes() != (tmp_path / "b.png").read_bytes()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("render --overlay reech", "'reach'"),
        ("render --overlay reach:Adda", "'Ada'"),
        ("render --overlay reach:Ada:99,0", "off the map"),
        ("render --overlay reach:Ada:here", "a column and a row"),
        ("lab --lesson movment", "'movement'"),
        ("lab --film x.gif", "--lesson"),
        ("lab --rules impluses", "'impulses'"),
    ],
)
def test_bad_input_names_the_cure(halfsecond, line, message):
    outcome = halfsecond(line, *[PRACTICE_GROUND, "-o", "x.png"] * line.startswith("render"))
    assert outcome.status == 2
    assert message in outcome.err
