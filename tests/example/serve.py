"""`gamenight` with Dice Race, for the tests of the platform that need a small game.

Installing the package would put it on every server of this environment, so this one is handed the game.
"""

import sys
from pathlib import Path

from gamenight import resources
from gamenight.games import GAMES
from gamenight.tables.seats import bots

SOURCE = Path(__file__).resolve().parents[2] / "examples/dice-race/src"

if __name__ == "__main__":
    sys.path.append(str(SOURCE))
    from dice_race.game import DiceRace

    GAMES[DiceRace.id] = DiceRace()
    folder = Path(sys.argv[sys.argv.index("--data-dir") + 1]).parent
    # A test may give its server a changed copy of the static files.
    if (folder / "static").is_dir():
        resources.STATIC = folder / "static"

    if (folder / "quick-bots").exists():
        bots.PACE_SECONDS = 0

    from gamenight.cli import main

    main()
