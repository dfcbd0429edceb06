"""What is asked of this screen: a roll, a card's name, an ability to enter, an action or the next step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from gamenight.engine import NO_OFFERS, Choice, Field, OfferReport, Offers
from gamenight.games.darkest_dungeon.rules.table.dice import Successes
from gamenight.games.darkest_dungeon.views.regions.cards import Gallery, ShownAbility
from gamenight.games.darkest_dungeon.views.table_view import View
from gamenight.games.darkest_dungeon.views.unit_view import UnitView

ANSWER_VERBS = (
    "enter", "flip", "make_camp", "give_up", "use_ability", "swap", "pass",
    "enter_roll", "roll", "enter_card", "new_card", "use_stand_in", "enter_ability", "rejoin",
)  # fmt: skip


class DieFace(NamedTuple):
    choice: Choice
    succeeds: bool


class DiePad(NamedTuple):
    enter: OfferReport
    roll_for_me: OfferReport | None

    @property
    def label(self) -> str:
        return self.enter.fields[0].label

    @property
    def picks(self) -> bool:
        """Each face stands for an ability or a target, and says which."""
        return not isinstance(self.enter.data, Successes)

    @property
    def faces(self) -> list[DieFace]:
        successes = () if self.picks else self.enter.data.faces
        return [DieFace(choice, choice.value in successes) for choice in self.enter.fields[0].choices]


class CardNaming(NamedTuple):
    enter: OfferReport
    new_cards: tuple[OfferReport, ...]
    draw_for_me: OfferReport | None

    @property
    def field(self) -> Field:
        return self.enter.fields[0]

    @property
    def gallery(self) -> Gallery | None:
        return Gallery.of(self.enter)


class AbilityEntry(NamedTuple):
    enter: OfferReport
    use_stand_in: OfferReport


class AbilityTile(NamedTuple):
    ability: ShownAbility
    offer: OfferReport


class Actions(NamedTuple):
    hero: str
    tiles: tuple[AbilityTile, ...]
    picked: int | None
    """The slot of the ability that starts picked."""
    swap: OfferReport | None
    pass_go: OfferReport | None


class NextStep(NamedTuple):
    offer: OfferReport
    give_up: OfferReport | None
    has_bag: bool


@dataclass(frozen=True)
class Answers:
    """Several prompts may be open for one screen. They are shown one after the other."""

    offers: Offers
    items: int
    hero: UnitView | None
    """The character whose go it is, if this screen plays it."""
    favourite: int | None
    is_sitting_out: bool = False

    @classmethod
    def of(cls, view: View, offers: Offers) -> Self:
        """With real dice nothing is revealed until the roll is entered, so an ability can start picked."""
        hero = view.acting_hero if offers.get("pass") else None
        favourite = view.fight.favourite if hero and view.fight and view.real_dice else None
        items = sum(held.copies for held in view.bag)
        return cls(offers.only(*ANSWER_VERBS), items, hero, favourite, view.you in view.sitting_out)

    @property
    def rejoin(self) -> OfferReport | None:
        return self.offers.get("rejoin") if self.is_sitting_out else None

    @cached_property
    def _first_entry(self) -> OfferReport | None:
        return next(iter(self.offers.only("enter_roll", "enter_card")), None)

    @cached_property
    def die(self) -> DiePad | None:
        enter = self._first_entry
        return DiePad(enter, self.offers.get("roll")) if enter and enter.verb == "enter_roll" else None

    @cached_property
    def naming(self) -> CardNaming | None:
        enter = self._first_entry
        if enter is None or enter.verb != "enter_card":
            return None
        new_cards = tuple(offer for offer in self.offers.only("new_card") if offer.ticket == enter.ticket)
        return CardNaming(enter, new_cards, self.offers.get("roll"))

    @cached_property
    def ability_entry(self) -> AbilityEntry | None:
        enter, use_stand_in = self.offers.get("enter_ability"), self.offers.get("use_stand_in")
        return AbilityEntry(enter, use_stand_in) if enter and use_stand_in else None

    @cached_property
    def actions(self) -> Actions | None:
        if self.hero is None:
            return None
        tiles = tuple(
            AbilityTile(ShownAbility.of(ability), offer)
            for ability in self.hero.usable_abilities
            if (offer := self.offers.get("use_ability", ability.slot))
        )
        return Actions(
            self.hero.name, tiles, self._picked(tiles), self.offers.get("swap"), self.offers.get("pass")
        )

    def _picked(self, tiles: Sequence[AbilityTile]) -> int | None:
        usable = [tile.ability.slot for tile in tiles if not tile.offer.blocked]
        if self.favourite is None or not usable:
            return None
        return self.favourite if self.favourite in usable else usable[0]

    @property
    def kinds_to_flip(self) -> Offers:
        """With a real deck, the players tap what they have flipped."""
        flips = self.offers.only("flip")
        return flips if len(flips) > 1 else NO_OFFERS

    @cached_property
    def next_step(self) -> NextStep | None:
        if not (steps := self.offers.only("flip", "enter", "make_camp")):
            return None
        return NextStep(steps[0], self.offers.get("give_up"), has_bag=steps[0].verb == "flip")
