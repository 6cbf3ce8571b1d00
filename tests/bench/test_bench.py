import json

import pytest

from benchmarks.speed.measurement import percentile
from game.cli import main


def test_the_bench_prints_one_object_of_named_figures(capsys):
    with pytest.raises(SystemExit) as ended:
        main(["bench", "--only", "paths", "--json"])
    figures = json.loads(capsys.readouterr().out)["figures"]
    assert not ended.value.code
    assert [(each["unit"], each["target"]) for each in figures] == [("ms", None), ("× scipy", 1.5)]


def test_an_unknown_part_gets_the_nearest_name(capsys):
    with pytest.raises(SystemExit) as ended:
        main(["bench", "--only", "path"])
    assert ended.value.code == 2
    assert "Did you mean 'paths'?" in capsys.readouterr().err


def test_a_percentile_is_the_least_value_above_that_share():
    assert [percentile(range(100, 0, -1), share) for share in (0, 0.5, 0.95, 1)] == [1, 51, 96, 100]
