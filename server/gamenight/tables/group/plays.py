"""A play as it is stored and exported, and the plays that count."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from gamenight import limits
from gamenight.engine import Progress, StoredText, _, joined
from gamenight.games import GAMES
from gamenight.store import group
from gamenight.store.database import Database
from gamenight.tables.group.people import People, Person

_Short = Annotated[str, Field(max_length=200)]
_Count = Annotated[int, Field(ge=0, le=10**9)]
_YEAR_3000 = 32_503_680_000


class Participant(BaseModel):
    person: int | None = None
    name: _Short = ""
    """Only of a seat that is nobody's, such as a bot's, so that forgetting a person leaves no name behind."""
    is_bot: bool = False
    won: bool | None = None
    role: _Short | None = None
    role_label: StoredText = ""
    team: _Short = ""
    score: Annotated[int, Field(ge=-(10**12), le=10**12)] | None = None
    dice: _Count = 0
    luck: Annotated[float, Field(ge=-1e9, le=1e9)] = 0
    """The standard deviations by which those dice beat the average, added up."""


class PlayRecord(BaseModel):
    id: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    fingerprint: _Short
    """A digest of the table's seed and this result. An export of release 0.1 is known by it."""
    move: _Short = ""
    first_step: _Count = 0
    """Where it begins in its table's public replay."""
    game: str
    title: Annotated[StoredText, Field(max_length=200)] = ""
    """The table's name, for a game that is `named_by_table`."""
    quest: StoredText = ""
    result: StoredText = ""
    campaign: tuple[_Count, _Count] | None = None
    campaign_id: _Short = ""
    """The id of its table's first play, so that a campaign stays one across an export."""
    players: Annotated[list[Participant], Field(max_length=limits.SEATS)]
    ended_at: Annotated[float, Field(ge=86_400, le=_YEAR_3000)]
    minutes: Annotated[int, Field(ge=0, le=10**6)] | None = None


class Player(NamedTuple):
    """A participant, as the group knows them today."""

    person: Person | None
    part: Participant

    @property
    def name(self) -> str:
        return self.person.name if self.person else self.part.name or _("Somebody")


class GroupPlay(NamedTuple):
    record: PlayRecord
    players: list[Player]
    code: str
    table_status: str | None
    """None once its table has been deleted."""

    @property
    def title(self) -> str:
        about = GAMES.about.get(self.record.game)
        return self.record.title or (about.title if about else self.record.game)

    @property
    def names(self) -> str:
        return joined(player.name for player in self.players)

    @property
    def campaign(self) -> Progress | None:
        return Progress(*self.record.campaign) if self.record.campaign else None

    @property
    def is_cooperative(self) -> bool:
        teams = {player.part.team for player in self.players}
        return len(teams) == 1 and "" not in teams

    def part_of(self, person: Person) -> Participant | None:
        """Somebody who held two seats has won if either did."""
        parts = [each.part for each in self.players if each.person and each.person.id == person.id]
        return max(parts, key=lambda part: bool(part.won), default=None)


class Group(NamedTuple):
    people: list[Person]
    plays: list[GroupPlay]
    """The latest first."""


def read_group(db: Database) -> Group:
    """A play that stands at several tables counts once: where it was played, if that table is here."""
    people, statuses = People(db), group.kept_tables(db)
    found, counted = [], set[str]()
    for row in group.standing_plays(db):
        record = PlayRecord.model_validate_json(row.record)
        if record.id not in counted:
            players = [Player(people.get(part.person), part) for part in record.players]
            found.append((row.moment, GroupPlay(record, players, row.code, statuses.get(row.code))))
        counted |= {record.id, record.fingerprint}
    found.sort(key=lambda each: (each[1].record.ended_at, each[0]), reverse=True)
    return Group(people.all, [play for _moment, play in found])
