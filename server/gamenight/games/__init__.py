"""The games: those that are built in, which nothing else names, and those of plug-ins."""

from collections import UserDict
from collections.abc import Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import cast

from gamenight import plugins
from gamenight.engine import About, _, joined
from gamenight.engine.game import AnyGame
from gamenight.engine.refusals import Malformed
from gamenight.games.any_game.about import AboutAnyGame
from gamenight.games.darkest_dungeon.about import AboutDarkestDungeon
from gamenight.games.descent.about import AboutDescent
from gamenight.games.draco_magi.about import AboutDracoMagi
from gamenight.games.massive_darkness.about import AboutMassiveDarkness

_BUILT_IN: dict[type[About], str] = {
    AboutDracoMagi: "gamenight.games.draco_magi.game:DracoMagi",
    AboutMassiveDarkness: "gamenight.games.massive_darkness.game:MassiveDarkness",
    AboutDescent: "gamenight.games.descent.game:Descent",
    AboutDarkestDungeon: "gamenight.games.darkest_dungeon.game:DarkestDungeon",
    AboutAnyGame: "gamenight.games.any_game.game:AnyGameTable",
}


class _Games(UserDict[str, AnyGame]):
    """By id. A built-in game is imported when it is first looked up, since an evening needs one or two."""

    def __getitem__(self, game_id: str) -> AnyGame:
        if not self.is_loaded(game_id):
            game_class = resolve_name(_BUILT_IN[type(self.data[game_id])])
            # Another thread may have been importing it too.
            if not self.is_loaded(game_id):
                self.data[game_id] = game_class()
        return self.data[game_id]

    def is_loaded(self, game_id: str) -> bool:
        return type(self.data[game_id]) not in _BUILT_IN

    @property
    def about(self) -> Mapping[str, About]:
        """Loads no game."""
        return self.data


GAMES = _Games({about.id: cast(AnyGame, about()) for about in _BUILT_IN})
GAMES.update({game.id: game for game in plugins.installed_games(taken=GAMES)})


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
    folders = [Path(game.files, name) for game in GAMES.about.values() if game.files]
    return [folder for folder in dict.fromkeys(folders) if folder.is_dir()]
