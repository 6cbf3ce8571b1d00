import pytest

from game.engine.checks import AtOrUnder, Trial, chance_of


@pytest.mark.parametrize(
    ("trial", "chance"),
    [
        (AtOrUnder(65), 0.65),
        (AtOrUnder(-3), 0),
        (AtOrUnder(140), 1),
        (AtOrUnder(0, (0, 99)), 0.01),
        (AtOrUnder(-3, always=5), 0.05),
        (AtOrUnder(140, never=96), 0.95),
    ],
)
def test_the_chance_of_rolling_at_or_under_is_that_of_counting_every_face(trial, chance):
    assert chance_of(trial) == Trial.share_passing(trial) == chance
