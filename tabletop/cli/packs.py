"""`tabletop pack` and `tabletop install`."""

from argparse import Namespace

from tabletop.cardfiles.packs import open_pack
from tabletop.cli.check import print_warnings
from tabletop.core.errors import BadInput
from tabletop.games import sharing


def run(options: Namespace) -> int:
    if options.command == "pack" and options.file.suffix.lower() != ".zip":
        raise BadInput(f"A pack is a zip. Name a file that ends in .zip, not {options.file}.")
    pack = open_pack(options.folder)
    print_warnings([pack.path])
    if options.command == "install":
        print(sharing.install(pack))
    else:
        sharing.export(contents := sharing.contents_of(pack), options.file)
        print(f"Saved {pack.credit} as {options.file}", *contents, sep="\n  ")
    return 0
