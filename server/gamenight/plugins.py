"""Games from other packages, which name themselves in the entry point group `gamenight.games`."""

import logging
import re
from collections.abc import Collection
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError

from gamenight.engine.game import AnyGame, Game
from gamenight.engine.pack_files import DamagedPack
from gamenight.resources import TEMPLATES, folder

logger = logging.getLogger(__name__)

GROUP = "gamenight.games"

_DECLARED = ("id", "title", "blurb", "min_seats", "max_seats", "state_type", "options_type", "files")
_FILES = (
    "templates/{name}/screens.html",
    "templates/{name}/reference.html",
    "static/css/games/{name}.css",
    "static/icons/{name}.svg",
)


class _Unusable(Exception):
    """Its message completes "The plug-in is left out: …"."""


def installed_games(taken: Collection[str]) -> list[AnyGame]:
    """A broken plug-in must not spoil the evening, so it costs one line in the terminal and nothing more."""
    games: dict[str, AnyGame] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value)):
        try:
            game = _load(entry)
            _check(game, [*taken, *games])
            games[game.id] = game
        except _Unusable as fault:
            package = entry.dist.name if entry.dist else entry.value
            logger.warning("The game %s of the package %s is left out: %s.", entry.name, package, fault)
    return list(games.values())


def _load(entry: EntryPoint) -> AnyGame:
    try:
        named = entry.load()
        game = named() if isinstance(named, type) and issubclass(named, Game) else named
    except (Exception, SystemExit) as error:
        cause = " ".join(str(error).split())
        raise _Unusable(f"it cannot be loaded ({type(error).__name__}: {cause})") from error
    if not isinstance(game, Game):
        raise _Unusable(f"{entry.value} is no Game")
    return game


def _check(game: AnyGame, taken: Collection[str]) -> None:
    if unset := [name for name in _DECLARED if getattr(game, name, None) is None]:
        raise _Unusable(f"it does not set {', '.join(unset)}")
    if not (isinstance(game.id, str) and re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", game.id)):
        raise _Unusable(f"its id {game.id!r} is not small letters and digits with hyphens between them")
    if game.id in taken or (TEMPLATES / folder(game.id)).exists():
        raise _Unusable(f"its id {game.id} is in use")
    needed = [path.format(name=folder(game.id)) for path in _FILES]
    if lacking := [path for path in needed if not Path(str(game.files), path).is_file()]:
        raise _Unusable(f"{game.files} lacks {', '.join(lacking)}")
    try:
        game.built_in_pack()
    except DamagedPack as damage:
        raise _Unusable(f"its pack cannot be read ({damage.fault})") from damage
    for template in sorted(Path(str(game.files), "templates").rglob("*.html")):
        try:
            Environment(extensions=["jinja2.ext.i18n"]).parse(template.read_text("utf-8"))
        except (TemplateSyntaxError, UnicodeDecodeError) as error:
            raise _Unusable(f"its template {template.name} cannot be read ({error})") from error
