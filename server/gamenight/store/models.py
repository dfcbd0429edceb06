"""The database's tables, for Alembic. Those that hold a table's history are only ever appended to."""

from sqlmodel import Field, SQLModel


class GameTable(SQLModel, table=True):
    __tablename__ = "game_table"

    code: str = Field(primary_key=True)
    status: str
    played_at: float
    """When something public last happened. A private action leaves it alone."""
    sitting: str
    """JSON: the seats, the options and which moment is the present."""
    deleted_at: float | None = None
    is_indexed: bool = Field(default=False, sa_column_kwargs={"server_default": "0"})
    """Its frames, plays and people are recorded. An earlier release's table is indexed at the first start."""


class SavedMoment(SQLModel, table=True):
    """A move and the whole game just after it. Undo and rewind grow new branches from old moments."""

    __tablename__ = "moment"

    code: str = Field(primary_key=True, foreign_key="game_table.code")
    number: int = Field(primary_key=True)
    parent: int | None
    depth: int
    """How many public moves lead here."""
    move: str
    format: int
    snapshot: bytes


class LogLine(SQLModel, table=True):
    __tablename__ = "log_line"
    __table_args__ = ({"sqlite_with_rowid": False},)

    code: str = Field(primary_key=True, foreign_key="game_table.code")
    audience: int = Field(primary_key=True)
    """A seat, or 0 for everyone."""
    ordinal: int = Field(primary_key=True)
    """Counts within the audience, so that it can be shown without telling what others were told."""
    position: int
    text: str
    """In English, as are the words of the event."""
    event: str | None
    wording: str | None = None
    """JSON: the text's message and values, if it was made from a message."""
    event_wording: str | None = None
    """JSON: the same for each of the event's fields that holds a message."""


class Frame(SQLModel, table=True):
    """A step of a replay: what its audience saw after one commit."""

    __table_args__ = ({"sqlite_with_rowid": False},)

    code: str = Field(primary_key=True, foreign_key="game_table.code")
    audience: int = Field(primary_key=True)
    place: int = Field(primary_key=True)
    """From 0, among the public frames and those of this audience."""
    ordinal: int
    """From 1, within the audience."""
    moment: int
    seen_at: float | None
    details: str
    chapter: str | None


class SavedPlay(SQLModel, table=True):
    """A result as one moment of a table has it. It outlives the table."""

    __tablename__ = "play"

    code: str = Field(primary_key=True)
    moment: int = Field(primary_key=True)
    id: str = Field(primary_key=True)
    """The same for a result that is corrected, taken back and given again, or imported."""
    is_imported: bool
    record: str
    is_standing: bool
    """Its moment leads to the table's present."""


class SavedPerson(SQLModel, table=True):
    """Somebody who is merged or forgotten leaves a row with no name, so that no id is given twice."""

    __tablename__ = "person"

    id: int = Field(primary_key=True)
    name: str
    colour: str
    emblem: str
    token: str
    """A phone's cookie. It opens only what is public, so it is not hashed."""
    former_names: str
    """JSON: a list."""
    merged_into: int | None


class Receipt(SQLModel, table=True):
    """The answer that a command got, kept for when it is sent again."""

    __table_args__ = ({"sqlite_with_rowid": False},)

    code: str = Field(primary_key=True, foreign_key="game_table.code")
    sender: int = Field(primary_key=True)
    command_id: str = Field(primary_key=True)
    offer: str
    status: int
    error: str | None
    message: str | None
    wording: str | None = None
    """JSON: what the message was made from."""


class PinnedPack(SQLModel, table=True):
    """A pack as it was when a table started. Tables with the same one share its row."""

    __tablename__ = "pinned_pack"

    digest: str = Field(primary_key=True)
    entries: str


class SavedQuest(SQLModel, table=True):
    """A secret of whoever runs the quest. Saving under the same name replaces it."""

    __tablename__ = "preparation"

    game: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    prepared: str


class RememberedToken(SQLModel, table=True):
    """A seat's token that a phone no longer carries as a cookie of its own."""

    __tablename__ = "remembered_token"

    token_hash: str = Field(primary_key=True)
    phone_hash: str = Field(index=True)


class Preference(SQLModel, table=True):
    name: str = Field(primary_key=True)
    value: str
