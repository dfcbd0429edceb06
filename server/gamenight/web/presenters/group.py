"""The group's page, a person's page, and the night's results."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple, Self

from gamenight.engine import Avatar, _, joined, likeness, ngettext
from gamenight.games import GAMES
from gamenight.tables.group import records
from gamenight.tables.group.people import COLOURS, EMBLEMS, Person
from gamenight.tables.group.plays import Group, GroupPlay
from gamenight.tables.group.records import GameRecord, HeadToHead, PersonRecord, Tally
from gamenight.tables.info import Status
from gamenight.web.presenters.recap import luck_percent

_PLAYS_AT_A_TIME = 15
_PEOPLE_IN_FULL = 12
_GAMES_OF_A_PERSON = 4
_GAMES_OF_THE_GROUP = 10
_RIVALRIES = 8
_CAMPAIGNS = 8
_PLAYS_OF_A_NIGHT = 5
_PEOPLE_OF_A_NIGHT = 12
# In the units of a plot's viewBox.
_WIDTH, _HEIGHT = 360, 60


class PlayLine(NamedTuple):
    play: GroupPlay
    replay: str = ""
    """Its address, while its table is there."""

    @property
    def icon_game(self) -> str | None:
        return self.play.record.game if self.play.record.game in GAMES else None

    @property
    def words(self) -> str:
        return joined(filter(None, [self.play.record.quest, self.play.record.result]), " · ")

    @property
    def length(self) -> str:
        return length_of(self.play.record.minutes)


def length_of(minutes: int | None) -> str:
    if not minutes:
        return ""
    if minutes < 60:
        return _("{minutes} min", minutes=minutes)
    return _("{hours:,} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)


def _replay_of(play: GroupPlay) -> str:
    return f"/t/{play.code}/replay?screen=tv&at={play.record.first_step}"


class History(NamedTuple):
    lines: list[PlayLine]
    more: int
    """How many plays the next page has, or 0 if there are no more."""
    is_for_host: bool

    @classmethod
    def of(cls, plays: Sequence[GroupPlay], count: int, *, is_for_host: bool) -> Self:
        """A table's code lets anyone watch it, so only the host is given these."""
        count = max(count, _PLAYS_AT_A_TIME)
        lines = [
            PlayLine(play, _replay_of(play) if is_for_host and play.table_status else "")
            for play in plays[:count]
        ]
        return cls(lines, count + _PLAYS_AT_A_TIME if plays[count:] else 0, is_for_host)


class MonthBar(NamedTuple):
    month: date
    tally: Tally
    height: float
    won_height: float


def _bars(months: Mapping[date, Tally]) -> list[MonthBar]:
    scale = _HEIGHT / max(1, *(tally.plays for tally in months.values()))
    return [
        MonthBar(month, tally, tally.plays * scale, tally.wins * scale) for month, tally in months.items()
    ]


class PersonCard(NamedTuple):
    record: PersonRecord

    @property
    def games(self) -> list[GameRecord]:
        return records.by_game(self.record.plays, self.record.person)

    @property
    def main_games(self) -> list[GameRecord]:
        return self.games[:_GAMES_OF_A_PERSON]

    @property
    def streak(self) -> str:
        now, best = self.record.streak, self.record.best_streak
        if now > 1:
            return ngettext(
                "{count} win in a row now, {best} at best",
                "{count} wins in a row now, {best} at best",
                now,
                best=best,
            )
        return (
            ngettext("{count} win in a row at best", "{count} wins in a row at best", best)
            if best > 1
            else ""
        )

    @property
    def luck(self) -> int | None:
        return None if self.record.luck is None else luck_percent(self.record.luck)


class Rivalry(NamedTuple):
    person: Person
    record: HeadToHead


class CampaignLine(NamedTuple):
    campaign: records.Campaign
    address: str
    """Of its table, while that can be carried on."""


