"""The errors that tfcheck raises."""


class TfcheckError(Exception):
    """Nothing could be checked. The message says why and what to try."""


class UnreadableError(Exception):
    """One input cannot be used. The message gives the cause and never quotes the input."""
