import msgspec
import pytest


@pytest.fixture
def encoded(monkeypatch):
    """The type of everything that is made ready for a save."""
    types, to_builtins = [], msgspec.to_builtins

    def counting(value, **options):
        types.append(type(value))
        return to_builtins(value, **options)

    monkeypatch.setattr(msgspec, "to_builtins", counting)
    return types
