"""All the tables of one server: opening, making, listing and importing them."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, takewhile

from gamenight.boxes.box import Box
from gamenight.engine import HOST, HasQuestOption, _
from gamenight.engine.refusals import Failed, Missing, Refusal
from gamenight.games import MissingGame, find_game, game_of_saved_table
from gamenight.store import queries
from gamenight.store.worker import Store
from gamenight.tables import admin, drawn_quests
from gamenight.tables.coming_back import fetch_everyone
from gamenight.tables.deleted_tables import DeletedTables
from gamenight.tables.group import recording
from gamenight.tables.indexing import Indexer
from gamenight.tables.info import TableInfo
from gamenight.tables.listings import Listing, listings_of
from gamenight.tables.loading import load_game
from gamenight.tables.packs.pinning import pinned, pins_a_pack
from gamenight.tables.seats.bots import BotSeats
from gamenight.tables.table import Table, no_such_table
from gamenight.tables.tokens import CODE_LENGTH, new_code, normalised_code
from gamenight.tables.transfer import exporting, importing

logger = logging.getLogger(__name__)

IDLE_SECONDS = 600
CHECK_SECONDS = 10
PURGE_SECONDS = 3600
LINES_AT_A_TIME = 250


@dataclass
class _Open:
    table: Table
    bots: BotSeats
    used_at: float = field(default_factory=time.monotonic)

    @property
    def idle(self) -> bool:
        return (
            not (self.table.watched or self.table.busy or self.bots.playing)
            and time.monotonic() - self.used_at > IDLE_SECONDS
        )


class TableRegistry:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.box = Box(store.folder)
        self._open: dict[str, _Open] = {}
        self._drawn: dict[str, tuple[str, ...]] = {}
        """By game: the quests that its lobbies offer. To list them, every saved one is read."""
        self._listing = asyncio.Lock()
        self.indexer = Indexer(store)
        self.deleted = DeletedTables(store)

    @property
    def open_tables(self) -> list[Table]:
        return [opened.table for opened in self._open.values()]

    async def table(self, typed: str) -> Table:
        code = normalised_code(typed)
        if code not in self._open:
            table = await self._load(code)
            if table.game.id not in self._drawn:
                await self._list_drawn_quests(table.game.id)
            self._forget_idle()
            if code in self.deleted.since_start:
                raise no_such_table()
            # Two requests may have loaded it side by side. Only the first copy is ever used.
            if code not in self._open:
                table.list_drawn_quests(self._drawn.get(table.game.id, ()))
                bots = BotSeats(table)
                table.listeners.add(bots.wake)
                self._open[code] = _Open(table, bots)
                bots.wake()
        opened = self._open[code]
        opened.used_at = time.monotonic()
        return opened.table

    async def run_maintenance(self) -> None:
        with suppress(Failed):
            await self.deleted.purge()
            await self.indexer.index_all()
        purged_at = time.monotonic()
        while True:
            await asyncio.sleep(min(CHECK_SECONDS, IDLE_SECONDS))
            self._forget_idle()
            await self.store.check()
            # Shrinking the file would hold up every table, so it waits until none is open.
            if not self._open and time.monotonic() - purged_at > PURGE_SECONDS:
                purged_at = time.monotonic()
                with suppress(Failed):
                    await self.deleted.purge()

    def _forget_idle(self) -> None:
        self._open = {code: opened for code, opened in self._open.items() if not opened.idle}

    async def create(
        self,
        game: str,
        options: Mapping[str, object],
        name: str | None = None,
        seed: int | None = None,
        approve_newcomers: bool = False,
        preselects: bool = False,
        is_demo: bool = False,
    ) -> str:
        await load_game(game)
        code = await self.store.transact(queries.unused_code, new_code)
        table = admin.new_table(
            code,
            game,
            options,
            name,
            seed,
            approve_newcomers=approve_newcomers,
            preselects=preselects,
            is_demo=is_demo,
        )
        await self.store.transact(queries.save, table)
        return code

    async def command(
        self, table: Table, sender: int, seat: int, command_id: str, key: str, values: Mapping[str, object]
    ) -> None:
        before, quests = table.info, table.saved_quests
        await table.command(sender, seat, command_id, key, values)
        # A save under a name that was there leaves an equal list, and may still have changed its kind.
        if table.saved_quests is not quests:
            self._list_saved_quests(table.game.id, table.saved_quests)
            await self._list_drawn_quests(table.game.id)
        if sender != HOST:
            return
        tokens = {seat.number: seat.token_hash for seat in table.info.seats}
        for old in before.seats:
            if old.token_hash and tokens.get(old.number, old.token_hash) != old.token_hash:
                await self._replace_token(old.token_hash, tokens[old.number])
        if before.moved_to and not table.info.moved_to:
            # Nobody can be at a table whose game is missing.
            with suppress(MissingGame):
                await fetch_everyone(await self.destination(await self.table(before.moved_to)), table)

    async def save_quest(self, game: str, name: str, prepared: str | None) -> None:
        """With None, it is deleted."""
        if prepared is None:
            await self.store.transact(queries.delete_quest, game, name)
        else:
            await self.store.transact(queries.save_quest, queries.SavedQuestRow(game, name, prepared))
        self._list_saved_quests(game, await self.store.transact(queries.saved_quest_names, game))
        await self._list_drawn_quests(game)

    async def _list_drawn_quests(self, game_id: str) -> None:
        if HasQuestOption.of(game := find_game(game_id)):
            async with self._listing:
                self._drawn[game_id] = names = await drawn_quests.names(self.store, game)
            for table in self.open_tables:
                if table.game.id == game_id:
                    table.list_drawn_quests(names)

    def _list_saved_quests(self, game: str, names: tuple[str, ...]) -> None:
        for table in self.open_tables:
            if table.game.id == game:
                table.list_saved_quests(names)

    async def destination(self, table: Table) -> Table:
        """Where the people of this table are now, after any number of next games."""
        seen = {table.code}
        while (code := table.info.moved_to) and code not in seen:
            seen.add(code)
            table = await self.table(code)
        return table

    async def export(self, table: Table) -> bytes:
        """It needs no room on the disk, since a failing disk is when it is wanted most."""
        try:
            async with table.changing() as change:
                change.announce(_("The host exports this table, secrets included"))
                news = table.logbook.numbered(change.lines)
                info, present, pack = table.info, table.present, table.pack
        except Failed:
            table.logbook.add(news)
            table.tell_listeners()
            self.store.retry_later(lambda db: queries.save_late_lines(db, table.code, news))
        lines = await self.store.read(queries.all_lines, table.code)
        until_then = chain(takewhile(lambda line: line.position < news[0].position, lines), news)
        snapshot = present.snapshot if present else None
        plays = await self.store.read(recording.exported, table.code, info.head)
        return await asyncio.to_thread(exporting.export, info, snapshot, until_then, pack, plays)

    async def import_table(self, text: str, check_rendering: importing.RenderCheck | None = None) -> str:
        """Other tables' commands pass between the parts of a long log. The table shows once it is whole."""
        code = await self.store.transact(queries.unused_code, new_code)
        table = await asyncio.to_thread(importing.read_import, code, text, check_rendering)
        commit = table.commit
        arriving = queries.Commit(commit.table._replace(status=queries.ARRIVING), is_new=True)
        await self.store.transact(queries.save, arriving)
        for start in range(0, len(commit.lines), LINES_AT_A_TIME):
            await self.store.transact(queries.save_lines, code, commit.lines[start : start + LINES_AT_A_TIME])
        await self.store.transact(importing.save_import, table)
        return code

    async def listings(self) -> list[Listing]:
        return await asyncio.to_thread(listings_of, await self.store.transact(queries.tables))

    async def delete(self, typed: str) -> None:
        """Also one that cannot be opened. Its screens are sent away, and its plays stay."""
        code = normalised_code(typed)
        await self.indexer.index(code)
        await self.deleted.add(code)
        if opened := self._open.pop(code, None):
            opened.table.is_deleted = True
            opened.table.tell_listeners()
        for earlier in await self.store.transact(queries.codes_holding, f'"moved_to":"{code}"'):
            await self._edit_info(earlier, lambda info: setattr(info, "moved_to", None))

    async def close(self) -> None:
        for task in [opened.bots.task for opened in self._open.values() if opened.bots.task]:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        self.store.close()

    async def _load(self, code: str) -> Table:
        try:
            await self.indexer.index(code)
            await self._read_pack_of(code)
            table = (
                await self.store.transact(Table.load, self.store, code) if len(code) == CODE_LENGTH else None
            )
        except Refusal:
            raise
        except Exception as error:
            logger.exception("Table %s cannot be read", code)
            raise Failed(
                "unreadable", _("This table's save cannot be read. The other tables are not affected.")
            ) from error
        if table is None:
            raise no_such_table()
        return table

    async def _read_pack_of(self, code: str) -> None:
        """Into the cache. A large pack takes seconds, which the database's thread cannot spare."""
        if row := await self.store.transact(queries.table, code):
            info = TableInfo.model_validate_json(row.sitting)
            await load_game(info.game)
            if pins_a_pack(game := game_of_saved_table(info.game)) and info.pack:
                await asyncio.to_thread(pinned, game, await self.store.transact(queries.pack, info.pack))

    async def _replace_token(self, old: str, new: str | None) -> None:
        """Next game carries a token to other tables. When its seat is handed over, it ends at all of them."""

        def replace(info: TableInfo) -> str | None:
            here = info.seat_of(old)
            for seat in (*info.seats, *info.rewound_seats):
                seat.token_hash = new if seat.token_hash == old else seat.token_hash
            if here is None:
                return None
            return _("The seat of {player} was handed over at another table", player=here.name)

        for code in await self.store.transact(queries.codes_holding, old):
            await self._edit_info(code, replace)

    async def _edit_info(self, code: str, edit: Callable[[TableInfo], str | None]) -> None:
        """`edit` may return a line for the log. A table that cannot be opened now is changed all the same."""
        try:
            table = await self.table(code)
        except (MissingGame, Missing):
            if row := await self.store.transact(queries.table, code, even_deleted=True):
                edit(info := TableInfo.model_validate_json(row.sitting))
                commit = queries.Commit(row._replace(sitting=info.model_dump_json()))
                await self.store.transact(queries.save, commit)
        else:
            async with table.changing() as change:
                if line := edit(change.info):
                    change.log(line)
