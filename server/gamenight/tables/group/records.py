"""What the plays add up to: for one person, between two, for a campaign and for a night."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby, takewhile
from typing import NamedTuple

from gamenight.engine import Progress, likeness
from gamenight.tables.group.people import Person
from gamenight.tables.group.plays import GroupPlay
from gamenight.tables.reports.recap import luck_rank

NIGHT_SECONDS = 12 * 3600
MONTHS = 12


@dataclass
class Tally:
    plays: int = 0
    wins: int = 0
    losses: int = 0
    """A play whose game names no winner is neither."""

    def count(self, won: bool | None) -> None:
        self.plays += 1
        self.wins += won is True
        self.losses += won is False

    @property
    def percent(self) -> int:
        return round(100 * self.wins / max(1, self.wins + self.losses))


@dataclass
class GameRecord:
    game: str
    title: str
    tally: Tally = field(default_factory=Tally)
    roles: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    """By label."""


@dataclass
class HeadToHead:
    other: Person
    against: Tally = field(default_factory=Tally)
    """The plays that one of the two won and the other lost."""
    together: Tally = field(default_factory=Tally)


class PersonRecord(NamedTuple):
    person: Person
    plays: list[GroupPlay]
    """The latest first."""
    tally: Tally
    streak: int
    """The latest wins in a row."""
    best_streak: int
    dice: int
    luck: float | None
    """The share of equally long runs of dice that would have been worse."""


def record_of(person: Person, plays: Iterable[GroupPlay]) -> PersonRecord:
    own = [(play, part) for play in plays if (part := play.part_of(person))]
    tally = Tally()
    for _play, part in own:
        tally.count(part.won)
    decided = [part.won for _play, part in own if part.won is not None]
    dice, surplus = sum(part.dice for _play, part in own), sum(part.luck for _play, part in own)
    return PersonRecord(
        person,
        [play for play, _part in own],
        tally,
        streak=len(list(takewhile(bool, decided))),
        best_streak=max((len(list(run)) for won, run in groupby(decided) if won), default=0),
        dice=dice,
        luck=luck_rank(dice, surplus) if dice else None,
    )


def standings(people: Iterable[Person], plays: Sequence[GroupPlay]) -> list[PersonRecord]:
    """The most wins first."""
    theirs = defaultdict(list)
    for play in plays:
        for id in {player.person.id for player in play.players if player.person}:
            theirs[id].append(play)
    records = [record_of(person, theirs[person.id]) for person in people]
    return sorted(records, key=lambda each: (-each.tally.wins, -each.tally.plays, likeness(each.person.name)))


def by_game(plays: Iterable[GroupPlay], person: Person | None = None) -> list[GameRecord]:
    """The most played first."""
    games: dict[tuple[str, str], GameRecord] = {}
    for play in plays:
        key = play.record.game, likeness(play.title)
        game = games.setdefault(key, GameRecord(play.record.game, play.title))
        part = play.part_of(person) if person else None
        game.tally.count(part.won if part else None)
        if part and part.role_label:
            game.roles[part.role_label].count(part.won)
    return sorted(games.values(), key=lambda game: -game.tally.plays)


def head_to_head(record: PersonRecord) -> list[HeadToHead]:
    found: dict[int, HeadToHead] = {}
    for play in record.plays:
        own = play.part_of(record.person)
        others = {each.person for each in play.players if each.person and each.person != record.person}
        for other in sorted(others):
            theirs = play.part_of(other)
            assert own is not None
            assert theirs is not None
            if own.team and own.team == theirs.team:
                found.setdefault(other.id, HeadToHead(other)).together.count(own.won)
            elif {own.won, theirs.won} == {True, False}:
                found.setdefault(other.id, HeadToHead(other)).against.count(own.won)
    return sorted(found.values(), key=lambda each: -each.against.plays - each.together.plays)


def by_month(plays: Iterable[GroupPlay], today: date, person: Person | None = None) -> dict[date, Tally]:
    """The last twelve, each by its first day, in the laptop's time."""
    latest = today.year * 12 + today.month - 1
    months = {date(n // 12, n % 12 + 1, 1): Tally() for n in range(latest - MONTHS + 1, latest + 1)}
    for play in plays:
        if tally := months.get(date.fromtimestamp(play.record.ended_at).replace(day=1)):
            part = play.part_of(person) if person else None
            tally.count(part.won if part else None)
    return months


class Campaign(NamedTuple):
    latest: GroupPlay
    progress: Progress
    tally: Tally


def campaigns(plays: Iterable[GroupPlay]) -> list[Campaign]:
    """The one that was played last comes first."""
    found: dict[str, Campaign] = {}
    for play in plays:
        if progress := play.campaign:
            campaign = found.setdefault(play.record.campaign_id, Campaign(play, progress, Tally()))
            campaign.tally.count(any(player.part.won for player in play.players))
    return list(found.values())


def tonight(plays: Iterable[GroupPlay], code: str, people: Collection[int], now: float) -> list[GroupPlay]:
    """The last hours' plays at this table, and those of its people at any other."""
    return [
        play
        for play in takewhile(lambda play: now - play.record.ended_at < NIGHT_SECONDS, plays)
        if play.code == code or any(each.person and each.person.id in people for each in play.players)
    ]
