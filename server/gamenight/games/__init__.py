"""The games: those that are built in, which nothing else names, and those of plug-ins."""

from pathlib import Path

from gamenight import plugins
from gamenight.engine import _, joined
from gamenight.engine.game import AnyGame
from gamenight.engine.refusals import Malformed
from gamenight.games.darkest_dungeon import DarkestDungeon
from gamenight.games.descent import Descent
from gamenight.games.draco_magi import DracoMagi
from gamenight.games.massive_darkness import MassiveDarkness

_BUILT_IN: list[AnyGame] = [DracoMagi(), MassiveDarkness(), Descent(), DarkestDungeon()]
GAMES = {game.id: game for game in _BUILT_IN}
GAMES |= {game.id: game for game in plugins.installed_games(taken=GAMES)}


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        message = _("There is no such game here. The games are: {games}.", games=joined(GAMES))
        raise Malformed("unknown_game", message)
    return GAMES[game_id]


class MissingGame(Malformed):
    """Something was saved of a game whose plug-in is not installed."""


def game_of_saved_table(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        message = _(
            "This table's game is {game}, which is not installed. The table plays on once that game is back.",
            game=game_id,
        )
        raise MissingGame("unknown_game", message)
    return GAMES[game_id]


def plugin_folders(name: str) -> list[Path]:
    """The folders called `templates`, `static` or `locale` that games have brought."""
    folders = [Path(game.files, name) for game in GAMES.values() if game.files]
    return [folder for folder in dict.fromkeys(folders) if folder.is_dir()]