def _campaigns(plays: Sequence[GroupPlay], *, is_for_host: bool) -> list[CampaignLine]:
    return [
        CampaignLine(
            each, f"/t/{play.code}/host" if is_for_host and play.table_status == Status.PLAYING else ""
        )
        for each in records.campaigns(plays)[:_CAMPAIGNS]
        for play in [each.latest]
    ]


class GroupPage:
    def __init__(self, group: Group, history: History) -> None:
        self.history, self.plays = history, len(group.plays)
        self.time_played = length_of(sum(play.record.minutes or 0 for play in group.plays))
        self.months = _bars(records.by_month(group.plays, date.today()))
        self.games = records.by_game(group.plays)[:_GAMES_OF_THE_GROUP]
        self.campaigns = _campaigns(group.plays, is_for_host=True)
        standings = records.standings(*group)
        in_full = [record for record in standings[:_PEOPLE_IN_FULL] if record.plays]
        self.people = [*map(PersonCard, in_full)]
        self.other_people = _by_name([record.person for record in standings[len(in_full) :]])
        self.rivalries = _rivalries(in_full)


def _rivalries(standings: Sequence[PersonRecord]) -> list[Rivalry]:
    """Each pair once, from the side of whoever stands higher."""
    pairs = [
        Rivalry(record.person, each)
        for place, record in enumerate(standings)
        for each in records.head_to_head(record)
        if each.other not in [higher.person for higher in standings[:place]]
    ]
    pairs.sort(key=lambda pair: (-pair.record.against.plays, -pair.record.together.plays))
    return pairs[:_RIVALRIES]


def _by_name(people: Sequence[Person]) -> list[Person]:
    return sorted(people, key=lambda person: likeness(person.name))


class Course(NamedTuple):
    """Wins less losses, play by play."""

    line: str
    zero: float
    last: int


class AvatarChoice(NamedTuple):
    value: str
    label: str
    avatar: Avatar


class PersonPage:
    def __init__(
        self, record: PersonRecord, history: History, address: str, way_back: str, others: Sequence[Person]
    ) -> None:
        self.record, self.history, self.address, self.way_back = record, history, address, way_back
        self.person, self.card, self.others = record.person, PersonCard(record), _by_name(others)
        self.months = _bars(records.by_month(record.plays, date.today(), record.person))
        self.rivalries = [Rivalry(record.person, each) for each in records.head_to_head(record)]
        self.campaigns = _campaigns(record.plays, is_for_host=history.is_for_host)
        own = record.person.avatar
        self.colours = [AvatarChoice(id, label, own._replace(colour=id)) for id, label in COLOURS.items()]
        self.emblems = [AvatarChoice(id, label, own._replace(emblem=id)) for id, label in EMBLEMS.items()]

    @property
    def course(self) -> Course | None:
        parts = [play.part_of(self.person) for play in reversed(self.record.plays)]
        totals = [0, *accumulate(1 if part.won else -1 for part in parts if part and part.won is not None)]
        if len(totals) < 3:
            return None
        top, scale = max(totals), _HEIGHT / (max(totals) - min(totals))
        step = _WIDTH / (len(totals) - 1)
        line = " ".join(f"{n * step:.1f},{(top - total) * scale:.1f}" for n, total in enumerate(totals))
        return Course(line, top * scale, totals[-1])


class Night(NamedTuple):
    plays: list[PlayLine]
    """The last few, in the order in which they were played."""
    total: int
    time_played: str
    people: list[PersonCard]


def night_of(group: Group, plays: Sequence[GroupPlay]) -> Night:
    standings = [record for record in records.standings(group.people, plays) if record.plays]
    return Night(
        [*map(PlayLine, reversed(plays[:_PLAYS_OF_A_NIGHT]))],
        len(plays),
        length_of(sum(play.record.minutes or 0 for play in plays)),
        [*map(PersonCard, standings[:_PEOPLE_OF_A_NIGHT])],
    )
