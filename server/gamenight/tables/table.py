"""A live table and its pipeline: check, apply to a copy, commit, and only then answer and push."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Self

from gamenight.boxes.box import Box
from gamenight.engine import HOST, Control, Offer, _, joined
from gamenight.engine.fields import check_values
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Failed, Forbidden, Illegal, Malformed, Missing, Refusal
from gamenight.engine.stored_text import recorded, wording_of
from gamenight.games import find_game
from gamenight.store import queries
from gamenight.store.database import Database
from gamenight.store.queries import ReceiptRow
from gamenight.store.worker import Store
from gamenight.tables.change import Change, Present, TableCommand
from gamenight.tables.group.people import People
from gamenight.tables.group.records import NIGHT_SECONDS
from gamenight.tables.history import remembering
from gamenight.tables.history.logbook import EVERYONE, SHOWN, Logbook
from gamenight.tables.history.timeline import REACH, Moment, Timeline
from gamenight.tables.info import BY_NAME, NAME, Arrival, HostReading, Status, TableInfo
from gamenight.tables.packs import corrections
from gamenight.tables.packs.pinning import pinned, pins_a_pack
from gamenight.tables.reports.viewers import Reports
from gamenight.tables.seats import lobby, seating
from gamenight.tables.tokens import hash_token, new_token

logger = logging.getLogger(__name__)


def no_such_table() -> Missing:
    return Missing("no_such_table", _("No table has that code. Check it against the host's screen."))


class Table:
    def __init__(self, store: Store, row: queries.TableRow) -> None:
        self.store = store
        self.box = Box(store.folder)
        self.code = row.code
        self.row = row
        self.info = TableInfo.model_validate_json(row.sitting)
        self.game = find_game(self.info.game)
        self.present: Present | None = None
        self.pack: Pack | None = None
        self.saved_quests: tuple[str, ...] = ()
        self.drawn_quests: tuple[str, ...] = ()
        """Those of `saved_quests` that the lobby offers."""
        self.timeline = Timeline()
        self.logbook = Logbook()
        self.last_moment = 0
        self.reports = Reports(self.info, None, self.timeline, self.logbook)
        self.listeners: set[Callable[[], None]] = set()
        self.while_saving: set[Callable[[Reports, int], None]] = set()
        """Each is shown what a seat's change will make of the table, which it may not send yet."""
        self.is_deleted = False
        self._turn = asyncio.Lock()

    @classmethod
    def load(cls, db: Database, store: Store, code: str) -> Self | None:
        """From the last snapshot and never by replay, so that a rules fix cannot break a saved game."""
        if (row := queries.table(db, code)) is None:
            return None
        table = cls(store, row)
        info = table.info
        People(db).show_avatars(info)
        if time.time() - row.played_at > NIGHT_SECONDS:
            info.night_is_over = False
        table.row = row._replace(sitting=info.model_dump_json())
        if info.pack and pins_a_pack(table.game):
            table.pack = pinned(table.game, queries.pack(db, info.pack))
        if info.head is not None:
            snapshot, _depth = queries.snapshot(db, code, info.head)
            referee = Referee.load(table.game, snapshot, info.names, table.pack)
            table.present = Present(referee.snapshot(), referee)
        table.timeline = _timeline(db, code, info.head)
        audiences = [*info.names, *(seat.number for seat in info.rewound_seats)]
        table.logbook.add(queries.latest_lines(db, code, audiences, SHOWN))
        table.last_moment = queries.last_moment(db, code)
        table.saved_quests = queries.saved_quest_names(db, info.game)
        table._refresh()
        return table

    @property
    def busy(self) -> bool:
        return self._turn.locked()

    @property
    def watched(self) -> bool:
        """One listener is the bots'."""
        return len(self.listeners) > 1

    async def command(
        self, sender: int, seat: int, command_id: str, key: str, values: Mapping[str, object]
    ) -> None:
        """Run a seat's command, sent by that seat or by the host.

        A repeated id shows when its receipt is written, which drops the copy and gives the first answer.
        """
        async with self._turn:
            try:
                receipt = await self._run(ReceiptRow(sender, command_id, key), seat, values)
            except queries.Repeated as repeated:
                receipt = repeated.first
        if receipt.error:
            refusal = Refusal(receipt.error, recorded(receipt.message or "", receipt.wording))
            refusal.status = receipt.status
            raise refusal

    async def join(
        self,
        name: object,
        approved: bool = False,
        old_token_hash: str | None = None,
        arrival: Arrival = BY_NAME,
    ) -> tuple[int, str]:
        token = new_token()
        async with self.changing() as change:
            if change.info.approve_newcomers and not approved:
                raise Forbidden("needs_approval", _("The host approves each newcomer here. Ask to join."))
            change.info.claims = [c for c in change.info.claims if c.token_hash != old_token_hash]
            seat = lobby.add_seat(change, NAME.check_text(name), Control.PHONE, hash_token(token), arrival)
        return seat, token

    async def ask_to_join(
        self, name: object, old_token_hash: str | None = None, arrival: Arrival = BY_NAME
    ) -> str:
        token = new_token()
        async with self.changing() as change:
            seating.ask_to_join(change, NAME.check_text(name), hash_token(token), old_token_hash, arrival)
        return token

    async def ask_for_seat(self, seat: int, old_token_hash: str | None = None) -> str:
        token = new_token()
        async with self.changing() as change:
            seating.ask_for_seat(change, seat, hash_token(token), old_token_hash)
        return token

    async def show_avatars(self) -> None:
        """Somebody has chosen another, or has been merged or forgotten."""
        async with self._turn:
            change = Change(self)
            await self.store.transact(lambda db: People(db).show_avatars(change.info))
            if change.info.seats != self.info.seats and not self.is_deleted:
                await self._commit(change)

    async def note_host_reading(self, number: int) -> None:
        """The table is told, unless that is the last thing that it was told."""
        seat = self.info.seat(number)
        just_told = self.info.host_reading == HostReading(number, self.logbook.public_lines)
        if seat.control is not Control.LAPTOP and not just_told:
            async with self.changing() as change:
                change.announce(
                    _("The host looks at the screen of {player}, secrets included", player=seat.name)
                )
                change.info.host_reading = HostReading(number, self.logbook.public_lines + 1)

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Change]:
        """A change that answers no offer. It is committed if its block ends without an error."""
        async with self._turn:
            change = Change(self)
            yield change
            await self._commit(change)

    async def _run(self, receipt: ReceiptRow, seat: int, values: Mapping[str, object]) -> ReceiptRow:
        change = self._change_by(receipt.sender, seat)
        try:
            await self._apply(change, self._offer(receipt.sender, seat, receipt.offer), values)
        except (Illegal, Malformed, Forbidden) as refusal:
            receipt = receipt._replace(
                status=refusal.status,
                error=refusal.code,
                message=refusal.message,
                wording=wording_of(refusal.message),
            )
            change = self._change_by(receipt.sender, seat)
            if not change.lines:
                # Nobody's screen changes, so nobody's need be drawn again.
                await self.store.transact(queries.save_receipt, self.code, receipt)
                return receipt
        except Refusal:
            raise
        except Exception as error:
            logger.exception("A rule failed at table %s", self.code)
            message = _(
                "The app tripped over its own rules. Nothing changed; its window on the laptop says more."
            )
            raise Failed("rule_failed", message) from error
        head, before = self.info.head, self.present
        await corrections.record_writes(change, before)
        await self._commit(change, receipt)
        try:
            await corrections.follow(change, head, before)
        except Failed as failure:
            news = Change(self)
            problem = _("That holds at this table, but My box could not keep it.")
            news.announce(joined([problem, failure.message], " "))
            await self._commit(news)
        return receipt

    def _change_by(self, sender: int, seat: int) -> Change:
        """The table is told even when the host's try is refused, because a refusal can tell a secret too."""
        change = Change(self, sender, seat)
        if sender != seat and (acted_for := change.info.seat(seat)).control is not Control.LAPTOP:
            change.announce(_("The host acts for {player}", player=acted_for.name))
        return change

    async def _apply(self, change: Change, offer: Offer, values: Mapping[str, object]) -> None:
        if issubclass(offer.action, TableCommand):
            command = offer.build(check_values(offer.fields, values))
            assert isinstance(command, TableCommand)
            await command.apply(change)
        else:
            await change.compute(lambda: change.play(change.seat, offer.key, values))

    def _offer(self, sender: int, seat: int, key: str) -> Offer:
        try:
            return self.reports.find_offer(seat, key)
        except Illegal as refusal:
            hosts = refusal.code == "not_offered" and any(o.key == key for o in self.reports.offers(HOST))
            if hosts and sender != HOST:
                raise Forbidden("host_only", _("Only the host can do that.")) from None
            raise

    async def _commit(self, change: Change, receipt: ReceiptRow | None = None) -> None:
        # Once the write has begun, memory must follow it even if the sender hangs up.
        writing = asyncio.ensure_future(self._write(change, receipt))
        try:
            await asyncio.shield(writing)
        except asyncio.CancelledError:
            await writing
            raise

    async def _write(self, change: Change, receipt: ReceiptRow | None) -> None:
        if self.is_deleted:
            raise no_such_table()
        await change.complete()
        commit = self._rows_of(change, now := time.time())

        def reports_after(timeline: Timeline, logbook: Logbook) -> Reports:
            return self._reports_of(change.info, change.present, change.pack, timeline, logbook)

        before, loop, logbook = self.reports, asyncio.get_running_loop(), self.logbook.plus(commit.lines)
        longer = self.timeline.plus(moment for moment, _snapshot in change.moments)
        expected = None if change.branched or change.saved_quest else reports_after(longer, logbook)

        def write(db: Database) -> Timeline:
            if receipt:
                queries.save_receipt(db, self.code, receipt)
            for each in (commit, *change.new_tables):
                queries.save(db, each)
            timeline = _timeline(db, self.code, change.info.head) if change.branched else longer
            remembering.remember(db, change, self.info, timeline, logbook.counts, now)
            if change.saved_quest:
                queries.save_quest(db, change.saved_quest)
                self.saved_quests = queries.saved_quest_names(db, self.game.id)
            if expected:
                # All that is left is to wait for the disk.
                loop.call_soon_threadsafe(self._use_the_wait, expected, change.seat)
            return timeline

        timeline = await self.store.transact(write)
        if self.reports is not before:
            # Something outside the pipeline has changed the table meanwhile, and perhaps its log.
            expected, logbook = None, self.logbook.plus(commit.lines)
        self.reports = expected or reports_after(timeline, logbook)
        self.timeline, self.logbook = self.reports.timeline, self.reports.logbook
        self.row, self.info, self.present, self.pack = commit.table, change.info, change.present, change.pack
        self.last_moment += len(change.moments)
        self._call_listeners()

    def _rows_of(self, change: Change, now: float) -> queries.Commit:
        lines = self.logbook.numbered(change.lines)
        is_public = any(line.audience == EVERYONE for line in lines)
        status = Status.of(change.present.referee if change.present else None)
        played_at = now if is_public else self.row.played_at
        row = queries.TableRow(self.code, status, played_at, change.info.model_dump_json())
        moments = [(moment.row(), shot) for moment, shot in change.moments]
        return queries.Commit(row, moments, lines, pack=change.new_pack)

    def _use_the_wait(self, expected: Reports, seat: int) -> None:
        for prepare in list(self.while_saving):
            prepare(expected, seat)

    def list_saved_quests(self, names: tuple[str, ...]) -> None:
        self.saved_quests = names
        self.tell_listeners()

    def list_drawn_quests(self, names: tuple[str, ...]) -> None:
        if names != self.drawn_quests:
            self.drawn_quests = names
            self.tell_listeners()

    def tell_listeners(self) -> None:
        self._refresh()
        self._call_listeners()

    def _call_listeners(self) -> None:
        for listener in list(self.listeners):
            listener()

    def _refresh(self) -> None:
        self.reports = self._reports_of(self.info, self.present, self.pack, self.timeline, self.logbook)

    def _reports_of(
        self,
        info: TableInfo,
        present: Present | None,
        pack: Pack | None,
        timeline: Timeline,
        logbook: Logbook,
    ) -> Reports:
        referee = present.referee if present else None
        if present and present.referee.names != (names := info.names):
            referee = Referee.load(self.game, present.snapshot, names, pack)
        return Reports(info, referee, timeline, logbook, self.saved_quests, self.reports, self.drawn_quests)


def _timeline(db: Database, code: str, head: int | None) -> Timeline:
    rows = [] if head is None else queries.branch(db, code, head, REACH)
    return Timeline(map(Moment.from_row, rows))
