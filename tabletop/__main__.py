import multiprocessing
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    # On Windows, a program with no console has no streams unless they are redirected.
    sys.stdout = sys.stdout or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    # In the executable a worker starts as this same program, and must turn off here.
    multiprocessing.freeze_support()

    from tabletop.cli import main

    sys.exit(main())
