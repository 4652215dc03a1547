"""The `spirel` command."""

import signal
import sys

from ._native import run_command


def main() -> int:
    # Python's own handler would wait for the compile to end.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return 0 if run_command(sys.argv) else 1


if __name__ == "__main__":
    sys.exit(main())
