"""`warlog`, or `python -m warlog.cli`."""

import gc
import sys


def program() -> None:
    # Start-up makes a great many objects and no garbage, so collecting then, and again on the way
    # out, would be a fifth of a one-off command.
    gc.set_threshold(200_000)
    from warlog.cli.main import main

    status = main()
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    program()
