"""The command `oclc`, for an environment that has the wheel."""

import os
import signal
import sys

from ._paths import COMPILER


def main() -> None:
    # Python ignores these, and the compiler and the applications that it starts would inherit that.
    for number in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(number, signal.SIG_DFL)
    os.execv(COMPILER, [str(COMPILER), *sys.argv[1:]])


if __name__ == "__main__":
    main()
