"""One JSON value out of a longer text."""

import json

from tfcheck.model.errors import UnreadableError
from tfcheck.model.values import Json, JsonMap, mapping
from tfcheck.sources import limits

_DECODER = json.JSONDecoder()


def json_value(text: str, position: int) -> tuple[Json, int]:
    """The value that starts at `position`, and where it ends."""
    try:
        return _DECODER.raw_decode(text, position)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "it ends too early, so it was cut short or caught mid-write" if cut else error.msg
        raise UnreadableError(f"invalid JSON at line {error.lineno}: {cause}") from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise UnreadableError("invalid JSON: a number is too long") from None


def json_object(text: str) -> JsonMap:
    """Empty unless the text is one JSON object."""
    try:
        return mapping(_DECODER.decode(text))
    except (ValueError, RecursionError):
        return {}


def too_deep() -> UnreadableError:
    return UnreadableError(f"nested more than {limits.NESTING} levels deep")
