"""Keeps a table's plays in step with its history, in the transaction that changes that history."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from itertools import pairwise

from gamenight.engine import Control, Result
from gamenight.engine.stored_text import dump_text
from gamenight.games import find_game
from gamenight.store import frames, group, queries
from gamenight.store.database import Database
from gamenight.tables.group.people import People
from gamenight.tables.group.plays import Participant, PlayRecord
from gamenight.tables.group.results import Ending
from gamenight.tables.history.timeline import Move
from gamenight.tables.info import TableInfo
from gamenight.tables.kits import is_named_by_table
from gamenight.tables.reports.recap import dice_luck

BREAK_SECONDS = 3 * 3600
"""A longer pause is no part of a play's length: the group has gone home."""

IMPORT_MOMENT = 1


def follow_branch(db: Database, code: str, old_head: int | None, new_head: int | None) -> None:
    if group.plays_at(db, code):
        left, entered = queries.parting(db, code, old_head, new_head)
        group.set_standing(db, code, left, is_standing=False)
        group.set_standing(db, code, entered, is_standing=True)


def record(db: Database, code: str, info: TableInfo, ending: Ending, now: float) -> None:
    """The moment and its frame must be saved already."""
    if info.is_demo:
        return
    branch = set(queries.parting(db, code, ending.moment, None)[0])
    saved = [(row.moment, PlayRecord.model_validate_json(row.record)) for row in group.plays_at(db, code)]
    earlier = [(moment, play) for moment, play in saved if moment in branch]
    if ending.is_correction and earlier:
        kept = earlier[-1][1]
        id, ended_at, minutes = kept.id, kept.ended_at, kept.minutes
        since = max((moment for moment, play in earlier if play.id != id), default=0)
    else:
        id = _digest(info.seed, code, len({play.id for _moment, play in earlier}))
        since = earlier[-1][0] if earlier else 0
        ended_at, minutes = now, _minutes(frames.times_since(db, code, since))
        # An undo plays later moves again, and must not move their results in time.
        if first := next((play for _moment, play in saved if play.move == ending.move), None):
            ended_at, minutes = first.ended_at, first.minutes
    moves = queries.moves(db, code, sorted(moment for moment in branch if moment > since))
    rolled = [Move.model_validate_json(move) for move in moves if '"luck"' in move]
    play = _play(info, ending.result, ended_at, rolled)
    play.id, play.move, play.minutes = id, ending.move, minutes
    play.first_step = frames.first_since(db, code, since)
    play.campaign_id = earlier[0][1].campaign_id if earlier else id
    group.save_play(db, group.PlayRow(code, ending.moment, id, False, play.model_dump_json()))


def retitle(db: Database, code: str, info: TableInfo) -> None:
    if title := _title(info):
        group.retitle_plays(db, code, json.dumps(dump_text(title)))


def exported(db: Database, code: str, head: int | None) -> list[PlayRecord]:
    """With names in place of this laptop's ids."""
    people, branch = People(db), set(queries.parting(db, code, head, None)[0])
    latest = {row.id: row.record for row in group.plays_at(db, code) if row.moment in branch}
    plays = [PlayRecord.model_validate_json(record) for record in latest.values()]
    for part in (part for play in plays for part in play.players):
        person = people.get(part.person)
        part.person, part.name = None, person.name if person else part.name
    return plays


def take_over(db: Database, code: str, info: TableInfo, plays: Iterable[PlayRecord]) -> None:
    """The plays that an imported table brings. Its seats must have their people already."""
    if info.is_demo:
        return
    people = People(db)
    for play in plays:
        play.game, play.move, play.first_step = info.game, "", 0
        for part in play.players:
            part.person = None
            if part.name and not part.is_bot:
                part.person, part.name = (people.called(part.name) or people.add(part.name)).id, ""
        group.save_play(db, group.PlayRow(code, IMPORT_MOMENT, play.id, True, play.model_dump_json()))


def as_imported(info: TableInfo, result: Result, now: float) -> PlayRecord:
    """For a file of release 0.1, which has its result and no plays."""
    seats = [seat.model_copy(update={"person": None}) for seat in info.seats]
    return _play(info.model_copy(update={"seats": seats}), result, now)


def _play(info: TableInfo, result: Result, ended_at: float, moves: Sequence[Move] = ()) -> PlayRecord:
    seats, luck = {seat.number: seat for seat in info.seats}, dice_luck(moves)
    taking_part = [(seats[each.seat], each) for each in result.seats if each.seat in seats]
    fingerprint = _digest(info.game, info.seed, [(seat.name, each.won) for seat, each in taking_part])
    players = []
    for seat, each in taking_part:
        dice, surplus = luck.get(seat.number, (0, 0))
        players.append(
            Participant.model_construct(
                person=seat.person,
                name="" if seat.person else seat.name,
                is_bot=seat.control is Control.BOT and not seat.person,
                won=each.won,
                role=each.role,
                role_label=each.role_label,
                team=each.team,
                score=each.score,
                dice=dice,
                luck=surplus,
            )
        )
    # Validation would make plain strings of the messages.
    return PlayRecord.model_construct(
        id=fingerprint,
        fingerprint=fingerprint,
        campaign_id=fingerprint,
        game=info.game,
        title=_title(info),
        quest=result.quest,
        result=result.words,
        campaign=result.campaign,
        players=players,
        ended_at=ended_at,
    )


def _title(info: TableInfo) -> str:
    return info.shown_name if is_named_by_table(find_game(info.game)) else ""


def _minutes(times: Sequence[float | None]) -> int | None:
    known = [time for time in times if time is not None]
    if not known or len(known) < len(times):
        return None
    return round(sum(b - a for a, b in pairwise(known) if 0 < b - a < BREAK_SECONDS) / 60)


def _digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:32]
