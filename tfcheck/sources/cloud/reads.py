"""Hand each query to its cloud's reader, several at a time."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from typing import Protocol

from tfcheck.model.cloud import CloudObject, CloudOptions, CloudQuery
from tfcheck.sources.cloud.aws import AwsReader
from tfcheck.sources.cloud.calls import Caller, ReadError
from tfcheck.sources.cloud.rest import RestReader


class Reader(Protocol):
    """One instance serves every thread. It loads its libraries and credentials only when it is first asked to read."""

    def handles(self, query: CloudQuery) -> bool: ...

    def read(self, query: CloudQuery) -> CloudObject:
        """Raises ReadError when the object cannot be read."""

    def close(self) -> None: ...


def read_cloud(
    queries: Sequence[CloudQuery], options: CloudOptions, remember_secret: Callable[[str], None]
) -> Iterator[CloudObject]:
    """The answers, in the order of the queries. `remember_secret` is told every credential that is used."""
    caller = Caller()
    readers: list[Reader] = [kind(options, caller, remember_secret) for kind in (AwsReader, RestReader)]

    def answer(query: CloudQuery) -> CloudObject:
        try:
            reader = next((each for each in readers if each.handles(query)), None)
            return (
                reader.read(query)
                if reader
                else CloudObject("cloud", "unsupported", "there is no reader for this kind")
            )
        except ReadError as error:
            return CloudObject("cloud", "failed", str(error))
        except Exception as error:  # an answer of an unforeseen shape spoils only its own resource
            return CloudObject("cloud", "failed", f"the reader failed with {type(error).__name__}; please report it")

    with ExitStack() as stack:
        for reader in readers:
            stack.enter_context(closing(reader))
        pool = ThreadPoolExecutor(options.concurrency)
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        yield from pool.map(answer, queries)
