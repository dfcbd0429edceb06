"""The buttons under the thumb, which answer whatever is asked of this screen."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from gamenight.engine import OfferReport, Offers, _, percent
from gamenight.games.descent.rules.combat.odds import Odds
from gamenight.games.descent.views.attack_view import DieView, FaceView
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.screens import verbs
from gamenight.games.descent.views.screens.card_uses import Use
from gamenight.games.descent.views.screens.dialogs import RealRoll
from gamenight.games.descent.views.screens.hand import HandButtons
from gamenight.games.descent.views.screens.parts import Elsewhere, HeroName, Tabs
from gamenight.games.descent.views.table_view import OrderRule, TurnView, View

_PLACES_IN_THE_BAR = 2


class Buttons:
    layout: ClassVar[str]
    """Its macro in `answers.html`."""


@dataclass(frozen=True)
class OneButton(Buttons):
    layout = "one_button"
    offer: OfferReport
    label: str


@dataclass(frozen=True)
class Rolling(Buttons):
    layout = "rolling"
    roll: OfferReport | None
    real: RealRoll
    bonuses: Offers
    can_widen: bool

    @property
    def lone_die(self) -> tuple[FaceView, ...]:
        """Its faces are entered with one tap. Several dice need the dialog."""
        rows = self.real.rows
        return rows[0].faces if len(rows) == 1 else ()


@dataclass(frozen=True)
class Spending(Buttons):
    layout = "spending"
    finish: OfferReport
    buy_die: OfferReport | None
    has_other_spends: bool


@dataclass(frozen=True)
class Defending(Buttons):
    layout = "defending"
    defences: Offers
    take_wounds: OfferReport


class GuardAttack(NamedTuple):
    offer: OfferReport
    target: str
    hit: float

    @property
    def label(self) -> str:
        return _("{attack}, {chance} to hit", attack=self.offer.label, chance=percent(self.hit))


@dataclass(frozen=True)
class Declining(Buttons):
    """A Guard's attacks stand beside the ways to let the monster pass. Other choices are made on the map."""

    layout = "declining"
    attack_offers: Offers
    declines: Offers

    @cached_property
    def attacks(self) -> list[GuardAttack]:
        return [
            GuardAttack(offer, target.value, target.data.hit)
            for offer in self.attack_offers
            for target in offer.fields[0].choices[:1]
            if isinstance(target.data, Odds)
        ]

    @property
    def needs_fatigue(self) -> bool:
        return bool(self.attacks) and not any(attack.hit for attack in self.attacks)


@dataclass(frozen=True)
class ChoosingHero(Buttons):
    layout = "choosing_hero"
    offer: OfferReport


@dataclass(frozen=True)
class HeroReady(Buttons):
    """The shop lies below the skills, so a button leads to it."""

    layout = "hero_ready"
    offer: OfferReport
    unarmed: tuple[HeroName, ...]

    @property
    def is_late(self) -> bool:
        """Nobody waits for this one."""
        return not self.offer.ticket


@dataclass(frozen=True)
class SittingOut(Buttons):
    layout = "sitting_out"
    returns: tuple[OfferReport, ...]


@dataclass(frozen=True)
class ReadyOnLaptop(Buttons):
    """For the seats that have no phone."""

    layout = "ready_on_laptop"
    offers: Offers


class Declaration(NamedTuple):
    hero: HeroView
    offer: OfferReport


@dataclass(frozen=True)
class Declaring(Buttons):
    layout = "declaring"
    declarations: list[Declaration]


