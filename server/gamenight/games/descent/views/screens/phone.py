"""The phone of a hero's player, and the Overlord's."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from gamenight.engine import Kind, Offers, _, pgettext
from gamenight.games.descent.rules.components.figures import Presence
from gamenight.games.descent.state import Phase
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.screens import verbs
from gamenight.games.descent.views.screens.answers import Answers
from gamenight.games.descent.views.screens.card_uses import Use, uses_of
from gamenight.games.descent.views.screens.dialogs import Dialogs
from gamenight.games.descent.views.screens.gear import Gear, Kit, Shop, Skills, TreasureButton, treasure_due
from gamenight.games.descent.views.screens.hand import HandButtons, HandCard, hand_cards
from gamenight.games.descent.views.screens.heroes import HeroCard, own_cards, party
from gamenight.games.descent.views.screens.map import MapWindow
from gamenight.games.descent.views.screens.news import HeroNews
from gamenight.games.descent.views.screens.overlord import Areas
from gamenight.games.descent.views.screens.parts import HeroName, Pager, Portrait, Tabs
from gamenight.games.descent.views.screens.quest import QuestPanel, TurnPanel
from gamenight.games.descent.views.screens.screen import Screen
from gamenight.games.descent.views.screens.strip import MAP, Call, Page, Switch, Vitals
from gamenight.games.descent.views.secrets_view import Secrets
from gamenight.games.descent.views.table_view import TurnView


@dataclass(frozen=True)
class Phone(Screen):
    is_overlord: ClassVar[bool]

    @cached_property
    def mine(self) -> list[HeroView]:
        return [hero for hero in self.view.heroes if hero.seat == self.view.you]

    @cached_property
    def tabs(self) -> Tabs:
        return Tabs(tuple(hero.id for hero in self.mine) if len(self.mine) > 1 else ())

    @property
    def followed(self) -> str | None:
        """The tab that comes to the front: of the hero who must act, or else of one who may attack."""
        owed = next((hero for hero in self._owed_an_attack if hero.id in self.tabs.ids), None)
        hero = self._actor or owed or self._only_hero_with(self.offers.only("damage"))
        return hero.id if hero else None

    @property
    def map(self) -> MapWindow | None:
        return MapWindow(self.view, self.view.map, self.offers, self.tabs) if self.view.map else None

    @property
    def answers(self) -> Answers:
        actor = HeroName.of(self._actor)
        return Answers.of(self.view, self.offers, self.tabs, actor, self._uses, has_strip=self.on_map)

    @property
    def dialogs(self) -> Dialogs:
        attacker, kits = HeroName.of(self._active), tuple(map(Kit.of, self._not_mine))
        return Dialogs(self.offers, self.view.dice, self.on_map, self.tabs, attacker, kits, self._uses)

    @property
    def _way_back(self) -> Page:
        return Page(MAP, "map", _("Map")) if self.on_map else Page(MAP, "cards", _("Close"))

    @cached_property
    def _not_mine(self) -> list[HeroView]:
        return [hero for hero in self.view.heroes if hero.seat != self.view.you]

    @cached_property
    def _uses(self) -> tuple[Use, ...]:
        return uses_of(self.mine, self.offers, self.tabs)

    @cached_property
    def _owed_an_attack(self) -> list[HeroView]:
        """Outside their own turn."""
        able = {offer.subject.owner for offer in self.offers.only("attack") if not offer.blocked}
        return [hero for hero in self.mine if hero.extra_attacks and not hero.active and hero.id in able]

    @property
    def _asked_on_the_map(self) -> str:
        """The verb of a prompt that is answered there, or beside it."""
        return next(
            (offer.verb for offer in self.offers.only(*verbs.ON_THE_MAP, "hold_back") if offer.ticket), ""
        )

    @cached_property
    def _active(self) -> HeroView | None:
        active = (hero for hero in self.mine if hero.active and hero.id in self.tabs.ids)
        return next(active, None) if self.in_play else None

    @cached_property
    def _actor(self) -> HeroView | None:
        """The only hero of the tabs that has a flow offer, or else the one whose turn it is."""
        asked = Offers(offer for offer in self.offers.only(Kind.FLOW) if not offer.blocked)
        return self._only_hero_with(asked) or self._active

    def _only_hero_with(self, offers: Offers) -> HeroView | None:
        named = {offer.about for offer in offers}.intersection(self.tabs.ids)
        heroes = [hero for hero in self.mine if hero.id in named]
        return heroes[0] if len(heroes) == 1 else None


@dataclass(frozen=True)
class HeroPhone(Phone):
    is_overlord = False

    @property
    def in_setup(self) -> bool:
        """A late guest has a setup of their own."""
        is_arriving = any(hero.presence is Presence.ARRIVING for hero in self.mine)
        return super().in_setup or (self.in_play and (is_arriving or not self.mine))

    @property
    def stage(self) -> str:
        return Phase.SETUP if self.in_play and self.in_setup else super().stage

    @property
    def cards(self) -> tuple[HeroCard, ...]:
        return own_cards(self.mine, self.offers, self.can_hit)

    @property
    def others(self) -> tuple[HeroCard, ...]:
        return party(self._not_mine, self.seats)

    @property
    def portraits(self) -> tuple[Portrait, ...]:
        return tuple(map(Portrait.of, self.mine))

    @property
    def vitals(self) -> tuple[Vitals, ...]:
        return tuple(map(Vitals.of, self.mine))

    @property
    def turn_left(self) -> TurnView | None:
        return self.view.turn if self.in_play and any(hero.active for hero in self.mine) else None

    @property
    def pages(self) -> tuple[Page, ...]:
        return (
            Page("hero", "backpack", _("Hero")),
            *([Page("party", "guard", _("Party"))] if self._not_mine else []),
            Page("monsters", "spawn", _("Monsters")),
            Page("quest", "conquest", _("Quest")),
        )

    @property
    def switch(self) -> Switch:
        return Switch(self.pages[0], self._call, self._way_back)

    @property
    def _call(self) -> Call:
        """The hero's page has the skills and the shop."""
        if not self.in_play:
            return Call(MAP, "over")
        if self.in_setup:
            return Call("hero", "setup")
        if self._asked_on_the_map or self._owed_an_attack:
            return Call(MAP, self._asked_on_the_map or "attack")
        if active := next((hero for hero in self.mine if hero.active), None):
            return Call("hero", "shop") if active.shopping else Call(MAP, active.id)
        return Call("hero", "shop") if all(hero.shopping for hero in self.mine) else Call(MAP)

    @property
    def hero_page(self) -> str:
        """Names what that page starts with. A new name is a new element, which starts scrolled to its top."""
        if self.in_setup:
            return "setup"
        return "shop" if any(hero.shopping for hero in self.mine) else "hero"

    @property
    def news(self) -> tuple[HeroNews, ...]:
        offers, has_two = self.offers.only(*verbs.GEAR), bool(self.tabs.ids)
        waits = self._active is not None
        each = (HeroNews.of(hero, offers, has_two, waits) for hero in self.mine if self.in_play)
        return tuple(filter(None, each))

    @property
    def hints(self) -> tuple[str, ...]:
        """The attacks that a hero may make outside its turn, and that nothing else asks for."""
        if self.on_map:
            return tuple(_("{hero} may attack once more.", hero=hero.name) for hero in self._owed_an_attack)
        return (
            *(
                _("{hero} is on Guard: tap a monster to interrupt it.", hero=hero.name)
                for hero in self.guards
            ),
            *(
                _("{hero} may attack once more: tap a monster.", hero=hero.name)
                for hero in self._owed_an_attack
            ),
        )

    @property
    def skills(self) -> list[Skills]:
        offers, are_real = self.offers.only(*verbs.SKILLS), self.in_play and not self.view.deals_cards
        return [
            Skills(Kit.of(hero), offers.on(hero.id), are_real and not hero.sits_out) for hero in self.mine
        ]

    @property
    def treasures_due(self) -> list[TreasureButton]:
        return [
            treasure_due(hero)
            for hero in self.mine
            if hero.treasures_due and self.in_play and not hero.sits_out
        ]

    @property
    def shops(self) -> list[Shop]:
        return [
            Shop(
                hero, self.view.shop, self.offers.only(*verbs.SHOP).on(hero.id), Pager.of(self.offers, "shop")
            )
            for hero in self.mine
            if hero.shopping and self.in_play
        ]

    @property
    def gear(self) -> list[Gear]:
        return [Gear.of(hero, self.offers.only(*verbs.GEAR).on(hero.id), self.view) for hero in self.mine]

    @property
    def guards(self) -> list[HeroView]:
        """Those who may interrupt now. On a map, a move asks them."""
        return [hero for hero in self.mine if not self.on_map and self.offers.get("damage", hero.id)]

    @property
    def hero_pager(self) -> Pager | None:
        return Pager.of(self.offers, "heroes")

    @property
    def treasure_pager(self) -> Pager | None:
        return Pager.of(self.offers, "treasures")

    @property
    def turn(self) -> TurnPanel | None:
        """The rules of moving, for the player who moves on the real board."""
        if self.view.turn and self.offers.get("move") and not self.on_map:
            return TurnPanel(self.view.turn, with_reminders=True)
        return None

    @property
    def quest(self) -> QuestPanel:
        return QuestPanel(self.view.quest, self.offers.get("complete_objective"))


