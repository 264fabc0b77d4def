"""`warlog`, or `python -m warlog.cli`."""

import gc
import signal
import sys

# Start-up makes a great many objects and no garbage, so collecting then, and again on the way out,
# would be a fifth of a one-off command.
GC_THRESHOLD = 200_000


def program() -> None:
    """The entry point of the installed command."""
    gc.set_threshold(GC_THRESHOLD)
    # Imported here, so that the threshold holds while it loads.
    from warlog.cli.main import main

    status = main()
    # The status is settled, and a late Ctrl-C must not change it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    program()
