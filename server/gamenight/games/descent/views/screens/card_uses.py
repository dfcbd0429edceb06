"""The optional effects of the heroes' cards. Each is one button that shows its price."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from gamenight.engine import Kind, OfferReport, Offers, capitalised, joined
from gamenight.games.descent.pack.effects import When
from gamenight.games.descent.rules.effects.using import CardUse
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.screens.parts import Tabs

_STANDING = (When.IN_TURN, When.ANY_TIME, When.TURN_END)
_EVERY_ROUND = (*_STANDING, When.TURN_START)


class Way(NamedTuple):
    """One answer to each question that a card asks."""

    label: str
    note: str
    values: dict[str, str]


class Use(NamedTuple):
    offer: OfferReport
    card: CardUse
    only_for: str | None = None
    owner: str = ""
    """The hero's name, where the button could be another's."""

    @property
    def title(self) -> str:
        """A hero's own ability has no name, so its effect stands there."""
        return self.card.card or capitalised(self.card.effect)

    @property
    def detail(self) -> str:
        """It includes the answer to a question that has only one."""
        only_way = self.ways[0].label if self.is_one_tap else ""
        return joined(filter(None, [self.card.effect if self.card.card else "", only_way]), ": ")

    @property
    def ways(self) -> list[Way]:
        fields = self.offer.fields
        return [
            Way(
                joined((choice.label for choice in chosen), ": "),
                joined(filter(None, (choice.note for choice in chosen))),
                {field.name: choice.value for field, choice in zip(fields, chosen, strict=True)},
            )
            for chosen in product(*(field.choices for field in fields))
        ]

    @property
    def is_one_tap(self) -> bool:
        return all(len(field.choices) == 1 for field in self.offer.fields)

    @property
    def dialog(self) -> str:
        """The id of the one that lists its ways."""
        return f"use-{self.offer.about}"

    @property
    def is_awaited(self) -> bool:
        return self.offer.kind is Kind.FLOW

    @property
    def is_quiet(self) -> bool:
        """It is on offer for most of a turn, so it must not call for attention."""
        return self.card.clause.when in _STANDING


def usable(offers: Offers) -> Iterator[Use]:
    """A prompt's offer takes the place of the same card's ordinary one."""
    open_now = [offer for offer in offers.only("use_card") if not offer.blocked]
    awaited_last = sorted(open_now, key=lambda offer: offer.kind is Kind.FLOW)
    for offer in {offer.about: offer for offer in awaited_last}.values():
        if isinstance(offer.data, CardUse):
            yield Use(offer, offer.data)


def uses_of(
    heroes: Iterable[HeroView], offers: Offers, tabs: Tabs, is_shared: bool = False
) -> tuple[Use, ...]:
    """The fleeting ones first. Outside its hero's turn, such a one shows on either tab."""
    uses = []
    for hero in heroes:
        for use in usable(offers.on(hero.id)):
            keeps_to_tab = hero.active or use.card.clause.when in _EVERY_ROUND
            tab = tabs.only_for(hero.id) if keeps_to_tab else None
            is_unclear = not (hero.active or tab) and (is_shared or bool(tabs.ids))
            uses.append(use._replace(only_for=tab, owner=hero.name if is_unclear else ""))
    return tuple(sorted(uses, key=lambda use: (use.is_quiet, use.card.clause.when is When.TURN_START)))
