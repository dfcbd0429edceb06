"""The registry: the one place outside its own package where a game is named."""

from gamenight.engine.game import AnyGame
from gamenight.engine.refusals import Malformed
from gamenight.games.darkest_dungeon import DarkestDungeon
from gamenight.games.descent import Descent
from gamenight.games.draco_magi import DracoMagi
from gamenight.games.massive_darkness import MassiveDarkness

_KNOWN: list[AnyGame] = [DracoMagi(), MassiveDarkness(), Descent(), DarkestDungeon()]
GAMES = {game.id: game for game in _KNOWN}


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Malformed("unknown_game", f"There is no such game here. The games are: {', '.join(GAMES)}.")
    return GAMES[game_id]
