"""The errors that tfcheck raises."""


class TfcheckError(Exception):
    """Nothing could be checked. The message says why and what to try."""


class UnreadableError(Exception):
    """One input cannot be used. The message gives the cause and never quotes the input."""


def listing(lines: list[str], most: int = 10) -> str:
    """For an error message: each on a line of its own."""
    more = [f"and {len(lines) - most:,} more"] if len(lines) > most else []
    return "".join(f"\n  {' '.join(line.split())}" for line in lines[:most] + more)