@dataclass(frozen=True)
class TakingTurn(Buttons):
    layout = "taking_turn"
    turn: TurnView
    offers: Offers
    orders: tuple[OrderRule, ...]
    on_map: bool
    has_strip: bool = False
    """It says what is left of the turn. The bar then takes in what it can, to leave the map its room."""
    quiet_uses: tuple[Use, ...] = ()

    @property
    def hints_at_attack(self) -> bool:
        return bool(self.turn.attacks) and not self.on_map and not self.turn.in_town

    @property
    def place_order(self) -> OfferReport | None:
        return self.offers.get("place_order")

    @property
    def open_orders(self) -> list[OrderRule]:
        """A card may allow Guard alone."""
        allowed = [choice.value for choice in self.place_order.fields[0].choices] if self.place_order else []
        return [each for each in self.orders if each.order in allowed]

    @property
    def underfoot(self) -> Offers:
        return self.offers.only("take_loot", *verbs.UNDERFOOT)

    @property
    def underfoot_in_bar(self) -> tuple[OfferReport, ...]:
        return self.underfoot[:_PLACES_IN_THE_BAR] if self.has_strip else ()

    @property
    def underfoot_above(self) -> tuple[OfferReport, ...]:
        return self.underfoot[len(self.underfoot_in_bar) :]

    @property
    def uses_in_bar(self) -> tuple[Use, ...]:
        return self.quiet_uses[: _PLACES_IN_THE_BAR - len(self.underfoot_in_bar)] if self.has_strip else ()

    @property
    def step(self) -> OfferReport | None:
        return self.offers.get("move")

    @property
    def spend_fatigue(self) -> OfferReport | None:
        return self.offers.get("spend_fatigue")

    @property
    def more(self) -> str:
        if self.turn.in_town:
            return _("Shop, glyph…")
        return _("More…") if self.on_map else _("Door, chest…")

    @property
    def end_turn(self) -> OfferReport | None:
        return self.offers.get("end_turn", self.turn.figure)


def _unarmed(view: View) -> tuple[HeroName, ...]:
    mine = (hero for hero in view.heroes if hero.seat == view.you and not hero.sits_out)
    return tuple(HeroName(hero.id, hero.name) for hero in mine if not any(h.item.dice for h in hero.gear))


def _returns(view: View, offers: Offers) -> tuple[OfferReport, ...]:
    mine = [hero for hero in view.heroes if hero.seat == view.you]
    return offers.only("rejoin") if mine and all(hero.sits_out for hero in mine) else ()


