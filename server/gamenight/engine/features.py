"""What a game may have beside its rules. It names each as a base class, after `Game`.

The platform asks for one, as in `if roles := HasRoles.of(game)`, and does without where there is none.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self, cast

from typing_extensions import TypeVar

from gamenight.engine import pack_files
from gamenight.engine.box_steps import BoxStep, RealDeck
from gamenight.engine.editing import Editor
from gamenight.engine.entries import Entry
from gamenight.engine.keys import EntryKey
from gamenight.engine.kits import Kit
from gamenight.engine.packs import Pack
from gamenight.engine.play import Names, Play, Player
from gamenight.engine.results import Result
from gamenight.engine.timers import Timer

T = TypeVar("T")
S = TypeVar("S", default=Any)
ViewT = TypeVar("ViewT", default=Any)


class Feature(ABC):  # noqa: B024 (only its subclasses have members to supply)
    @classmethod
    def of(cls, game: object) -> Self | None:
        """A game also has a feature that it does not name, if it overrides any of its members."""
        if isinstance(game, cls):
            return game
        for name, default in _defaults_of(cls).items():
            own = getattr(game, name)
            if getattr(own, "__func__", own) != default:
                return cast(Self, game)
        return None


class HasPack(Feature, Generic[S]):
    """Numbers and cards that the host can correct, and edit in My box. The game's state is `Packed`."""

    pack_type: type[Pack]
    pack_file: Path
    """The built-in pack."""
    saved_without_pack: bool = False
    """Tables from before the game had a pack exist, and open with the built-in one."""

    @classmethod
    def of(cls, game: object) -> Self | None:
        return cast(Self, game) if getattr(game, "pack_type", None) else None

    def follow_pack(self, state: S, before: Any, play: Play) -> None:
        """The host has just corrected the pack: update what the state made from the old one."""
        return

    def face_down(self, state: S) -> Sequence[str]:
        """The kinds of entry of which an unknown few lie in a deck or a hand."""
        return ()

    def in_sight(self, state: S) -> frozenset[str]:
        """The keys of those entries of the pack's unlisted kinds that everyone has seen."""
        return frozenset()

    def card_text(self, entry: Entry) -> str:
        """What the entry does, for a game that words its cards from their data."""
        return ""

    def read_pack(self, stored: Mapping[str, object]) -> Pack:
        """A pack that was pinned before an entry existed takes it from the built-in one, if that is sound."""
        with suppress(pack_files.DamagedPack):
            stored = _completed(stored, pack_files.built_in(self.pack_type, self.pack_file))
        return self.pack_type.model_validate(stored)


class HasBoxSteps(Feature):
    """ "Set up my box" leads through its pack."""

    @abstractmethod
    def box_steps(self, pack: Any) -> Sequence[BoxStep]:
        """What matters most comes first. A step with no cards is left out."""
        return ()


class HasRealDecks(Feature):
    """The game needs its real box anyway, so the real deck beats one of stand-ins."""

    real_decks: Sequence[RealDeck] = ()


class Role(NamedTuple):
    value: str
    label: str
    places: int = 1


class HasRoles(Feature, Generic[S]):
    """Seats differ, and players may choose theirs in the lobby."""

    roles: Sequence[Role] = ()
    roles_hint: str = ""
    """Tells the lobby what happens when no role is chosen."""

    @abstractmethod
    def role(self, state: S, seat: int) -> str | None:
        return None

    def default_roles(self, players: Sequence[Player]) -> Mapping[int, str]:
        """For the lobby: the role that each seat would get if the game started now, where that is settled."""
        return {}


class HasPreselection(Feature):
    """Choosing one option on the lobby's page sets others. A program's `set_option` never does."""

    @abstractmethod
    def preselected(self, options: Any, chosen: str) -> Mapping[str, object]:
        """The options that go with the one just `chosen`. Those that the host has set stay as they are."""
        return {}


class HasQuestOption(Feature):
    """The lobby lists the editor's quests by name. `setup` gets the chosen one's text as `play.quest`."""

    quest_option: str = ""
    """The option whose choices they join. It must accept whatever has a `drawn_quest_name`."""


class HasKits(Feature):
    """In place of one pack it has kits: built-in ones, and those that the host makes in the kit editor.

    Its state is `Packed`, and its `HasQuestOption` chooses the kit, which `setup` gets as `play.pack`.
    """

    kit_type: type[Kit]

    @classmethod
    def of(cls, game: object) -> Self | None:
        return game if isinstance(game, cls) else None

    @abstractmethod
    def built_in_kit(self, options: Any) -> Kit:
        """The one that these options ask for."""

    @abstractmethod
    def built_in_kit_name(self, options: Any) -> str: ...

    def read_kit(self, stored: Mapping[str, Any]) -> Kit:
        """One that a table has pinned. A game can make the words of its built-in ones messages again."""
        return self.kit_type.model_validate(stored)


