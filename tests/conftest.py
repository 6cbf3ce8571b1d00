import pytest


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the files of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HALFSECOND_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Whatever a test presses, a table that it opens listens on this machine alone."""
    monkeypatch.setattr("ifaddr.get_adapters", list)
