"""Commands, and the offers that draw their buttons, validate them and drive the bots."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict

from gamenight.engine.fields import Field, Values
from gamenight.engine.keys import Subject
from gamenight.engine.messages import Reason, _, joined
from gamenight.engine.play import Play
from gamenight.engine.refusals import Illegal

S = TypeVar("S", bound=BaseModel)

_MOST_PARTS = 3


class Kind(StrEnum):
    FLOW = "flow"
    TRACK = "track"
    CORRECT = "correct"
    TABLE = "table"


class Action(BaseModel):
    """Anything that can be offered. Its fields are the offer's blanks and what the offer gives it."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    verb: ClassVar[str]
    kind: ClassVar[Kind] = Kind.FLOW
    waits: ClassVar[bool] = False
    """It must not run past a step that `interrupts`."""


class Command(Action, Generic[S]):
    """A move in a game. It runs only after its values have passed the offer's fields."""

    def apply(self, state: S, play: Play) -> None:
        raise NotImplementedError


class OfferReport(NamedTuple):
    """An offer as its viewer gets it: without what it is `given`."""

    key: str
    verb: str
    about: str
    kind: Kind
    label: str
    fields: tuple[Field, ...]
    blocked: str | None
    confirm: str | None
    acting_for: int | None
    """The seat with no phone that the host would send this for."""
    data: Any = None
    ticket: str = ""
    """The prompt that it answers, if any."""

    @property
    def subject(self) -> Subject:
        return Subject.of(self.about)

    @property
    def reason_code(self) -> str | None:
        """The code of what blocks it. A game that gives a plain sentence has none."""
        return self.blocked.code if isinstance(self.blocked, Reason) else None


@dataclass(frozen=True)
class Offer:
    action: type[Action]
    label: str
    fields: Sequence[Field] = ()
    about: str = ""
    """Names the object acted on, so that a late tap cannot land on another. It must not be a secret."""
    given: Mapping[str, object] = field(default_factory=dict, compare=False)
    """Values for the command that the sender does not choose, and never sees."""
    blocked: str | None = None
    """Why the move is not legal now, as a `Reason`."""
    forceable: bool = False
    """Only a rule blocks it, and all of it is public, so the host may force it."""
    confirm: str | None = None
    """The question to ask first: only for what reveals a secret or ends a game."""
    ticket: str = ""
    """The prompt that it answers. The referee's copy has it."""
    data: Any = None
    """A hashable value for the game's presenter. The API does not send it."""

    @cached_property
    def report(self) -> OfferReport:
        return OfferReport(
            self.key,
            self.verb,
            self.about,
            self.kind,
            self.label,
            tuple(self.fields),
            self.blocked,
            self.confirm,
            acting_for=None,
            data=self.data,
            ticket=self.ticket,
        )

    @property
    def verb(self) -> str:
        return self.action.verb

    @property
    def kind(self) -> Kind:
        return self.action.kind

    @property
    def key(self) -> str:
        return (
            self.action.verb
            + (f":{self.about}" if self.about else "")
            + (f"@{self.ticket}" if self.ticket else "")
        )

    @property
    def holds_state(self) -> bool:
        """What it is `given` may be a part of the state that it was made from."""
        return not all(value is None or isinstance(value, str | int) for value in self.given.values())

    def build(self, values: Values) -> Action:
        return self.action.model_validate({**values, **self.given})

    def describe(self, values: Values) -> str:
        """The move as its own sender would name it, such as "Pick: Hydra". A long form goes by its name."""
        parts = [f.short_label_of(values[f.name]) for f in self.fields if f.type in ("one", "number")]
        if len(parts) > _MOST_PARTS:
            parts = [str(values["name"])] if "name" in values and not self.about else []
        return _("{move}: {choices}", move=self.label, choices=joined(parts)) if parts else self.label

    def spelt_out(self, values: Values) -> str:
        """As `describe`, but with every choice in full, for somebody who is to make the move."""
        parts: list[str] = []
        for each in self.fields:
            value = values[each.name]
            labels = [each.label_of(part) for part in (value if isinstance(value, list) else [value])]
            if each.type == "number":
                parts.append(_("{field} {value}", field=each.label, value=value))
            elif each.type != "text":
                parts += labels
        return _("{move}: {choices}", move=self.label, choices=joined(parts)) if parts else self.label


class InDialog:
    """Offers that screens show only in a dialog. They are built once, when one is open or a program asks."""

    __slots__ = ("_build", "_built")

    def __init__(self, build: Callable[[], Iterable[Offer]]) -> None:
        self._build = build
        self._built: list[Offer] | None = None

    def build(self) -> list[Offer]:
        if self._built is None:
            self._built = list(self._build())
        return self._built


def expanded(groups: Iterable[Offer | InDialog]) -> Iterator[Offer]:
    for group in groups:
        if isinstance(group, InDialog):
            yield from group.build()
        else:
            yield group


class OfferList:
    """One viewer's offers in their order. Those in dialogs are built when first needed."""

    def __init__(self, groups: Iterable[Offer | InDialog]) -> None:
        self.groups = list(groups)
        self.outside_dialogs = [group for group in self.groups if isinstance(group, Offer)]

    @cached_property
    def all(self) -> list[Offer]:
        return list(expanded(self.groups))

    @cached_property
    def reports_outside_dialogs(self) -> list[OfferReport]:
        return [offer.report for offer in self.outside_dialogs]

    @cached_property
    def verbs_outside_dialogs(self) -> frozenset[str]:
        return frozenset([report.verb for report in self.reports_outside_dialogs])

    def find(self, key: str, unlisted: Iterable[Offer] = (), *, force: bool = False) -> Offer:
        """As `find_offer` does. Nothing is built for a key that is outside the dialogs."""
        if any(report.key == key for report in self.reports_outside_dialogs):
            return find_offer(self.outside_dialogs, key, force=force)
        return find_offer([*self.all, *unlisted], key, force=force)


def find_offer(offers: Sequence[Offer], key: str, *, force: bool = False) -> Offer:
    """The legal offer with this key. A refusal draws only on the sender's own offers."""
    offer = next((offer for offer in offers if offer.report.key == key), None)
    if offer and (offer.blocked is None or (force and offer.forceable)):
        return offer
    name = _without_ticket(key)
    alike = offer or next((o for o in offers if name in (o.verb, _without_ticket(o.key))), None)
    if alike and alike.blocked:
        raise Illegal("blocked", alike.blocked)
    raise Illegal("not_offered", _("That move is not on offer now: the table may have moved on."))


def _without_ticket(key: str) -> str:
    return key.partition("@")[0]
