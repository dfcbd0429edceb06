"""The table among the others: its name, the archive, and moving on to the next game."""

import time
from collections.abc import Iterator, Mapping, Sequence

from gamenight.engine import Choice, InDialog, Offer, _, expanded, one, pgettext
from gamenight.engine.chance import new_seed
from gamenight.engine.log import Line
from gamenight.games import GAMES, find_game
from gamenight.store import queries
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.group.people import People
from gamenight.tables.history.logbook import Logbook
from gamenight.tables.info import BY_NAME, NAME, Claim, Seat, Status, TableInfo
from gamenight.tables.kits import is_named_by_table
from gamenight.tables.loading import load_game
from gamenight.tables.tokens import new_code


def new_table(
    code: str,
    game_id: str,
    options: Mapping[str, object],
    name: str | None = None,
    seed: int | None = None,
    seats: Sequence[Seat] = (),
    claims: Sequence[Claim] = (),
    approve_newcomers: bool = False,
    invitation: str | None = None,
    chosen_options: Sequence[str] | None = None,
    preselects: bool = False,
    is_demo: bool = False,
) -> queries.Commit:
    """Unless `chosen_options` says which, the host has chosen all of `options`."""
    game, numbers = find_game(game_id), {seat.number: n for n, seat in enumerate(seats, 1)}
    info = TableInfo(
        game=game.id,
        name=game.title if name is None else NAME.check_text(name),
        named_after=game.title if name is None else None,
        options=game.read_options(options).model_dump(mode="json"),
        chosen_options=sorted(options if chosen_options is None else chosen_options),
        preselects=preselects,
        seed=new_seed(seed),
        fixed_shuffle=seed is not None,
        seats=[
            seat.model_copy(update={"number": numbers[seat.number], "role": None, "came_late": False})
            for seat in seats
        ],
        claims=[claim.model_copy(update={"seat": claim.seat and numbers[claim.seat]}) for claim in claims],
        seats_ever=len(seats),
        approve_newcomers=approve_newcomers,
        invitation=invitation,
        is_demo=is_demo,
    )
    lines = [Line(_("This table has a fixed shuffle: whoever knows its seed can foresee its luck"))]
    row = queries.TableRow(code, Status.LOBBY, time.time(), info.model_dump_json())
    return queries.Commit(row, lines=Logbook().numbered(lines if info.fixed_shuffle else []), is_new=True)


class NextGame(TableCommand):
    verb = "next_game"
    game: str

    async def apply(self, change: Change) -> None:
        await load_game(self.game)
        info = change.info
        code = await change.store.transact(queries.unused_code, new_code)
        options, chosen = (info.options, info.chosen_options) if self.game == info.game else ({}, [])
        moving = info.model_copy(deep=True)
        if info.is_demo and info.has_company:
            moving.is_demo, everyone = False, {seat.number: BY_NAME for seat in info.seats}
            await change.store.transact(lambda db: People(db).seat(moving, everyone))
        change.new_tables.append(
            new_table(
                code,
                self.game,
                options,
                seats=moving.seats,
                claims=info.claims,
                approve_newcomers=info.approve_newcomers,
                invitation=info.invitation,
                chosen_options=chosen,
                preselects=info.preselects,
                is_demo=moving.is_demo,
            )
        )
        info.moved_to, info.claims = code, []
        change.log(_("Everyone moves on to a new table of {game}", game=find_game(self.game).title))


class ComeBack(TableCommand):
    verb = "come_back"

    async def apply(self, change: Change) -> None:
        change.info.moved_to = None
        change.log(_("Everyone comes back to this table"))


class RenameTable(TableCommand):
    verb = "rename_table"
    name: str

    async def apply(self, change: Change) -> None:
        change.info.name, change.info.named_after = self.name, None


class Archive(TableCommand):
    verb = "archive"

    async def apply(self, change: Change) -> None:
        change.info.archived = True


class Unarchive(TableCommand):
    verb = "unarchive"

    async def apply(self, change: Change) -> None:
        change.info.archived = False


class EndNight(TableCommand):
    """The TV shows the night's results until the next move."""

    verb = "end_night"

    async def apply(self, change: Change) -> None:
        change.info.night_is_over = True


class ResumeNight(TableCommand):
    verb = "resume_night"

    async def apply(self, change: Change) -> None:
        change.info.night_is_over = False


def offers(info: TableInfo) -> Iterator[Offer]:
    return expanded(offer_groups(info))


def offer_groups(info: TableInfo) -> Iterator[Offer | InDialog]:
    if info.moved_to:
        yield Offer(ComeBack, _("Bring everyone back here"))
    if info.night_is_over:
        yield Offer(ResumeNight, _("Show the game again"))
    if _is_named_in_the_lobby(info):
        yield _rename(info)
    yield InDialog(lambda: _table_dialog(info))


def _is_named_in_the_lobby(info: TableInfo) -> bool:
    return info.head is None and is_named_by_table(find_game(info.game))


def _rename(info: TableInfo) -> Offer:
    return Offer(RenameTable, _("Rename the table"), [NAME._replace(default=info.name)])


def _table_dialog(info: TableInfo) -> Iterator[Offer]:
    if not info.moved_to:
        games = [Choice(game.id, game.title) for game in GAMES.about.values()]
        yield Offer(NextGame, _("Next game"), [one("game", _("Game"), games)])
    if not info.night_is_over:
        yield Offer(EndNight, _("Show tonight's results on the TV"))
    if not _is_named_in_the_lobby(info):
        yield _rename(info)
    if info.archived:
        yield Offer(Unarchive, _("Take out of the archive"))
    else:
        yield Offer(Archive, pgettext("verb", "Archive"))
