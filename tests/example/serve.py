"""`gamenight` with Dice Race, for the tests of the platform that need a small game.

Installing the package would put it on every server of this environment, so this one is handed the game.
"""

import sys
from pathlib import Path

from jinja2 import FileSystemBytecodeCache

from gamenight.games import GAMES

SOURCE = Path(__file__).resolve().parents[2] / "examples/dice-race/src"

if __name__ == "__main__":
    sys.path.append(str(SOURCE))
    from dice_race.game import DiceRace

    GAMES[DiceRace.id] = DiceRace()

    from gamenight.cli import main
    from gamenight.web.rendering.templates import environment

    # The servers of one test run have their folders side by side, and so compile each template once.
    data = Path(sys.argv[sys.argv.index("--data-dir") + 1])
    environment.bytecode_cache = FileSystemBytecodeCache(str(data.parents[1]))
    main()
