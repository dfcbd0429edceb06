"""Set up my box: the list of steps, and the page for one card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode

from gamenight.boxes.columns import Column
from gamenight.boxes.setup.guest_links import HOURS, GuestLink
from gamenight.boxes.setup.guide import CardForm, Guide
from gamenight.engine import BoxCard, BoxStep, CardFace, Choice, _, ngettext
from gamenight.engine.game import AnyGame
from gamenight.tables.listings import Listing
from gamenight.web.addresses import Candidate
from gamenight.web.presenters.box.form import Input
from gamenight.web.presenters.box.game_parts import GameParts

_NUMBER_BUTTONS = 6
"""With the blank for any other number, they fill one row of a small phone."""
_LOWEST_BUTTON = -2


class HostTools(NamedTuple):
    link: GuestLink | None
    laptop: Candidate
    path: str
    tables: Sequence[Listing]

    @property
    def url(self) -> str:
        return self.laptop.url + self.path

    @property
    def hours(self) -> int:
        return HOURS


class CardLink(NamedTuple):
    name: str
    address: str
    photo: str
    is_done: bool
    is_held: bool = False
    """By somebody else."""
    is_current: bool = False


def _step_address(base: str, step: BoxStep, **query: str) -> str:
    return f"{base}/steps/{step.id}?{urlencode(query)}".rstrip("?")


def _link(guide: Guide, base: str, step: BoxStep, card: BoxCard) -> CardLink:
    entry = guide.entry(card)
    return CardLink(
        card.name, _step_address(base, step, card=card.key), entry.photo if entry else "", card.is_done
    )


def _saved(guide: Guide, base: str, step: BoxStep | None, key: str) -> CardLink | None:
    if step is None:
        return None
    return next((_link(guide, base, step, card) for card in step.cards if card.key == key), None)


class StepRow(NamedTuple):
    step: BoxStep
    address: str
    is_next: bool

    @property
    def is_done(self) -> bool:
        return self.step.done == self.step.total


@dataclass(frozen=True)
class StepsPage:
    guide: Guide
    address: str
    tools: HostTools | None
    """None for a guest."""
    left: str
    """The id of the step that has just run out of cards for this person."""
    saved_key: str

    @property
    def game(self) -> AnyGame:
        return self.guide.game

    @property
    def saved(self) -> CardLink | None:
        return _saved(self.guide, self.address, self.guide.step(self.left), self.saved_key)

    @property
    def rows(self) -> list[StepRow]:
        steps = self.guide.listed
        undone = [step for step in steps if step.done < step.total]
        next_step = next((step for step in undone if step.id != self.left), None)
        return [StepRow(step, self._opening(step, step in undone), step is next_step) for step in steps]

    @property
    def news(self) -> str:
        if not (step := self.guide.step(self.left)):
            return ""
        if missing := step.total - step.done:
            return ngettext(
                "{step}: {count} is left, which you skipped or somebody else has open.",
                "{step}: {count} are left, which you skipped or others have open.",
                missing,
                step=step.title,
            )
        return _("{step}: all done.", step=step.title)

    def _opening(self, step: BoxStep, has_more: bool) -> str:
        """A step that is done, or has none left for this person, opens on a card to look at."""
        if (has_more or step.takes_more) and step.id != self.left:
            return _step_address(self.address, step)
        return _step_address(self.address, step, card=min(step.cards, key=lambda card: card.is_done).key)


class Taps(NamedTuple):
    """A field as a row of buttons."""

    input: Input

    @property
    def column(self) -> Column:
        return self.input.column

    @property
    def choices(self) -> list[Choice]:
        if self.column.type != "number":
            return self.input.choices
        numbers = range(max(self.column.least, _LOWEST_BUTTON), self.column.most + 1)
        # A single number that is left over takes the place of the blank.
        if len(numbers) > _NUMBER_BUTTONS + 1:
            numbers = numbers[:_NUMBER_BUTTONS]
        return [Choice(str(number), str(number)) for number in numbers]

    @property
    def takes_other(self) -> bool:
        return self.column.type == "number" and len(self.choices) <= self.column.most - self.column.least

    @property
    def other(self) -> str:
        return "" if any(choice.value == self.input.value for choice in self.choices) else self.input.value


@dataclass(frozen=True)
class CardPage:
    parts: GameParts
    form: CardForm
    address: str
    held_by_others: frozenset[str]
    saved_key: str

    @property
    def game(self) -> AnyGame:
        return self.parts.game

    @property
    def step(self) -> BoxStep:
        return self.form.step

    @property
    def face(self) -> CardFace:
        return CardFace(self.form.card.name, self.form.photo)

    @property
    def shown(self) -> str:
        return self.form.guide.digest(self.form.card)

    @property
    def save_address(self) -> str:
        return _step_address(self.address, self.step, card=self.form.card.key)

    @property
    def skip_address(self) -> str:
        return _step_address(self.address, self.step, skip=self.form.card.key)

    @property
    def saved(self) -> CardLink | None:
        return _saved(self.form.guide, self.address, self.step, self.saved_key)

    @property
    def warning(self) -> str:
        if not self.form.takes_everything:
            return _("Somebody else has entered this card. Only the host can change what they entered.")
        return _("Somebody else has this card open.") if self.form.card.key in self.held_by_others else ""

    @property
    def taps(self) -> list[Taps]:
        return [Taps(self._input(column)) for column in self.form.taps]

    @property
    def typed(self) -> list[Input]:
        return [self._input(column) for column in self.form.typed]

    @property
    def cards(self) -> list[CardLink]:
        return [
            _link(self.form.guide, self.address, self.step, card)._replace(
                is_held=card.key in self.held_by_others, is_current=card is self.form.card
            )
            for card in self.step.cards
        ]

    def _input(self, column: Column) -> Input:
        is_unnamed = column.name == "name" and self.step.takes_any_card and not self.form.card.is_done
        cell = "" if is_unnamed else self.form.cells[column.name]
        return Input(column, cell, is_locked=False, widget=self.parts.widget(column, cell))
