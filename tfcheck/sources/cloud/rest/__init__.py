"""Readers for the clouds that are read over plain HTTP."""

from tfcheck.sources.cloud.rest.reader import RestReader

__all__ = ["RestReader"]
