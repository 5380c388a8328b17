"""The lock file and .tf files, through python-hcl2."""

import re
from functools import lru_cache

from tfcheck.model import limits
from tfcheck.model.errors import UnreadableError
from tfcheck.model.values import JsonMap, mapping, mappings, text


@lru_cache(maxsize=64)
def parse_hcl(content: str) -> JsonMap:
    """The file in the shape of Terraform's JSON syntax. Expressions become `${...}` strings."""
    if len(content) > limits.HCL_BYTES:
        raise UnreadableError(f"larger than the limit of {limits.mebibytes(limits.HCL_BYTES)} for HCL")
    import hcl2

    options = hcl2.SerializationOptions(
        strip_string_quotes=True, explicit_blocks=False, with_comments=False, preserve_heredocs=False
    )
    try:
        return mapping(hcl2.loads(content + "\n", serialization_options=options))
    except Exception as error:  # the parser raises lark's errors and bare built-in ones alike
        line = getattr(error, "line", None)
        place = f" at line {line}" if isinstance(line, int) and line > 0 else ""
        raise UnreadableError(f"invalid HCL{place}") from None


@lru_cache(maxsize=64)
def locked_version(content: str, provider: str, required: str) -> str | None:
    """The provider's version in a lock file."""
    # Loading the parser costs more than all the rest of a check, so it is kept for lock files that hold news.
    if required and re.search(rf'/{re.escape(provider)}" {{\s*version\s*=\s*"{re.escape(required)}"', content):
        return required
    for block in mappings(parse_hcl(content).get("provider")):
        for address, body in block.items():
            if address.lower().endswith(f"/{provider.lower()}"):
                return text(mapping(body).get("version")) or None
    return None
