"""`tabletop --licences`."""

from argparse import Namespace

from tabletop.core.errors import BadInput
from tabletop.core.paths import DOCS


def run(options: Namespace) -> int:
    file = DOCS / "licences.txt"
    if not file.exists():
        raise BadInput(
            "Only the executable bundles the work of others. Here, each package that Tabletop "
            "uses is installed with its own licence."
        )
    print(file.read_text("utf-8"))
    return 0
