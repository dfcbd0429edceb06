"""The phone of a hero's player, and the Overlord's."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from gamenight.engine import Kind, Offers
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.screens import verbs
from gamenight.games.descent.views.screens.answers import Answers
from gamenight.games.descent.views.screens.dialogs import Dialogs
from gamenight.games.descent.views.screens.gear import Gear, Shop, TreasureButton, treasure_due
from gamenight.games.descent.views.screens.heroes import HeroCard, own_cards, party
from gamenight.games.descent.views.screens.map import MapWindow
from gamenight.games.descent.views.screens.overlord import Areas
from gamenight.games.descent.views.screens.parts import HeroName, Pager, Tabs
from gamenight.games.descent.views.screens.quest import QuestPanel, TurnPanel
from gamenight.games.descent.views.screens.screen import Screen
from gamenight.games.descent.views.table_view import InHand, Secrets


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
        """The tab that comes to the front: of the hero who must act, or else of a lone Guard."""
        hero = self._actor or self._only_hero_with(self.offers.only("damage"))
        return hero.id if hero else None

    @property
    def map(self) -> MapWindow | None:
        return MapWindow(self.view, self.view.map, self.offers, self.tabs) if self.view.map else None

    @property
    def answers(self) -> Answers:
        return Answers.of(self.view, self.offers, self.tabs, HeroName.of(self._actor))

    @property
    def dialogs(self) -> Dialogs:
        return Dialogs(self.offers, self.view.dice, self.on_map, self.tabs, HeroName.of(self._active))

    @cached_property
    def _active(self) -> HeroView | None:
        return next((hero for hero in self.mine if hero.active and hero.id in self.tabs.ids), None)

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
    def cards(self) -> tuple[HeroCard, ...]:
        return own_cards(self.mine, self.offers.only("adjust"), self.can_hit)

    @property
    def others(self) -> tuple[HeroCard, ...]:
        return party([hero for hero in self.view.heroes if hero.seat != self.view.you], self.seats)

    @property
    def treasures_due(self) -> list[TreasureButton]:
        return [treasure_due(hero) for hero in self.mine if hero.treasures_due and self.in_play]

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
        return [Gear(hero, self.offers.only(*verbs.GEAR).on(hero.id), self.in_play) for hero in self.mine]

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
    def hand(self) -> tuple[InHand, ...]:
        return self.secrets.hand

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
