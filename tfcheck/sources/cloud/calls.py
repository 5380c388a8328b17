"""How every cloud call is retried, and when an endpoint is given up on."""

import time
from collections.abc import Callable
from typing import TypeVar

from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception_type,
    stop_after_attempt,
    stop_before_delay,
    wait_random_exponential,
)

T = TypeVar("T")


class ReadError(Exception):
    """The object could not be read, which says nothing about whether it exists. The message is for the user."""


class TransientError(ReadError):
    """Throttling or a passing fault: the only errors that are retried."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class UnreachableError(ReadError):
    """No connection, or no answer in time."""


class Caller:
    """Shared by all threads of a run."""

    def __init__(self, attempts: int = 5, deadline: float = 20.0, sleep: Callable[[float], None] = time.sleep) -> None:
        self._attempts, self._deadline, self._sleep = attempts, deadline, sleep
        self._backoff = wait_random_exponential(multiplier=0.25, max=5)
        self._dead: dict[str, str] = {}

    def call(self, endpoint: str, request: Callable[[], T]) -> T:
        """An endpoint that was unreachable once is not tried again, so it costs one timeout in all."""

        def attempt() -> T:
            if endpoint in self._dead:
                raise UnreachableError(self._dead[endpoint])
            try:
                return request()
            except UnreachableError as error:
                self._dead[endpoint] = str(error)
                raise

        retrying = Retrying(
            retry=retry_if_exception_type(TransientError),
            wait=self._wait,
            stop=stop_after_attempt(self._attempts) | stop_before_delay(self._deadline),
            sleep=self._sleep,
            reraise=True,
        )
        return retrying(attempt)

    def _wait(self, state: RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        asked = error.retry_after if isinstance(error, TransientError) else None
        return (asked or 0) + self._backoff(state)
