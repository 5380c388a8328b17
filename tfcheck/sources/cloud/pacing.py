"""How fast one service of one account is asked. The provider lives on the same quota."""

import threading
import time
from collections.abc import Callable

_FIRST_RATE = 25.0
"""Requests a second. Most read APIs allow a burst of at least twice that."""
_SLOWEST_RATE = 0.5
_EAGER_STEP, _CAREFUL_STEP = 1.0, 0.02
"""What each answer adds to the rate: before a limit has been met, and after."""
_LATENESS = 0.05
"""Seconds that are made up for, so that threads which wake late do not lower the rate."""
_PAUSE = 1.0
"""Seconds of silence after throttling, in which the quota refills."""
_SHARE = 0.8
"""Of the rate that was seen to get through. The rest is left to the provider."""
_MOST_CUTS = 8
"""In a row, with no answer between them. By then the quota is someone else's."""


class Pace:
    """Shared by all threads. It speeds up until it is throttled, and then keeps below what got through."""

    def __init__(
        self,
        known_rate: float | None = None,
        sleep: Callable[[float], None] = time.sleep,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._rate, self._step = (known_rate, _CAREFUL_STEP) if known_rate else (_FIRST_RATE, _EAGER_STEP)
        self._sleep, self._clock = sleep, clock
        self._queue, self._lock = threading.Lock(), threading.Lock()
        self._next_turn = self._paused_until = self._last_cut = clock()
        self._answers = self._cuts = 0

    @property
    def is_exhausted(self) -> bool:
        return self._cuts >= _MOST_CUTS

    def wait_for_turn(self) -> float:
        """Returns the time of the turn. Only the head of the queue has a time, so a cut slows all who wait."""
        with self._queue:
            if not self.is_exhausted:
                self._sleep_until(self._next_turn)
                self._sleep_until(self._paused_until)
            now = self._clock()
            self._next_turn = max(self._next_turn, now - _LATENESS) + 1 / self._rate
            return now

    def answered(self) -> None:
        with self._lock:
            self._rate += self._step
            self._answers += 1
            self._cuts = 0

    def throttled(self, turn: float) -> None:
        with self._lock:
            if turn < self._last_cut:  # it was sent at the rate that has already been cut
                return
            now = self._clock()
            got_through = self._answers / max(now - self._last_cut, _PAUSE)
            self._rate = max(_SHARE * min(self._rate, got_through or self._rate / 2), _SLOWEST_RATE)
            self._step, self._answers, self._cuts = _CAREFUL_STEP, 0, self._cuts + 1
            self._last_cut, self._paused_until = now, now + _PAUSE

    def _sleep_until(self, moment: float) -> None:
        if (left := moment - self._clock()) > 0:
            self._sleep(left)
