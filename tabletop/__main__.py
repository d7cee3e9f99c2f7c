import multiprocessing
import sys

if __name__ == "__main__":
    # In the executable a worker starts as this same program, and must turn off here.
    multiprocessing.freeze_support()

    from tabletop.cli import main

    sys.exit(main())
