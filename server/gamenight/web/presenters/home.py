"""The host's front page: the games, and the saved tables."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple
from urllib.parse import urlencode

from gamenight import limits
from gamenight.engine import About, HasEditor, _, all_of, joined, ngettext
from gamenight.games import GAMES
from gamenight.tables.info import Status, TableInfo
from gamenight.tables.listings import Listing
from gamenight.web.queries import holds, whole_number

_MOST_TO_CARRY_ON = 3
_TABLES_AT_A_TIME = 10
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
    caption: str = ""
    """Its quest, and who has won."""
    has_started: bool = False


class TableList(NamedTuple):
    """The first few tables of one part of the front page's list."""

    part: str
    tables: list[SavedTable]
    total: int
    more: str
    """The query that shows more of them, if there are any."""


class SavedTables(NamedTuple):
    current: TableList
    archived: TableList
    deleted: TableList
    search: str
    just_deleted: SavedTable | None


def carry_on(listings: Sequence[Listing]) -> list[SavedTable]:
    """The games that were left unfinished most recently."""
    left = (each for each in listings if each.status == Status.PLAYING)
    wanted = (each for each in left if not (each.info.archived or each.info.is_demo))
    return [*map(saved_table, islice(wanted, _MOST_TO_CARRY_ON))]


def saved_tables(
    listings: Sequence[Listing], deleted: Sequence[Listing] = (), query: Mapping[str, str] | None = None
) -> SavedTables:
    """The query has a search as `q`, how many to show of each part, and the code that was just `deleted`."""
    asked = query or {}
    search = asked.get("q", "")

    def part(name: str, among: Iterable[Listing]) -> TableList:
        found = [each for each in among if not search or holds(_searched(each), search)]
        count = max(_TABLES_AT_A_TIME, whole_number(asked.get(name, "")))
        more = urlencode({"q": search, name: count + _TABLES_AT_A_TIME}) if found[count:] else ""
        return TableList(name, [*map(saved_table, found[:count])], len(found), more)

    return SavedTables(
        part("current", (each for each in listings if not each.info.archived)),
        part("archived", (each for each in listings if each.info.archived)),
        part("gone", deleted),
        search,
        next((saved_table(each) for each in deleted if each.code == asked.get("deleted")), None),
    )


def saved_table(listing: Listing) -> SavedTable:
    info = listing.info
    return SavedTable(
        code=listing.code,
        game=info.game,
        is_installed=info.game in GAMES,
        name=info.shown_name,
        players=joined(seat.name for seat in info.seats) or _("Nobody yet"),
        status=_STATUS[listing.status],
        played_at=listing.played_at,
        is_over=listing.status == Status.OVER,
        is_archived=info.archived,
        caption=_caption(info),
        has_started=info.head is not None,
    )


def _caption(info: TableInfo) -> str:
    if not (caption := info.caption):
        return ""
    winners = [seat.name for seat in info.seats if seat.number in caption.winners]
    result = _("Won by {players}", players=all_of(winners)) if winners else caption.result
    return joined(filter(None, [caption.quest, result]), " · ")


def _searched(listing: Listing) -> str:
    table, about = saved_table(listing), GAMES.about.get(listing.info.game)
    parts = [table.code, table.name, about.title if about else "", table.players, table.status, table.caption]
    return joined(parts, " ")
