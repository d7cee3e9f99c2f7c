"""JSON for files that are kept in the repository."""

import json
import re

_FLAT_LIST = re.compile(r"\[\n(?:\s+(?:\".*\"|[-\w.]+),?\n)+\s*\]")


def json_text(value: object) -> str:
    """Indented, but with each list of plain values on one line."""
    text = json.dumps(value, indent=1)
    return _FLAT_LIST.sub(lambda found: json.dumps(json.loads(found[0])), text) + "\n"