@dataclass(frozen=True)
class OverlordPhone(Phone):
    is_overlord = True
    secrets: Secrets

    @property
    def hand(self) -> tuple[HandCard, ...]:
        return hand_cards(self.secrets.hand) if self.in_play else ()

    @property
    def party(self) -> tuple[HeroCard, ...]:
        return party(self.view.heroes, self.seats, may_be_hit=self.can_hit and self.shows_heroes)

    @property
    def portraits(self) -> tuple[Portrait, ...]:
        return tuple(map(Portrait.of, self.view.heroes))

    @property
    def turn_left(self) -> TurnView | None:
        return self.view.activation if self.in_play else None

    @property
    def pages(self) -> tuple[Page, ...]:
        return (
            Page("hand", "cards", pgettext("of cards", "Hand")),
            Page("party", "guard", _("Heroes")),
            Page("monsters", "spawn", _("Monsters")),
            Page("quest", "conquest", _("Quest")),
        )

    @property
    def switch(self) -> Switch:
        playable = sum(card.state == "playable" for card in self.hand)
        return Switch(self.pages[0], self._call, self._way_back, playable)

    @property
    def _call(self) -> Call:
        if not self.in_play:
            return Call(MAP, "over")
        if HandButtons(self.offers).must_discard:
            return Call("hand", "discard")
        if self.asks_what_is_behind_door:
            return Call(MAP, "door")
        return Call(MAP, self._asked_on_the_map or (self.turn_left.figure if self.turn_left else ""))

    @property
    def can_open_quest(self) -> bool:
        return self.in_setup and self.offers.get("open_preparation") is not None

    @property
    def asks_what_is_behind_door(self) -> bool:
        return self.secrets.door_just_opened and self.in_play

    @property
    def reveals(self) -> Offers:
        return self.offers.only("reveal_area")

    @property
    def shows_heroes(self) -> bool:
        return self.in_play and not self.in_setup

    @property
    def shows_monsters(self) -> bool:
        return bool(self.view.monsters) or not self.in_setup

    @property
    def turn(self) -> TurnPanel | None:
        return TurnPanel(self.view.activation, with_reminders=True) if self.view.activation else None

    @property
    def monster_pager(self) -> Pager | None:
        return Pager.of(self.offers, "monsters")

    @property
    def quest(self) -> QuestPanel:
        return QuestPanel(self.view.quest, self.offers.get("complete_objective"), can_edit=self.in_play)

    @property
    def areas(self) -> Areas:
        return Areas(self.secrets.areas, self.reveals, self.on_map)
