"""The interface that a game implements: pure rules over one state."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from gamenight.engine import pack_files
from gamenight.engine.editing import Editor
from gamenight.engine.fields import Field, Value, Values
from gamenight.engine.offers import InDialog, Kind, Offer, S
from gamenight.engine.packs import Entry, Pack
from gamenight.engine.play import Names, Play, Player
from gamenight.engine.presenting import Presenter
from gamenight.engine.refusals import Malformed, first_fault


class Options(BaseModel):
    """A table's options. Every one has a default."""

    model_config = ConfigDict(extra="forbid", frozen=True)


OptionsT = TypeVar("OptionsT", bound=Options)
ViewT = TypeVar("ViewT")


class Setting(NamedTuple):
    """An option as the lobby shows it. The field has the option's name."""

    field: Field
    explanation: str


class Role(NamedTuple):
    value: str
    label: str
    places: int = 1


class Demo(NamedTuple):
    """A table for a host who is alone. The bots take the first seats."""

    bots: int = 1
    options: Mapping[str, object] = MappingProxyType({})
    has_secrets: bool = False
    """The host plays from the seat's own screen, and not from the dashboard."""
    welcome: tuple[str, ...] = ()
    """What to try, a step in each."""
    opening: tuple[str, ...] = ()
    """The verbs of the host's offers that bring the table to where there is something to do."""


