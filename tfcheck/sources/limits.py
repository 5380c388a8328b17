"""Bounds on input, set well above real use."""

MIB = 1 << 20

DOCUMENT_BYTES = 256 * MIB
"""A file that is read whole: anything but a log."""
MEMBER_BYTES = 2048 * MIB
"""One archive member, or one compressed file, once inflated."""
TAR_HEADER_BYTES = MIB
ARCHIVE_DEPTH = 3
NESTING = 100
ALIASED_NODES = 1_000_000
HCL_BYTES = MIB


def mebibytes(size: int) -> str:
    return f"{size // MIB} MiB"
