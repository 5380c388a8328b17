"""Where the process starts."""

import atexit
import gc


def main() -> None:
    _collect_rarely()
    from tfcheck import cli

    cli.main()


def kubectl_plugin() -> None:
    _collect_rarely()
    from tfcheck import cli

    cli.kubectl_plugin()


def _collect_rarely() -> None:
    """Before the imports, which would set off collections too."""
    gc.set_threshold(200_000, 50, 50)  # evidence is millions of objects that never form cycles
    atexit.register(gc.freeze)  # nor are they worth taking apart at the end


if __name__ == "__main__":
    main()