class HasTimer(Feature, Generic[S]):
    """The platform keeps the time of a countdown, which the macro `pieces.timer` shows."""

    @abstractmethod
    def timer(self, state: S) -> Timer | None:
        """It is public. Nothing happens in the rules when it runs out."""
        return None


class HasPreparations(Feature, Generic[S]):
    """A seat prepares something, such as a quest, which can be saved for a later table."""

    @abstractmethod
    def preparation(self, state: S, seat: int) -> str | None:
        """What this seat has prepared, as the text that its `load_preparation` offer takes."""
        return None


class HasEditor(Feature):
    """Preparations can be made on the laptop, away from any table."""

    editor: Editor

    @classmethod
    def of(cls, game: object) -> Self | None:
        return cast(Self, game) if getattr(game, "editor", None) else None


class HasLook(Feature, Generic[S]):
    """A screen can ask about one thing. The macro `look` of `screens.html` draws the answer."""

    @abstractmethod
    def look(self, state: S, thing: str) -> object | None:
        """Public facts about one thing that cost too much to work out for all of them in every view."""
        return None


class HasRecap(Feature, Generic[ViewT]):
    """The recap plots how the game went."""

    @abstractmethod
    def figures(self, public: ViewT) -> tuple[str, dict[str, int]]:
        """The name of this part of the game, and numbers that show how it goes."""
        return "", {}


class HasResults(Feature, Generic[S]):
    """It says who won. Without this, the group's records have its plays with no winners."""

    named_by_table: bool = False
    """It stands in for any game, so the records call each play by its table's name."""

    @abstractmethod
    def result_of(self, state: S) -> Result | None:
        """From the end of a game, match or quest until the next one begins. Each such stretch is one play."""
        return None

    def quest_of(self, state: S) -> str:
        """What is being played, as everyone knows it."""
        return ""


class GuestPlace(NamedTuple):
    id: str
    label: str
    """Completes "Approve: …", as "as a new hero" does."""


class HasLateGuests(Feature, Generic[S]):
    """A newcomer can join during play. In any game, one can take a bot's place."""

    @abstractmethod
    def guest_places(self, state: S, names: Names) -> Sequence[GuestPlace]:
        """The ways in that are open now, the likeliest first. They must not depend on a secret."""
        return ()

    @abstractmethod
    def admit_guest(self, state: S, seat: int, place: str, play: Play) -> None:
        """Give the new seat its part in the game. `place` is the id of one of `guest_places`."""
        return


class HasTrial(Feature, Generic[S]):
    """One bot can win or lose the game alone, so that My box can be tried."""

    trial_stages: tuple[str, ...] = ()

    @abstractmethod
    def setback(self, state: S) -> tuple[str, str, bool] | None:
        """While the players lie beaten: the one of `trial_stages`, the cause, and whether at its climax."""
        return None


class HasReportedMoves(Feature, Generic[S]):
    """Some moves tell the app what happened on the real table. Bots make them in a simulation only."""

    reported: frozenset[str] = frozenset()
    """Their verbs."""

    def reported_in(self, state: S) -> frozenset[str]:
        """Those of `reported` that the app cannot see for itself in this game."""
        return self.reported


def with_every_default(game_class: type[T]) -> type[T]:
    """Release 0.1 had all these members on `Game`, so they stay callable on any game.

    The type checker does not see them there, which makes the platform ask for the feature first.
    """
    defaults: dict[str, object] = {"pack_type": None, "editor": None}
    for feature in Feature.__subclasses__():
        defaults |= _defaults_of(feature)
        game_class.__annotations__.update(feature.__annotations__)
    for name, default in defaults.items():
        setattr(game_class, name, default)
    return game_class


@cache
def _defaults_of(feature: type[Feature]) -> dict[str, object]:
    return {name: member for name, member in vars(feature).items() if name[0] != "_" and name != "of"}


def _completed(stored: Mapping[str, Any], built_in: Pack) -> dict[str, Any]:
    """A card that its host could disable stays out. A fixed set under other ids is whole as it is."""
    kinds = dict(stored)
    for kind in built_in.kinds():
        own, newer = stored.get(kind), built_in.of_kind(kind)
        if own is None:
            kinds[kind] = newer
        elif isinstance(own, dict) and (kind in built_in.growing or own.keys() <= newer.keys()):
            ids = list(newer)
            while kind in built_in.sequences and ids and ids[-1] not in own:
                ids.pop()
            needed = [id for id in ids if id not in own and not built_in.can_lose(EntryKey(kind, id))]
            kinds[kind] = own | {id: newer[id] for id in needed}
        if isinstance(own, dict):
            shared = [id for id in newer if isinstance(own.get(id), dict)]
            kinds[kind] = kinds[kind] | {id: newer[id].with_messages(own[id]) for id in shared}
    return kinds
