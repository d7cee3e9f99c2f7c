"""The difference between two values that are made of lists and scalars.

A patch is the new value itself, or else an object: "n" is the list's new length, and each other
key is a place in it, with the patch for that item.
"""

from typing import Any


def difference(old: Any, new: Any) -> Any:
    if not (type(old) is type(new) is list and old[0] == new[0]):
        return new
    changed = {
        str(place): difference(was, now)
        for place, (was, now) in enumerate(zip(old, new, strict=False))
        if was is not now and was != now
    }
    if len(changed) > 4 and len(changed) == len(new) - 1:
        return new
    added = {str(place): new[place] for place in range(len(old), len(new))}
    return changed | added | ({"n": len(new)} if len(new) != len(old) else {})


def patched(old: Any, patch: Any) -> Any:
    """A new value that shares with `old` all that is unchanged. Raises `ValueError`."""
    if type(patch) is not dict:
        return patch
    length = patch.get("n", len(old)) if type(old) is list else None
    if type(length) is not int or not 0 < length <= len(old) + len(patch):
        raise ValueError("a patch does not fit")
    new = old[:length] + [None] * (length - len(old))
    for key in patch.keys() - {"n"}:
        if not 0 <= (place := int(key)) < length:
            raise ValueError("a patch does not fit")
        new[place] = patched(new[place], patch[key])
    return new