class Impossible(Exception):
    """A state that the rules can never reach."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Impossible(otherwise)


class Game(ABC, Generic[S, OptionsT, ViewT]):
    id: str
    title: str
    blurb: str
    min_seats: int
    max_seats: int
    state_type: type[S]
    options_type: type[OptionsT]

    presenter: Presenter[ViewT] | None = None
    """Decides what the screens show. Without one, the macros of `screens.html` get the view itself."""
    roles: Sequence[Role] = ()
    roles_hint: str = ""
    """Tells the lobby what happens when no role is chosen."""
    format: int = 1
    command_cap: int = 2_000
    """A simulated game that takes more commands than this counts as endless."""
    reported: frozenset[str] = frozenset()
    """Verbs that report what happened on the real table. Bots use them in a simulation only."""
    counters: tuple[str, ...] = ()
    """The state's fields that number public things. Going back never makes them give a number twice."""
    pack_type: type[Pack] | None = None
    """With a pack, the state is `Packed` and `pack_file` is the built-in one."""
    pack_file: Path
    trial_stages: tuple[str, ...] = ()
    """For a game that one bot can win or lose alone, so that My box can be tried. See `setback`."""
    demo: Demo = Demo()
    editor: Editor | None = None
    saved_without_pack: bool = False
    """Tables from before the game had a pack exist, and open with the built-in one."""

    @abstractmethod
    def settings(self, options: OptionsT) -> Iterable[Setting]:
        """The options that matter, given the others."""

    @abstractmethod
    def setup(self, options: OptionsT, players: Sequence[Player], play: Play) -> S:
        """Build the state and queue the first steps."""

    @abstractmethod
    def offers(self, state: S, seat: int, names: Names) -> Iterable[Offer]:
        """What a seat or the host may do, besides answering the open prompts."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> ViewT:
        """What one seat may know, or with None what everyone may. Build it field by field."""

    @abstractmethod
    def outcome(self, state: S) -> str | None:
        """How the game ended, or None while it is on."""

    @abstractmethod
    def check(self, state: S, seats: Sequence[int]) -> None:
        """`require` the invariants. This runs after every command and on every import."""

    def offer_groups(self, state: S, seat: int, names: Names) -> Iterable[Offer | InDialog]:
        """`offers` in the same order, for a game that would rather build some of them on demand."""
        return self.offers(state, seat, names)

    def view_beside(self, public: ViewT, state: S, seat: int) -> ViewT:
        """A seat's view, for a game that would rather add to the public one than build it all again."""
        return self.view(state, seat)

    def follow_pack(self, state: S, before: Any, play: Play) -> None:
        """The host has just corrected the pack: update what the state made from the old one."""
        return

    def face_down(self, state: S) -> Sequence[str]:
        """The kinds of entry of which an unknown few lie in a deck or a hand."""
        return ()

    def in_sight(self, state: S) -> frozenset[str]:
        """The keys of those entries of the pack's unlisted kinds that everyone has seen."""
        return frozenset()

    def preparation(self, state: S, seat: int) -> str | None:
        """What this seat has prepared, as the text that its `load_preparation` offer takes."""
        return None

    def figures(self, public: ViewT) -> tuple[str, dict[str, int]]:
        """For the recap's plot: the name of this part of the game, and numbers that show how it goes."""
        return "", {}

    def card_text(self, entry: Entry) -> str:
        """What the entry does, for a game that words its cards from their data."""
        return ""

    def setback(self, state: S) -> tuple[str, str, bool] | None:
        """While the players lie beaten: the one of `trial_stages`, the cause, and whether at its climax."""
        return None

    def look(self, state: S, thing: str) -> object | None:
        """Public facts about one thing that cost too much to work out for all of them in every view."""
        return None

    def reported_in(self, state: S) -> frozenset[str]:
        """Those of `reported` that the app cannot see for itself in this game."""
        return self.reported

    def role(self, state: S, seat: int) -> str | None:
        return None

    def default_roles(self, players: Sequence[Player]) -> Mapping[int, str]:
        """For the lobby: the role that each seat would get if the game started now, where that is settled."""
        return {}

    def seat_renamed(self, state: S, seat: int, old: str, new: str) -> None:
        """Update whatever the state named after this seat."""
        return

    def upgrade(self, saved: dict[str, Any], format: int) -> dict[str, Any]:
        """Turn a saved game of this older format into the next format."""
        raise NotImplementedError

    def weigh(self, view: ViewT, offer: Offer) -> float:
        """How much a bot likes a legal `flow` or `track` offer. Zero is never."""
        return 1.0 if offer.kind is Kind.FLOW else 0.1

    def fill(self, view: ViewT, offer: Offer, luck: Random) -> Values:
        """A bot's values for the offer that it took."""
        return {field.name: _any_value(field, luck) for field in offer.fields}

    def built_in_pack(self) -> Pack | None:
        return pack_files.built_in(self.pack_type, self.pack_file) if self.pack_type else None

    def read_pack(self, stored: Mapping[str, object]) -> Pack:
        """A pack that was pinned before an entry existed takes it from the built-in one, if that is sound."""
        assert self.pack_type is not None
        with suppress(pack_files.DamagedPack):
            stored = _completed(stored, pack_files.built_in(self.pack_type, self.pack_file))
        return self.pack_type.model_validate(stored)

    def read_options(self, options: Mapping[str, object]) -> OptionsT:
        try:
            return self.options_type.model_validate(options)
        except ValidationError as error:
            known = ", ".join(self.options_type.model_fields)
            message = f"Bad option ({first_fault(error)}). The options of {self.title} are {known}."
            raise Malformed("bad_option", message) from error


AnyGame = Game[Any, Any, Any]


def _completed(stored: Mapping[str, Any], built_in: Pack) -> dict[str, Any]:
    """A card that its host could disable stays out. A fixed set under other ids is whole as it is."""
    kinds = dict(stored)
    for kind in built_in.kinds():
        own, newer = stored.get(kind), built_in.of_kind(kind)
        if own is None:
            kinds[kind] = newer
        elif isinstance(own, dict) and (kind in built_in.growing or own.keys() <= newer.keys()):
            needed = [id for id in newer if id not in own and not built_in.can_lose(f"{kind}.{id}")]
            kinds[kind] = own | {id: newer[id] for id in needed}
        if isinstance(own, dict):
            shared = [id for id in newer if isinstance(own.get(id), dict)]
            kinds[kind] = kinds[kind] | {id: newer[id].with_messages(own[id]) for id in shared}
    return kinds


def _any_value(field: Field, luck: Random) -> Value:
    values = [choice.value for choice in field.choices]
    match field.type:
        case "one":
            return luck.choice(values)
        case "many":
            return luck.sample(values, luck.randint(field.min, min(field.max, len(values))))
        case "number":
            return luck.randint(field.min, field.max)
        case "text":
            return "x" * field.min
