"""Diagnose a stuck or looping Crossplane managed resource."""

__version__ = "0.1.0"
