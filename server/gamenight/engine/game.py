"""The interface that a game implements: pure rules over one state."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from gamenight.engine import pack_files
from gamenight.engine.features import HasKits, HasPack, with_every_default
from gamenight.engine.fields import Field, Value, Values
from gamenight.engine.messages import _
from gamenight.engine.offers import InDialog, Kind, Offer, S
from gamenight.engine.packs import Pack
from gamenight.engine.play import Names, Play, Player
from gamenight.engine.presenting import Presenter
from gamenight.engine.refusals import Malformed
from gamenight.engine.steps import Prompt
from gamenight.engine.validation import first_fault


class Options(BaseModel):
    """A table's options. Every one has a default."""

    model_config = ConfigDict(extra="forbid", frozen=True)


OptionsT = TypeVar("OptionsT", bound=Options)
ViewT = TypeVar("ViewT")


class Setting(NamedTuple):
    """An option as the lobby shows it. The field has the option's name."""

    field: Field
    explanation: str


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


class About:
    """What the front page says of a game. A built-in game has it apart from its rules, which load later."""

    id: str
    title: str
    blurb: str
    min_seats: int
    max_seats: int
    accent: str = ""
    """The CSS colour of its buttons and headings."""
    light_accent: str = ""
    """The same on a light ground. Without one, the game's tables stay dark on every device."""
    files: Path | None = None
    """For a game in a package of its own: the folder that holds its `templates`, `static` and `locale`."""
    has_editor: bool = False
    """Stands for `HasEditor` until the game is loaded."""
    has_kits: bool = False
    """The same for `HasKits`."""


@with_every_default
class Game(About, ABC, Generic[S, OptionsT, ViewT]):
    """What every game needs. `features.py` has what only some do."""

    state_type: type[S]
    options_type: type[OptionsT]

    presenter: Presenter[ViewT] | None = None
    """Decides what the screens show. Without one, the macros of `screens.html` get the view itself."""
    format: int = 1
    command_cap: int = 2_000
    """A simulated game that takes more commands than this counts as endless."""
    counters: tuple[str, ...] = ()
    """The state's fields that number public things. Going back never makes them give a number twice."""
    demo: Demo = Demo()
    never_suggested: frozenset[str] = frozenset()
    """Verbs that tell the app what the real table shows, which Suggest must not make up."""
    has_secrets: bool = True
    """False if every seat sees what the TV does, so that none has secrets to open to the replay."""
    brief_options: bool = False
    """It has so many options that the lobby explains only the choice that is made of each."""
    is_variant: bool = False
    """It overrides another game's `view` or `offers`, so that game's shortcuts to them no longer hold."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        own = [vars(each) for each in cls.__mro__ if each is not Game]
        cls.is_variant = any(sum(name in each for each in own) > 1 for name in ("view", "offers"))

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

    def standing_prompts(self, state: S, names: Names) -> Iterable[Prompt]:
        """For play in no fixed order: prompts that follow from the state alone, with no step.

        Each needs a `ticket` of its own. Its offers keep their keys, so their `about` must tell it apart.
        """
        return ()

    def offer_groups(self, state: S, seat: int, names: Names) -> Iterable[Offer | InDialog]:
        """`offers` in the same order, for a game that would rather build some of them on demand."""
        return self.offers(state, seat, names)

    def view_beside(self, public: ViewT, state: S, seat: int) -> ViewT:
        """A seat's view, for a game that would rather add to the public one than build it all again."""
        return self.view(state, seat)

    def view_after(self, public: ViewT, state: S, seats: Collection[int]) -> ViewT:
        """The public view after a command that `concerns_only` these seats, given the one before it."""
        return self.view(state, None)

    def own_view_after(self, public: ViewT, earlier: ViewT, state: S, seat: int) -> ViewT:
        """The view of a seat that such a command does not concern, given its `earlier` one."""
        return self.view_beside(public, state, seat)

    def seat_renamed(self, state: S, seat: int, old: str, new: str) -> None:
        """Update whatever the state named after this seat."""
        return

    def upgrade(self, saved: dict[str, Any], format: int) -> dict[str, Any]:
        """Turn a saved game of this older format into the next format."""
        raise NotImplementedError

    def never_suggested_in(self, view: ViewT) -> frozenset[str]:
        """For a game where the table's options add to `never_suggested`."""
        return self.never_suggested

    def weigh(self, view: ViewT, offer: Offer) -> float:
        """How much a bot likes a legal `flow` or `track` offer. Zero is never."""
        return 1.0 if offer.kind is Kind.FLOW else 0.1

    def fill(self, view: ViewT, offer: Offer, luck: Random) -> Values:
        """A bot's values for the offer that it took."""
        return {field.name: _any_value(field, luck) for field in offer.fields}

    def built_in_pack(self) -> Pack | None:
        packed = HasPack.of(self)
        return pack_files.built_in(packed.pack_type, packed.pack_file) if packed else None

    def default_pack(self, options: OptionsT) -> Pack | None:
        """For a table that is given none."""
        return kits.built_in_kit(options) if (kits := HasKits.of(self)) else self.built_in_pack()

    def read_options(self, options: Mapping[str, object]) -> OptionsT:
        try:
            return self.options_type.model_validate(options)
        except ValidationError as error:
            known = ", ".join(self.options_type.model_fields)
            message = _(
                "Bad option ({fault}). The options of {game} are {options}.",
                fault=first_fault(error),
                game=self.title,
                options=known,
            )
            raise Malformed("bad_option", message) from error


AnyGame = Game[Any, Any, Any]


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
