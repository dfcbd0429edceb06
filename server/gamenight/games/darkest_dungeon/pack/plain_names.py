"""What Set up my box calls a card whose name nobody types."""

import re

from gamenight.engine import _

_OWN_ID = re.compile("own-([a-z]+)-([0-9]+)")
_MARKERS = ("bright", "guttering", "embers", "pitch-black")


def own_id(kind: str, number: int) -> str:
    return f"own-{kind}-{number}"


def unnamed(id: str) -> str:
    """Empty for an id that `own_id` has not made."""
    if not (own := _OWN_ID.fullmatch(id)):
        return ""
    kind, number = own[1], int(own[2])
    return {
        "items": _("Item {number}", number=number),
        "equipment": _("Equipment {number}", number=number),
        "treasures": _("Treasure {number}", number=number),
        "traps": _("Trap {number}", number=number),
        "afflictions": _("Affliction {number}", number=number),
        "virtues": _("Virtue {number}", number=number),
    }.get(kind, "")


def unnamed_marker(id: str) -> str:
    return _("Torch marker {number}", number=_MARKERS.index(id) + 1) if id in _MARKERS else ""
