"""Redacted evidence as one JSON document."""

from tfcheck.bundle.codec import from_bundle, to_bundle

__all__ = ["from_bundle", "to_bundle"]
