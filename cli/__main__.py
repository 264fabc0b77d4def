"""`warlog`, or `python -m warlog.cli`."""

import gc
import sys

# Start-up makes a great many objects and no garbage, so collecting then, and again on the way out,
# would be a fifth of a one-off command.
GC_THRESHOLD = 200_000


def program() -> None:
    gc.set_threshold(GC_THRESHOLD)
    from warlog.cli.main import main

    status = main()
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    program()
