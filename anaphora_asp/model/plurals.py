"""A number with its noun."""


def counted(number: float, noun: str) -> str:
    """As in "1 document" and "1,200 documents". The noun's last word takes a plain s."""
    written = f"{number:,}" if isinstance(number, int) else f"{number:g}"
    return f"{written} {noun}{'s' * (written != '1')}"
