"""Plays the seats that the host gave to bots."""

import asyncio
import logging

from gamenight.engine import Control, Prompt, bots
from gamenight.engine.refusals import Refusal
from gamenight.tables.overrides import bot_luck
from gamenight.tables.table import Table
from gamenight.tables.tokens import new_token

logger = logging.getLogger(__name__)

_MOVES_PER_PROMPT = 500
PACE_SECONDS = 0.7
"""After each move that watching screens are told of, so that people can follow."""


class BotSeats:
    """Bots answer only what is asked of bots alone: the result of a real game is for people to give."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.task: asyncio.Task[None] | None = None

    @property
    def playing(self) -> bool:
        return self.task is not None and not self.task.done()

    def wake(self) -> None:
        if not self.playing and self._prompt():
            self.task = asyncio.create_task(self._play())

    def _prompt(self) -> Prompt | None:
        if self._table.is_deleted:
            return None
        seats = {seat.number for seat in self._table.info.seats if seat.control is Control.BOT}
        referee = self._table.reports.referee
        if not (referee and seats):
            return None
        people = {seat.number for seat in self._table.info.seats} - seats
        theirs = (prompt for prompt in referee.awaited if seats.issuperset(prompt.seats))
        return next((each for each in theirs if not (each.is_endless and people.issubset(each.skips))), None)

    async def _play(self) -> None:
        ticket, attempt = "", 0
        while (prompt := self._prompt()) and (referee := self._table.reports.referee):
            ticket, attempt = prompt.ticket, attempt + 1 if prompt.ticket == ticket else 0
            seat = prompt.seats[0]
            reported = bots.reported_verbs(referee)
            others = [o for o in referee.offers(seat) if not o.ticket and o.verb not in reported]
            others = [offer for offer in others if offer not in prompt.offers]
            offers = [*prompt.offers, *others]
            intent = bots.choose(referee, seat, bot_luck(referee, prompt, attempt), offers)
            if intent is None or attempt == _MOVES_PER_PROMPT:
                logger.error("A bot at table %s cannot %s", self._table.code, prompt.task)
                return
            told = self._table.logbook.read_by(None)[-1:]
            try:
                await self._table.command(seat, seat, new_token(), intent.key, intent.values)
            except Refusal as refusal:
                logger.info("A bot's move crossed another: %s", refusal.message)
            if self._table.watched and self._table.logbook.read_by(None)[-1:] != told:
                await asyncio.sleep(PACE_SECONDS)
