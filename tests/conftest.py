import pytest


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the files of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HALFSECOND_HOME", str(home))
    return home
