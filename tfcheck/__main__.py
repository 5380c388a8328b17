"""Where the process starts and ends."""

import atexit
import gc
import os


def main() -> None:
    _run("main")


def kubectl_plugin() -> None:
    _run("kubectl_plugin")


def _run(entry_point: str) -> None:
    # Evidence is millions of objects that never form cycles. The imports would set off collections too.
    gc.set_threshold(200_000, 50, 50)
    endings: list[SystemExit] = []
    atexit.register(_leave_at_once, endings)  # first, so that it runs after every library's own
    from tfcheck import cli

    try:
        getattr(cli, entry_point)()
    except SystemExit as ending:
        endings.append(ending)  # its traceback holds the evidence
        raise


def _leave_at_once(endings: list[SystemExit]) -> None:
    """Freeing every module and object one by one would be up to a tenth of a check. Each write has been flushed."""
    if endings and isinstance(status := endings[0].code, int):
        os._exit(status)


if __name__ == "__main__":
    main()
