"""How a stage reports that it is getting on."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Progress(Protocol):
    def __call__(self, items: Iterable[T], label: str, total: int | None = None, /) -> Iterable[T]:
        """The same items, counted as they are taken."""


def silently(items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    return items
