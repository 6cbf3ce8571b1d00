"""Small turns of phrase."""


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")
