"""Imported by the process that the fixtures' servers are forked from, so that none of them repeats this."""

import gc
import sys
from importlib import import_module
from pkgutil import resolve_name

from gamenight import games
from tests.example.serve import SOURCE

gc.disable()
# The web package looks for the games' files as it is imported.
sys.path.append(str(SOURCE))
example = resolve_name("dice_race.game:DiceRace")
games.GAMES[example.id] = example()
# Only their code is loaded: a server still makes each game when it first needs it.
for game in games._BUILT_IN.values():
    resolve_name(game)
for module in (
    "gamenight.cli",
    "gamenight.hosting.server",
    "gamenight.boxes.sheets",
    "rich.console",
    "segno",
):
    import_module(module)
gc.freeze()
gc.enable()
