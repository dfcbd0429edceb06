"""Work that runs in a process of its own.

The built app has no Python beside it: there `sys.executable` is the app, which takes `-m` for these modules.
"""

import sys
from enum import StrEnum


class Job(StrEnum):
    UPGRADE = "gamenight.store.upgrade"
    TRIAL = "gamenight.boxes.trial"
    SHRINKING = "gamenight.boxes.shrinking"

    def command(self, *arguments: object) -> list[str]:
        return [sys.executable, "-m", self.value, *map(str, arguments)]
