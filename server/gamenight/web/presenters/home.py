"""The host's front page: the games, and the saved tables."""

from collections.abc import Sequence
from typing import NamedTuple

from gamenight import limits
from gamenight.engine import About, HasEditor, _, joined, ngettext
from gamenight.games import GAMES
from gamenight.tables.info import Status
from gamenight.tables.registry import Listing

_STATUS: dict[str, str] = {
    Status.LOBBY: _("Not started"),
    Status.PLAYING: _("Unfinished"),
    Status.OVER: _("Finished"),
}


class GameCard(NamedTuple):
    game: About

    @property
    def players(self) -> str:
        least, most = self.game.min_seats, min(self.game.max_seats, limits.SEATS)
        if most > least:
            return _("{least}–{most} players", least=least, most=most)
        return ngettext("{count} player", "{count} players", least)

    @property
    def has_editor(self) -> bool:
        return self.game.has_editor or HasEditor.of(self.game) is not None


def game_cards() -> list[GameCard]:
    return [GameCard(game) for game in GAMES.about.values()]


def table_name(game: str, name: str) -> str:
    """A table that nobody has named goes by its game's title, in each viewer's language."""
    about = GAMES.about.get(game)
    return about.title if about and name == about.title else name


class SavedTable(NamedTuple):
    code: str
    game: str
    is_installed: bool
    name: str
    players: str
    status: str
    played_at: float
    is_over: bool
    is_archived: bool


class SavedTables(NamedTuple):
    current: list[SavedTable]
    archived: list[SavedTable]


def saved_tables(listings: Sequence[Listing]) -> SavedTables:
    tables = [saved_table(listing) for listing in listings]
    return SavedTables([t for t in tables if not t.is_archived], [t for t in tables if t.is_archived])


def saved_table(listing: Listing) -> SavedTable:
    info = listing.info
    return SavedTable(
        code=listing.code,
        game=info.game,
        is_installed=info.game in GAMES,
        name=table_name(info.game, info.name),
        players=joined(seat.name for seat in info.seats) or _("Nobody yet"),
        status=_STATUS[listing.status],
        played_at=listing.played_at,
        is_over=listing.status == Status.OVER,
        is_archived=info.archived,
    )
