"""Deadlines and shared results, for work that many threads ask for."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")


def _settle(future: Future[T], work: Callable[[], T]) -> None:
    try:
        future.set_result(work())
    except BaseException as error:  # raised again in whoever waits
        future.set_exception(error)


def within(seconds: float, work: Callable[[], T]) -> T:
    """The work's result, or TimeoutError. Socket timeouts bound neither a name lookup nor a reply that trickles in."""
    future: Future[T] = Future()
    threading.Thread(target=_settle, args=(future, work), daemon=True).start()
    return future.result(seconds)


class Once:
    """Does each piece of work once. A failure is kept too, so a bad login is not repeated for every resource."""

    def __init__(self) -> None:
        self._futures: dict[Hashable, Future[Any]] = {}

    def get(self, key: Hashable, work: Callable[[], T]) -> T:
        mine: Future[T] = Future()
        future: Future[T] = self._futures.setdefault(key, mine)
        if future is mine:
            _settle(mine, work)
        return future.result()
