"""Small pieces of English."""

from collections.abc import Iterable


def plural(count: float, noun: str) -> str:
    """Such as "1 cell" or "2.5 cells"."""
    return f"{count:,.10g} {noun}" + "s" * (count != 1)


def listed(items: Iterable[str]) -> str:
    """Such as "Ada, Bo and Cy"."""
    every = list(items)
    return " and ".join(filter(None, (", ".join(every[:-1]), *every[-1:])))


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")
