"""JSON, including several values one after another."""

import json
import re
from collections.abc import Iterator

from tfcheck.model.errors import UnreadableError
from tfcheck.model.values import Json
from tfcheck.sources import limits

_DECODER = json.JSONDecoder()
_BLANK = re.compile(r"\s*")


def json_values(text: str, first_line: int = 1) -> Iterator[Json]:
    position = _skip_blank(text, 0)
    while position < len(text):
        try:
            value, position = _DECODER.raw_decode(text, position)
        except json.JSONDecodeError as error:
            cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
            cause = "it ends too early, so it was cut short or caught mid-write" if cut else error.msg
            raise UnreadableError(f"invalid JSON at line {error.lineno + first_line - 1}: {cause}") from None
        except RecursionError:
            raise too_deep() from None
        except ValueError:
            raise UnreadableError("invalid JSON: a number is too long") from None
        yield value
        position = _skip_blank(text, position)


def too_deep() -> UnreadableError:
    return UnreadableError(f"nested more than {limits.NESTING} levels deep")


def _skip_blank(text: str, position: int) -> int:
    blank = _BLANK.match(text, position)
    return blank.end() if blank else position
