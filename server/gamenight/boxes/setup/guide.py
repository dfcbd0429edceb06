"""A game's steps over its box as it is now, and what one person may enter for one card."""

from dataclasses import dataclass
from functools import cached_property

from gamenight.boxes import stale
from gamenight.boxes.columns import Column, columns_of
from gamenight.boxes.contents import Contents
from gamenight.boxes.forms import cells_of
from gamenight.boxes.setup.assignments import Person
from gamenight.engine import BoxCard, BoxStep, Entry, HasBoxSteps, Origin, _
from gamenight.engine.game import AnyGame
from gamenight.engine.pack_files import PHOTO
from gamenight.engine.refusals import Missing


@dataclass(frozen=True)
class Guide:
    game: AnyGame
    contents: Contents

    @cached_property
    def steps(self) -> list[BoxStep]:
        guided = HasBoxSteps.of(self.game)
        steps = guided.box_steps(self.contents.pack) if guided else ()
        # A card that the host has disabled is not missing.
        kept = [
            step._replace(cards=[each for each in step.cards if not self._is_disabled(each)])
            for step in steps
        ]
        return [step for step in kept if step.cards]

    @property
    def listed(self) -> list[BoxStep]:
        """A step that only comes back to earlier steps' cards is listed while it has something to do."""
        return [
            step
            for step in self.steps
            if any(not card.is_done or self._first_met[card.key] is card for card in step.cards)
        ]

    @property
    def done(self) -> int:
        return sum(card.is_done for card in self._first_met.values())

    @property
    def total(self) -> int:
        return len(self._first_met)

    @cached_property
    def _first_met(self) -> dict[str, BoxCard]:
        return {card.key: card for step in reversed(self.steps) for card in step.cards if not card.is_spare}

    def step(self, id: str) -> BoxStep | None:
        """None also for a step that has run out of cards."""
        return next((step for step in self.steps if step.id == id), None)

    def entry(self, card: BoxCard) -> Entry | None:
        return self.contents.whole.find(card.key)

    def digest(self, card: BoxCard) -> str:
        """It changes whenever the card does."""
        return stale.digest(entry) if (entry := self.entry(card)) else ""

    def _is_disabled(self, card: BoxCard) -> bool:
        return self.entry(card) is not None and self.contents.pack.find(card.key) is None


def card_in(step: BoxStep, key: str) -> BoxCard:
    if card := next((card for card in step.cards if card.key == key), None):
        return card
    raise Missing("no_such_entry", _("My box has no such entry. It may have been deleted."))


@dataclass(frozen=True)
class CardForm:
    """A guest gets the fields that nobody has filled, and those that they filled themselves."""

    guide: Guide
    step: BoxStep
    card: BoxCard
    person: Person

    @property
    def entry(self) -> Entry | None:
        return self.guide.entry(self.card)

    @property
    def photo(self) -> str:
        return self.entry.photo if self.entry else ""

    @property
    def takes_photo(self) -> bool:
        return self.step.takes_photo and (
            not self.photo or self.person.may_replace(self.card.key, PHOTO, self.photo)
        )

    @property
    def taps(self) -> list[Column]:
        return [self._columns[name] for name in self.step.taps if self._is_open(name)]

    @property
    def typed(self) -> list[Column]:
        return [self._columns[name] for name in self.step.typed if self._is_open(name)]

    @property
    def takes_something(self) -> bool:
        return bool(self.takes_photo or self.taps or self.typed)

    @property
    def takes_everything(self) -> bool:
        fields = (*self.step.taps, *self.step.typed)
        return self.takes_photo == self.step.takes_photo and all(map(self._is_open, fields))

    @property
    def blank(self) -> dict[str, str]:
        return dict(self.card.blank or {})

    @cached_property
    def cells(self) -> dict[str, str]:
        """As the form opens."""
        return (cells_of(self.entry) if self.entry else dict.fromkeys(self._columns, "")) | self.blank

    @cached_property
    def _columns(self) -> dict[str, Column]:
        entry_type = self.guide.contents.whole.entry_type(self.card.key.kind)
        return {column.name: column for column in columns_of(entry_type)}

    def _is_open(self, name: str) -> bool:
        if not self.entry or self.entry.origin is not Origin.MINE or name in self.blank:
            return True
        return not (cell := self.cells[name]) or self.person.may_replace(self.card.key, name, cell)
