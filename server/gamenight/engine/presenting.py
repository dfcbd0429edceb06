"""What a game's screens are made from. A presenter decides what shows, and templates lay it out."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from gamenight.engine.messages import _
from gamenight.engine.offers import Offer, OfferReport
from gamenight.engine.teaching import Primer

ViewT = TypeVar("ViewT")


class Control(StrEnum):
    PHONE = "phone"
    LAPTOP = "laptop"
    BOT = "bot"


class Avatar(NamedTuple):
    """A person's own colour and emblem, which are the same at every table."""

    colour: str
    emblem: str


class SeatReport(NamedTuple):
    seat: int
    name: str
    role: str | None
    control: Control
    default_role: str | None = None
    """In the lobby: a role for one player alone, which it gets unless somebody chooses otherwise."""
    avatar: Avatar | None = None


def name_of(seat: int, seats: Sequence[SeatReport]) -> str:
    return next((each.name for each in seats if each.seat == seat), _("the host"))


class Offers(tuple[OfferReport, ...]):
    """A viewer's offers, and the ways to choose among them."""

    @classmethod
    def of(cls, offers: Iterable[Offer], acting_for: int | None = None) -> "Offers":
        if acting_for is None:
            return cls([offer.report for offer in offers])
        return cls([offer.report._replace(acting_for=acting_for) for offer in offers])

    def get(self, verb: str, about: object = None) -> OfferReport | None:
        return self._first.get((verb, None if about is None else str(about)))

    def on(self, thing: object) -> "Offers":
        """Those about this thing, or about a part of it such as "3-health"."""
        return Offers(self._by_thing.get(str(thing), ()))

    @cached_property
    def _first(self) -> dict[tuple[str, str | None], OfferReport]:
        return {(o.verb, about): o for o in reversed(self) for about in (None, o.about)}

    @cached_property
    def _by_thing(self) -> dict[str, list[OfferReport]]:
        things = defaultdict(list)
        for offer in self:
            things[offer.subject.owner].append(offer)
        return things

    def named(self, names: Iterable[str]) -> "Offers":
        """Each name is "verb:about", or a bare verb."""
        parts = [name.partition(":") for name in names]
        return Offers(filter(None, [self.get(verb, about or None) for verb, _colon, about in parts]))

    def only(self, *verbs_or_kinds: str) -> "Offers":
        return self._sifted(verbs_or_kinds, True)

    def but(self, *verbs_or_kinds: str) -> "Offers":
        return self._sifted(verbs_or_kinds, False)

    def _sifted(self, words: tuple[str, ...], wanted: bool) -> "Offers":
        if (found := self._parts.get((words, wanted))) is None:
            named = frozenset(words)
            found = Offers([o for o in self if (o.verb in named or o.kind in named) is wanted])
            self._parts[words, wanted] = found
        return found

    @cached_property
    def _parts(self) -> dict[tuple[tuple[str, ...], bool], "Offers"]:
        return {}

    def plus(self, others: "Offers") -> "Offers":
        return Offers((*self, *others)) if others else self


NO_OFFERS = Offers()


class Presenter(ABC, Generic[ViewT]):
    """What `phone`, `dashboard` and `tv` return goes to the macro of that name in `screens.html`."""

    drawn: tuple[str, ...] = ()
    """The verbs that the game's own templates draw. Every other offer gets a generic form."""
    scripts: tuple[str, ...] = ()
    styles: tuple[str, ...] = ()
    notes: Mapping[str, str] = MappingProxyType({})
    """For a prompt's topic, the note on the rules that its task links to."""
    calls: tuple[str, ...] = ()
    """The topics of shared prompts that chime on every phone."""
    events_kept: int = 5
    """How many of the latest log lines' events the screens need."""
    hints: Mapping[str, str] = MappingProxyType({})
    """By name, the most basic first. A phone shows each once, when it first shows that `data-hint`."""
    tv_styles: tuple[str, ...] = ()
    """Styles that only the TV loads, such as those of the big moments."""

    def primer(self, role: str | None) -> Primer | None:
        """For a seat with this role. With None, for one whose role is open, and for the TV."""
        return None

    def keeps_counters_apart(self, view: ViewT) -> bool:
        """Whether a command that `concerns_only` some seats now changes just a few regions.

        The macros `phone_counters`, `dashboard_counters` and `tv_counters` list them. A screen whose
        offers have changed is still drawn whole.
        """
        return False

    @abstractmethod
    def headline(self, view: ViewT, seats: Sequence[SeatReport]) -> str:
        """What is going on, for when nobody is awaited."""

    @abstractmethod
    def phone(self, view: ViewT, offers: Offers, seats: Sequence[SeatReport]) -> object: ...

    @abstractmethod
    def dashboard(self, view: ViewT, offers: Offers, seats: Sequence[SeatReport]) -> object: ...

    @abstractmethod
    def tv(self, view: ViewT, seats: Sequence[SeatReport]) -> object: ...
