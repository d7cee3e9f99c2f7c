"""Starts `python -m tabletop`, and the executable."""

import io
import multiprocessing
import sys
from contextlib import redirect_stderr

if __name__ == "__main__":
    # In the executable a worker starts as this same program, and must turn off here.
    # On Windows it has no standard error, where multiprocessing expects one.
    with redirect_stderr(sys.stderr or io.StringIO()):
        multiprocessing.freeze_support()

    from tabletop.cli import launcher, main

    sys.exit(launcher.run(main))
