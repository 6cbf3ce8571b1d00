"""Small turns of phrase."""


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")
