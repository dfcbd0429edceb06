"""The game's own dialogs. They are always on the page, so they open at once and work offline."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gamenight.engine import Field, OfferReport, Offers, _, joined
from gamenight.games.descent.rules.combat.attacks import AttackOn
from gamenight.games.descent.views.attack_view import DieView, FaceView
from gamenight.games.descent.views.screens import verbs
from gamenight.games.descent.views.screens.card_uses import Use
from gamenight.games.descent.views.screens.gear import Kit
from gamenight.games.descent.views.screens.parts import NO_TABS, Elsewhere, HeroName, Tabs, form

_MELEE_REACH = 2
_MOST_DISTANCE = 18
_MOST_DAMAGE = 23
_MOST_DAMAGE_OF_SEVERAL = 11
_MOST_SPACES = 12


class AttackKeys(NamedTuple):
    offer: OfferReport
    only_for: str | None

    @property
    def distances(self) -> range:
        """Empty for melee, which needs a single key."""
        return range(1, _MOST_DISTANCE + 1) if self.offer.fields[1].max > _MELEE_REACH else range(0)


class DamageKeys(NamedTuple):
    offer: OfferReport
    title: str
    label: str
    amounts: range


class CounterKey(NamedTuple):
    label: str
    counter: str
    by: int


@dataclass(frozen=True)
class HitPad:
    """Opens on a hero or a monster, to attack it or to enter damage."""

    side: AttackOn
    offers: Offers
    on_map: bool
    screen_tabs: Tabs = NO_TABS
    attacker: HeroName | None = None
    """The hero whose turn it is, if this screen has a tab for it."""

    @property
    def only_for(self) -> str | None:
        return self._tabs.only_for(self.attacker.id) if self.attacker else None

    @property
    def elsewhere(self) -> Elsewhere | None:
        return self._tabs.elsewhere(self.attacker)

    @property
    def attacks(self) -> list[AttackKeys]:
        return [
            AttackKeys(offer, self._tabs.only_for(offer.subject.owner))
            for offer in self.offers.only("attack")
            if offer.data is self.side and not offer.blocked
        ]

    @cached_property
    def damage(self) -> list[DamageKeys]:
        """Empty while there is nobody to hit."""
        if (offer := self.offers.get("damage", "")) is None:
            return []
        if not self._guards:
            return [DamageKeys(offer, _("Damage"), _("Damage"), range(1, _MOST_DAMAGE + 1))]
        most = _MOST_DAMAGE if len(self._guards) == 1 else _MOST_DAMAGE_OF_SEVERAL
        return [
            DamageKeys(guard, guard.label, _("Damage: {guard}", guard=guard.label), range(1, most + 1))
            for guard in self._guards
        ]

    @property
    def mark(self) -> OfferReport | None:
        return self.offers.get("mark_monster")

    @property
    def counters(self) -> list[CounterKey]:
        return [
            CounterKey(joined([counter.label, change], " "), counter.value, by)
            for counter in (self.mark.fields[1].choices if self.mark else ())
            for by, change in ((-1, "−1"), (1, "+1"))
        ]

    @property
    def remove(self) -> OfferReport | None:
        return self.offers.get("remove_monster")

    @cached_property
    def _guards(self) -> list[OfferReport]:
        if self.side is AttackOn.HEROES:
            return []
        return [offer for offer in self.offers.only("damage") if offer.about]

    @property
    def _tabs(self) -> Tabs:
        """Every Guard can interrupt, whoever is on show."""
        return NO_TABS if self._guards else self.screen_tabs


class DieRow(NamedTuple):
    field: Field
    faces: tuple[FaceView, ...]


@dataclass(frozen=True, slots=True)
class RealRoll:
    enter: OfferReport | None
    dice: tuple[DieView, ...]

    @property
    def rows(self) -> list[DieRow]:
        if self.enter is None or not isinstance(colours := self.enter.data, tuple):
            return []
        faces = {die.colour: die.faces for die in self.dice}
        return [
            DieRow(field, faces[colour]) for field, colour in zip(self.enter.fields, colours, strict=True)
        ]


@dataclass(frozen=True, slots=True)
class MovementActions:
    move: OfferReport | None
    offers: Offers
    on_map: bool

    @property
    def spaces(self) -> range:
        if self.move is None or self.move.blocked:
            return range(0)
        return range(1, min(self.move.fields[0].max, _MOST_SPACES) + 1)

    @property
    def buttons(self) -> list[OfferReport]:
        return [offer for offer in self.offers if not offer.fields]

    @property
    def handing_over(self) -> list[tuple[OfferReport, str]]:
        """Each with the name of its form."""
        return [(offer, form(offer.verb, offer.about)) for offer in self.offers.only(*verbs.HANDING_OVER)]


@dataclass(frozen=True, slots=True)
class DiscardPad:
    """The app does not know a card of the real deck, so it asks for its threat."""

    discard: OfferReport | None

    @property
    def amounts(self) -> range:
        if self.discard is None or self.discard.fields[0].type != "number":
            return range(0)
        return range(1, self.discard.fields[0].max + 1)


@dataclass(frozen=True, slots=True)
class Dialogs:
    offers: Offers
    dice: tuple[DieView, ...]
    on_map: bool
    tabs: Tabs = NO_TABS
    attacker: HeroName | None = None
    kits: tuple[Kit, ...] = ()
    uses: tuple[Use, ...] = ()

    @property
    def questions(self) -> tuple[Use, ...]:
        """The cards that can be used in several ways."""
        return tuple(use for use in self.uses if not use.is_one_tap)

    @property
    def hit_monster(self) -> HitPad:
        return HitPad(
            AttackOn.MONSTERS, self._for_a_pad(*verbs.HITTING), self.on_map, self.tabs, self.attacker
        )

    @property
    def hit_hero(self) -> HitPad:
        return HitPad(AttackOn.HEROES, self._for_a_pad("attack", "damage"), self.on_map)

    def _for_a_pad(self, *wanted: str) -> Offers:
        """On a map, attacks are chosen there. Their targets change with every step, and the pads need not."""
        offers = self.offers.only(*wanted)
        return offers.but("attack") if self.on_map else offers

    @property
    def real_roll(self) -> RealRoll:
        return RealRoll(self.offers.get("enter_roll"), self.dice)

    @property
    def movement_actions(self) -> MovementActions:
        move = None if self.on_map else self.offers.get("move")
        return MovementActions(move, self.offers.only(*verbs.MOVEMENT_ACTIONS), self.on_map)

    @property
    def discard(self) -> DiscardPad:
        return DiscardPad(self.offers.get("discard"))
