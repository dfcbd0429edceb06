"""From the formats of older saves to the present one."""

from typing import Any

from gamenight.games.draco_magi.state import Lasts


def upgrade_format_1(saved: dict[str, Any]) -> dict[str, Any]:
    """Format 1 holds each reminder as a bare English line, whose opening alone tells how long it lasts."""

    def lasts(line: str) -> Lasts:
        if line.startswith("Breath "):
            return Lasts.SHOT
        if line.startswith(("Ruins: ", "Salt Flats: ")):
            return Lasts.INTO_MELEE
        return Lasts.PLACEMENT

    # An imported file may hold anything, and validation has yet to say what is wrong with it.
    match saved:
        case {"state": {"battle": {"reminders": list(lines)}}}:
            lines[:] = [{"text": line, "lasts": lasts(str(line))} for line in lines]
    return saved
