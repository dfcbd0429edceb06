"""The group's people and plays, for the host."""

import asyncio
import time
from datetime import UTC, datetime
from typing import Self

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field, StrictInt

from gamenight.engine.messages import translated
from gamenight.tables.group import files, records
from gamenight.tables.group.plays import GroupPlay, Player
from gamenight.tables.group_admin import edit_people, group_at
from gamenight.web.access import require_host
from gamenight.web.api import schemas
from gamenight.web.bodies import read_json
from gamenight.web.queries import whole_number
from gamenight.web.site import site_of


async def _host_only(request: Request) -> None:
    require_host(request)


router = APIRouter(responses=schemas.REFUSALS, dependencies=[Depends(_host_only)])


class PersonOut(BaseModel):
    id: int
    name: str
    colour: str
    emblem: str
    plays: int
    wins: int

    @classmethod
    def of(cls, record: records.PersonRecord) -> Self:
        person, tally = record.person, record.tally
        return cls(
            id=person.id, name=person.name, **person.avatar._asdict(), plays=tally.plays, wins=tally.wins
        )


class PlayerOut(BaseModel):
    name: str
    role: str | None
    won: bool | None = Field(description="Null for a game that does not say who won.")
    score: int | None
    person: int | None = Field(description="Null for a bot, and for somebody who has been forgotten.")

    @classmethod
    def of(cls, player: Player) -> Self:
        part, person = player.part, player.person.id if player.person else None
        return cls(
            name=translated(player.name), role=part.role, won=part.won, score=part.score, person=person
        )


class PlayOut(BaseModel):
    game: str
    title: str = Field(description="The game's name in the group's records.")
    quest: str
    result: str
    players: list[PlayerOut]
    ended_at: datetime
    minutes: int | None = Field(description="Null if it was not timed.")
    code: str = Field(description="Of its table, which may have been deleted.")

    @classmethod
    def of(cls, play: GroupPlay) -> Self:
        record = play.record
        return cls(
            game=record.game,
            title=translated(play.title),
            quest=translated(record.quest),
            result=translated(record.result),
            players=[*map(PlayerOut.of, play.players)],
            ended_at=datetime.fromtimestamp(int(record.ended_at), UTC),
            minutes=record.minutes,
            code=play.code,
        )


class NewName(BaseModel):
    name: str


class Merge(BaseModel):
    into: StrictInt = Field(description="The id of the person who stays.")


@router.get("/api/people")
async def list_people(request: Request) -> list[PersonOut]:
    """Host only. The most wins first."""
    group = await group_at(site_of(request).registry)
    return [*map(PersonOut.of, await asyncio.to_thread(records.standings, *group))]


@router.patch("/api/people/{id}", openapi_extra=schemas.takes(NewName))
async def rename_person(request: Request, id: str) -> schemas.Done:
    """Host only. The old name goes on meaning this person."""
    name = (await read_json(request, NewName)).name
    await edit_people(site_of(request).registry, lambda people: people.rename(whole_number(id), name))
    return schemas.Done()


@router.post("/api/people/{id}/merge", openapi_extra=schemas.takes(Merge))
async def merge_person(request: Request, id: str) -> schemas.Done:
    """Host only."""
    into = (await read_json(request, Merge)).into
    await edit_people(site_of(request).registry, lambda people: people.merge(whole_number(id), into))
    return schemas.Done()


@router.delete("/api/people/{id}")
async def forget_person(request: Request, id: str) -> schemas.Done:
    """Host only. Their plays stay, without their name."""
    await edit_people(site_of(request).registry, lambda people: people.forget(whole_number(id)))
    return schemas.Done()


@router.get("/api/plays")
async def list_plays(request: Request) -> list[PlayOut]:
    """Host only. The latest first."""
    plays = (await group_at(site_of(request).registry)).plays
    return await asyncio.to_thread(lambda: [*map(PlayOut.of, plays)])


@router.get("/api/plays.csv")
async def plays_as_sheet(request: Request) -> Response:
    """Host only. A row for each player of each play."""
    plays = (await group_at(site_of(request).registry)).plays
    return _download(await asyncio.to_thread(files.as_sheet, plays), "csv", "text/csv")


@router.get("/api/plays.bgsplay")
async def plays_for_bg_stats(request: Request) -> Response:
    """Host only. A play file for the app BG Stats."""
    plays = (await group_at(site_of(request).registry)).plays
    file = await asyncio.to_thread(files.as_bg_stats, plays, time.time())
    # With JSON's own type, a phone would add ".json" to the name, and BG Stats would not be offered.
    return _download(file, "bgsplay", "application/octet-stream")


def _download(file: bytes, suffix: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="gamenight-plays.{suffix}"'}
    return Response(file, media_type=media_type, headers=headers)