@dataclass(frozen=True)
class Answers:
    offers: Offers
    heroes: tuple[HeroView, ...]
    """Only while one of them may declare an action."""
    turn: TurnView | None
    """Only on a screen that can play it."""
    activation: TurnView | None
    orders: tuple[OrderRule, ...]
    dice: tuple[DieView, ...]
    has_hand: bool
    on_map: bool
    tabs: Tabs
    actor: HeroName | None
    """The hero of the tabs whom the buttons are for."""
    uses: tuple[Use, ...] = ()
    has_strip: bool = False
    unarmed: tuple[HeroName, ...] = ()
    """This seat's heroes who have yet to buy a weapon, during setup."""
    returns: tuple[OfferReport, ...] = ()
    """Only on a phone whose heroes all sit out."""

    @classmethod
    def of(
        cls,
        view: View,
        offers: Offers,
        tabs: Tabs,
        actor: HeroName | None = None,
        uses: tuple[Use, ...] = (),
        has_strip: bool = False,
    ) -> "Answers":
        asked = offers.only(*(verbs.ANSWERS_ON_A_MAP if view.map else verbs.ANSWERS))
        if guard := asked.get("let_pass"):
            asked = asked.plus(offers.only("attack").on(guard.subject.owner))
        return cls(
            offers=asked,
            heroes=view.heroes if asked.get("declare") else (),
            turn=view.turn if asked.only("spend_fatigue", "end_turn") else None,
            activation=None if view.attack else view.activation,
            orders=view.orders,
            dice=view.dice,
            has_hand=view.secrets is not None and not view.winner,
            on_map=view.map is not None,
            tabs=tabs,
            actor=actor,
            uses=uses,
            has_strip=has_strip,
            unarmed=_unarmed(view) if asked.get("ready") else (),
            returns=_returns(view, offers),
        )

    @cached_property
    def buttons(self) -> Buttons | None:
        """An attack in progress comes before anything else that is asked."""
        return self._in_an_attack() or self._in_setup() or self._in_a_turn() or self._sitting_out()

    @property
    def elsewhere(self) -> Elsewhere | None:
        return self.tabs.elsewhere(self.actor)

    @property
    def own_tabs(self) -> list[HeroView]:
        """The laptop has no tabs until several of its heroes may take the turn."""
        declaring = {each.hero.id for each in self._declarations}
        if len(declaring) < 2 or self.tabs.ids:
            return []
        return [hero for hero in self.heroes if hero.id in declaring]

    @property
    def uses_above(self) -> tuple[Use, ...]:
        """All for which the turn's bar has no place."""
        in_bar = self.buttons.uses_in_bar if isinstance(self.buttons, TakingTurn) else ()
        return tuple(use for use in self.uses if use not in in_bar)

    @property
    def errands(self) -> list[OfferReport]:
        """What a familiar can pick up or hand over."""
        return [offer for offer in self.offers.only(*verbs.FAMILIARS) if not offer.blocked]

    @property
    def doors(self) -> list[OfferReport]:
        """Those that the active monster can open or close."""
        return [offer for offer in self.offers.only("work_door") if not offer.blocked]

    @property
    def hand(self) -> HandButtons | None:
        is_busy = self.offers.only("finish_attack", "ready", "collect", *verbs.DECLINING)
        return HandButtons(self.offers) if self.has_hand and not is_busy else None

    @property
    def hints_at_attack(self) -> bool:
        return self.activation is not None and bool(self.activation.attacks) and not self.on_map

    @cached_property
    def _declarations(self) -> list[Declaration]:
        heroes = {hero.id: hero for hero in self.heroes}
        offers = self.offers.only("declare")
        return [Declaration(heroes[offer.subject.owner], offer) for offer in offers if not offer.blocked]

    def _in_an_attack(self) -> Buttons | None:
        offers = self.offers
        if enter := offers.get("enter_roll"):
            real, bonuses = RealRoll(enter, self.dice), offers.only("attack_bonus")
            return Rolling(offers.get("roll"), real, bonuses, can_widen=bool(offers.get("also_hit")))
        if finish := offers.get("finish_attack"):
            return Spending(finish, offers.get("buy_die"), has_other_spends=bool(offers.get("spend")))
        if take_wounds := offers.get("take_wounds"):
            return Defending(offers.only("block", "ward"), take_wounds)
        if declines := offers.only(*verbs.DECLINING):
            return Declining(offers.only("attack"), declines)
        return None

    def _in_setup(self) -> Buttons | None:
        if choose := self.offers.get("choose_hero"):
            return ChoosingHero(choose)
        if (ready := self.offers.get("ready")) is None:
            return None
        if ready.acting_for:
            return ReadyOnLaptop(self.offers.only("ready"))
        return OneButton(ready, _("I am ready")) if self.has_hand else HeroReady(ready, self.unarmed)

    def _sitting_out(self) -> Buttons | None:
        return SittingOut(self.returns) if self.returns else None

    def _in_a_turn(self) -> Buttons | None:
        offers = self.offers
        if collect := offers.get("collect"):
            return OneButton(collect, collect.label)
        if self._declarations:
            return Declaring(self._declarations)
        if self.turn and (offers.get("spend_fatigue") or offers.get("end_turn", self.turn.figure)):
            quiet = tuple(
                use for use in self.uses if use.is_quiet and use.offer.subject.owner == self.turn.figure
            )
            return TakingTurn(self.turn, offers, self.orders, self.on_map, self.has_strip, quiet)
        if not self.has_hand and (end_turn := offers.get("end_turn")):
            return OneButton(end_turn, _("End the Overlord's turn"))
        return None
